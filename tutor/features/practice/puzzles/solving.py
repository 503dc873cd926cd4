"""Which puzzle comes next, and the verdict on an answer to one."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.analysis.values import analyze
from engine.basics.seeds import seed_from
from engine.play import referee
from engine.play.position import Action
from scenarios.puzzle_files import Puzzle
from tutor import coach
from tutor.coach.figures import in_points
from tutor.coach.words import describe_action
from tutor.data.progress import exercises
from tutor.data.store import Store
from tutor.table.questions.decisions import is_clearly_worse
from tutor.table.questions.question import Verdict

ANY = "any"
_SAMPLES = 1500
NOT_YET = "There is a better choice."


class Filter(NamedTuple):
    game: str = ANY
    theme: str = ANY
    difficulty: int | str = ANY

    def admits(self, puzzle: Puzzle) -> bool:
        facts = (puzzle.view.rules.base, puzzle.theme, puzzle.difficulty)
        return all(wanted in (ANY, fact) for wanted, fact in zip(self, facts, strict=True))


def solved(store: Store) -> dict[str, bool]:
    """Whether each puzzle tried was solved at the last attempt, the longest ago first."""
    outcomes: dict[str, bool] = {}
    for attempt in exercises(store, "puzzle"):
        outcomes.pop(attempt.id, None)
        outcomes[attempt.id] = attempt.correct
    return outcomes


def next_puzzle(puzzles: Sequence[Puzzle], outcomes: dict[str, bool]) -> Puzzle:
    """New ones first, a teacher's before the rest and easier before harder; then the longest unseen."""
    tried = {name: place for place, name in enumerate(outcomes)}

    def order(puzzle: Puzzle) -> tuple[int, bool, float]:
        shuffled = seed_from(puzzle.id) % 1000 / 400  # wider than a step of difficulty, so that they mix
        return tried.get(puzzle.id, -1), puzzle.mined is not None, puzzle.difficulty + shuffled

    return min(puzzles, key=order)


@lru_cache(maxsize=64)
def judge_puzzle(puzzle: Puzzle, action: Action) -> Verdict:
    """An answer that is not listed is valued beside the listed ones, and accepted unless clearly worse."""
    view, action = puzzle.view, referee.checked(puzzle.view, action)
    yours = describe_action(view, action)
    if action in puzzle.answers:
        return Verdict(True, f"Right: {yours}.", (puzzle.explanation,), action)
    analysis = analyze(view, samples=_SAMPLES, also=[action, *puzzle.answers])
    chosen = analysis.option(action)
    listed = max(map(analysis.option, puzzle.answers), key=lambda option: option.value)
    if not is_clearly_worse(chosen, listed, view.rules):
        near = f"The set answer is to {describe_action(view, listed.action)}, but yours is not clearly worse."
        return Verdict(True, f"Good enough: {yours}.", (near, puzzle.explanation), action)
    cost = (
        "wins the game less often"
        if analysis.for_game
        else f"gives up about {in_points(listed.value - chosen.value, view.rules)}"
    )
    return Verdict(
        False,
        NOT_YET,
        (f"To {yours} {cost}.", " ".join(coach.compare(view, listed, chosen))),
        listed.action,
    )
