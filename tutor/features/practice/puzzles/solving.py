"""Which puzzle comes next, and the verdict on an answer to one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from engine.basics.seeds import seed_from
from engine.play import referee
from engine.play.equals import equal_cards
from engine.play.position import Action
from engine.strategies.policy import MIXED
from scenarios.puzzle_files import Puzzle
from tutor.coach.words import describe_action
from tutor.data.progress import exercises
from tutor.data.store import Store
from tutor.table.judging import grade_at
from tutor.table.questions.decisions import judge_decision
from tutor.table.questions.question import Verdict

ANY = "any"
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
def judge_puzzle(puzzle: Puzzle, action: Action, policy: str = MIXED) -> Verdict:
    """The coach's verdict, in the puzzle's words where the two agree. An answer set by a teacher always stands."""
    view, action = puzzle.view, referee.checked(puzzle.view, action)
    yours, verdict = describe_action(view, action), judge_decision(view, action, policy)
    assert verdict.grade
    move = verdict.grade.best.action
    is_agreed = any(equal_cards(view, move, each) for each in puzzle.answers)
    if puzzle.mined and not is_agreed:  # at this table the coach has another answer
        return verdict
    if action in puzzle.answers and (verdict.is_right or not puzzle.mined):
        return Verdict(True, f"Right: {yours}.", (puzzle.explanation,), action)
    listed = move if is_agreed else puzzle.answers[0]
    if verdict.is_right or verdict.grade.loss <= grade_at(view, listed, policy).loss:
        near = f"The set answer is to {describe_action(view, listed)}, but yours is not clearly worse."
        return Verdict(True, f"Good enough: {yours}.", (near, puzzle.explanation), action)
    # A mined explanation may be about another wrong answer, and has figures of its own.
    reasons = verdict.reasons if puzzle.mined else (verdict.reasons[0], puzzle.explanation)
    return replace(
        verdict, headline=f"The answer: {describe_action(view, listed)}.", reasons=reasons, shown=listed
    )
