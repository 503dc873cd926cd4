"""`pinochle-tutor scenarios`: the lessons and puzzles, a teacher's included."""

from __future__ import annotations

import sys
from typing import Any

import engine
from scenarios.puzzle_files import DIFFICULTIES, Puzzle, load_puzzles
from tutor.cli.common import JsonOption, print_json
from tutor.data.store import home
from tutor.plain_text import without_controls


def scenarios(as_json: JsonOption = False) -> None:
    """List the lessons and puzzles. A file that cannot be used is named on standard error."""
    # Imported late, so that other commands do not wait for the course to load.
    from tutor.features.course.exercises import all_lessons

    lessons, puzzles = all_lessons(), load_puzzles(home() / "scenarios")
    rows = [
        {"id": each.id, "kind": "lesson", "rules": each.rules, "title": each.title} for each in lessons.items
    ]
    in_use = [each for each in puzzles.items if not each.is_retired]
    rows += map(_puzzle_row, in_use)
    if as_json:
        print_json(rows)
    else:
        width = max((len(row["id"]) for row in rows), default=0)
        for lesson in lessons.items:
            print(f"lesson  {lesson.id:<{width}}  {lesson.rules:<12}  {without_controls(lesson.title)}")
        for puzzle in in_use:
            about = ", ".join(
                filter(None, [puzzle.title, puzzle.theme, DIFFICULTIES[puzzle.difficulty].lower()])
            )
            print(f"puzzle  {puzzle.id:<{width}}  {puzzle.view.rules.base:<12}  {without_controls(about)}")
    for problem in (*lessons.problems, *puzzles.problems):
        print(f"pinochle-tutor: {without_controls(str(problem))}", file=sys.stderr)


def _puzzle_row(puzzle: Puzzle) -> dict[str, Any]:
    record = engine.to_record(puzzle.view)
    return {
        "id": puzzle.id,
        "kind": "puzzle",
        "rules": record["rules"],
        "record": record,
        "answers": list(puzzle.answers),
        "title": puzzle.title,
        "phase": puzzle.view.phase.value,
        "theme": puzzle.theme,
        "difficulty": puzzle.difficulty,
        "rating": puzzle.rating,
        "principles": list(puzzle.principles),
        "explanation": puzzle.explanation,
        **(puzzle.mined.model_dump(exclude={"is_retired"}) if puzzle.mined else {}),
    }
