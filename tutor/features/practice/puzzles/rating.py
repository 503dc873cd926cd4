"""The learner's puzzle rating, worked out from their answers by Glickman's Glicko formulas."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scenarios.files import BUILT_IN
from scenarios.puzzle_files import Puzzle, read_puzzle
from tutor.data.progress.exercises import Answer

_LEAST_DEVIATION = 70  # so that the rating still moves when the learner improves
_SETTLED_BELOW = 110
_Q = math.log(10) / 400


class Rating(NamedTuple):
    value: float = 900
    deviation: float = 300
    answers: int = 0  # that counted
    change: int = 0  # from the latest answer, which is 0 if it did not count

    @property
    def is_provisional(self) -> bool:
        return self.deviation >= _SETTLED_BELOW

    def after(self, puzzle: float, is_solved: bool) -> Rating:
        expected = chance_of_solving(self.value, puzzle)
        variance = 1 / (self.deviation**-2 + _Q**2 * expected * (1 - expected))
        value = self.value + _Q * variance * (is_solved - expected)
        deviation = max(math.sqrt(variance), _LEAST_DEVIATION)
        return Rating(value, deviation, self.answers + 1, round(value) - round(self.value))


def chance_of_solving(solver: float, puzzle: float) -> float:
    return 1 / (1 + math.exp(_Q * (puzzle - solver)))


def is_rated(puzzle: Puzzle) -> bool:
    """Only where the difficulty was measured."""
    return bool(puzzle.mined) and not puzzle.is_retired


def rating_after(answers: Sequence[Answer]) -> Rating:
    """Only the first sight of a puzzle counts, and not if it was answered with a hint."""
    rating = Rating()
    for answer, puzzle in _with_ratings(answers):
        rating = rating._replace(change=0) if puzzle is None else rating.after(puzzle, answer.correct)
    return rating


def _with_ratings(answers: Sequence[Answer]) -> Iterator[tuple[Answer, float | None]]:
    seen = set()
    for answer in answers:
        counts = answer.id not in seen and not answer.detail.get("hinted")
        seen.add(answer.id)
        yield answer, _puzzles_rating(answer) if counts else None


def _puzzles_rating(answer: Answer) -> float | None:
    """As it was when answered. An answer in format 1 does not say, so it takes today's."""
    if "rating" in answer.detail:
        stored = answer.detail["rating"]
        return stored if isinstance(stored, int) and 0 < stored < 10_000 else None
    if not answer.id.replace("-", "").isalnum():
        return None
    puzzle = read_puzzle(BUILT_IN / "puzzles" / f"{answer.id}.toml")
    return puzzle.rating if isinstance(puzzle, Puzzle) and is_rated(puzzle) else None


def rating_in_words(rating: Rating) -> str:
    if not rating.answers:
        return "Answer a puzzle to get a rating."
    return f"Your puzzle rating: {rating.value:.0f}{', still settling' * rating.is_provisional}."
