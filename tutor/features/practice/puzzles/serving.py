"""Which puzzle comes next."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from engine.basics.seeds import seed_from
from scenarios.puzzle_files import Puzzle
from tutor.data.progress.exercises import Answer
from tutor.data.progress.mistakes import due_after
from tutor.features.practice.puzzles.rating import rating_after

ANY = "any"

_FIRST_RETURN = timedelta(minutes=10)
_AIM_BELOW = 75  # the learner's rating, so that about three in five are solved
_SPREAD = 150  # of ratings that are taken as equally near
_THEMES_RESTED = 3  # the latest themes, which are put off by as much again


class Filter(NamedTuple):
    game: str = ANY
    theme: str = ANY  # or a principle
    difficulty: int | str = ANY

    def admits(self, puzzle: Puzzle) -> bool:
        """One mined under a house rule is served only for its theme."""
        if puzzle.is_retired or (puzzle.mined and self.theme == ANY and puzzle.rules.house_rules()):
            return False
        return (
            self.game in (ANY, puzzle.rules.base)
            and self.theme in (ANY, *themes_of(puzzle))
            and self.difficulty in (ANY, puzzle.difficulty)
        )


def themes_of(puzzle: Puzzle) -> set[str]:
    return {puzzle.theme, *puzzle.principles} - {""}


def solved(answers: Sequence[Answer]) -> dict[str, bool]:
    """Whether each puzzle tried was solved at the last attempt, the longest ago first."""
    outcomes: dict[str, bool] = {}
    for answer in answers:
        outcomes.pop(answer.id, None)
        outcomes[answer.id] = answer.correct
    return outcomes


def returns(answers: Sequence[Answer]) -> dict[str, datetime]:
    """When each puzzle that was ever failed comes back. After its first return it is spaced as a mistake is."""
    since_failing: dict[str, list[Answer]] = {}
    for answer in answers:
        if answer.id in since_failing or not answer.correct:
            since_failing.setdefault(answer.id, []).append(answer)
    return {
        name: due_after(failed.at + _FIRST_RETURN, [(each.at, each.correct) for each in later])
        for name, (failed, *later) in since_failing.items()
    }


def next_puzzle(puzzles: Sequence[Puzzle], answers: Sequence[Answer]) -> Puzzle:
    """A failed one that is due, in turn with new ones: a teacher's first, then those near the learner's rating.

    It follows from the answers alone, not the clock, so that the puzzle on the screen never changes by itself.
    """
    tried = {name: place for place, name in enumerate(solved(answers))}
    new, times = [each for each in puzzles if each.id not in tried], returns(answers)
    due = [each for each in puzzles if each.id in times and times[each.id] <= answers[-1].at]
    if due and not (new and any(each.id == answers[-1].id for each in answers[:-1])):
        return min(due, key=lambda each: times[each.id])
    if not new:
        return min(puzzles, key=lambda each: tried[each.id])
    aim = rating_after(answers).value - _AIM_BELOW
    themes = [each.detail.get("theme") for each in answers[-_THEMES_RESTED:]]

    def order(puzzle: Puzzle) -> tuple[bool, float]:
        shuffled = seed_from(puzzle.id, len(answers)) % _SPREAD + _SPREAD * (puzzle.theme in themes)
        return puzzle.mined is not None, abs(puzzle.rating - aim) + shuffled

    return min(new, key=order)
