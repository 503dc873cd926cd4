"""The verdict on an answer to a puzzle."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

from engine.analysis.judgement import judge
from engine.play import referee
from engine.play.position import Action
from engine.strategies.policy import MIXED
from scenarios.puzzle_files import Puzzle
from tutor.coach.words import describe_action
from tutor.features.practice.puzzles.explaining import explain, shows_an_idea
from tutor.features.practice.puzzles.proof import is_among
from tutor.table.judging import grade_at
from tutor.table.questions.decisions import judge_decision
from tutor.table.questions.question import Verdict

NOT_YET = "There is a better choice."


@lru_cache(maxsize=64)
def judge_puzzle(puzzle: Puzzle, action: Action, policy: str = MIXED) -> Verdict:
    """The coach's verdict. An answer set by a teacher always stands, in the teacher's words."""
    action = referee.checked(puzzle.view, action)
    verdict = judge_decision(puzzle.view, action, policy)
    if puzzle.mined:
        return _with_its_lesson(puzzle, verdict, policy)
    assert verdict.grade
    view, move, yours = puzzle.view, verdict.grade.best.action, describe_action(puzzle.view, action)
    if action in puzzle.answers:
        return Verdict(True, f"Right: {yours}.", (puzzle.explanation,), action)
    listed = move if is_among(view, move, puzzle.answers) else puzzle.answers[0]
    if verdict.is_right or verdict.grade.loss <= grade_at(view, listed, policy).loss:
        near = f"The set answer is to {describe_action(view, listed)}, but yours is not clearly worse."
        return Verdict(True, f"Good enough: {yours}.", (near, puzzle.explanation), action)
    headline = f"The answer: {describe_action(view, listed)}."
    return replace(verdict, headline=headline, reasons=(verdict.reasons[0], puzzle.explanation), shown=listed)


def _with_its_lesson(puzzle: Puzzle, verdict: Verdict, policy: str) -> Verdict:
    """Worded afresh, so that its figures are those of the learner's table."""
    assert verdict.grade
    judgement, graded = judge(puzzle.view, policy), verdict.grade
    if not verdict.is_right:
        headline = f"The answer: {describe_action(puzzle.view, judgement.move)}."
        verdict = replace(verdict, headline=headline)
        if shows_an_idea(graded.judgement or judgement, graded.chosen):
            return verdict
    explained = explain(judgement, puzzle.principles)
    return replace(verdict, reasons=(*verdict.reasons[:-1], explained.text)) if explained else verdict
