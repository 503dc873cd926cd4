"""A real decision as a question, whose verdict is read from the one judgement."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache, partial

from engine import Phase, View
from engine.play.equals import equal_cards
from engine.play.position import Action
from engine.strategies.policy import MIXED, Policy
from tutor import coach
from tutor.coach.grading import cost_of
from tutor.coach.moments import is_near_best
from tutor.coach.words import capital, describe_action
from tutor.table.frames import frame_of
from tutor.table.judging import grade_at
from tutor.table.questions.on_table import TableQuestion
from tutor.table.questions.question import Verdict
from tutor.table.scene import Note
from tutor.table.turns import turn_of


def decision(
    view: View, task: Note, policy: str | Policy = MIXED, yardstick: str = "veteran"
) -> TableQuestion:
    received = (view.passed if view.phase is Phase.RETURN else view.widow if not view.shown else ()) or ()
    frame, turn = frame_of(view, received=received), turn_of(view)
    # In a question, one gold button among plain ones would pass for the answer.
    choices, bids = ([replace(each, primary=False) for each in row] for row in (turn.choices, turn.bids))
    turn = replace(turn, choices=choices, bids=bids)
    judge = partial(judge_decision, view, policy=policy, yardstick=yardstick)
    return TableQuestion(frame, turn, view=view, task=task, judge=judge)


@lru_cache(maxsize=64)
def judge_decision(
    view: View, action: Action, policy: str | Policy = MIXED, yardstick: str = "veteran"
) -> Verdict:
    """Right unless the coach's move is clearly better. A wrong answer's first reason is only its cost."""
    graded = grade_at(view, action, policy, yardstick)
    action, move = graded.chosen.action, graded.best.action
    yours, theirs = describe_action(view, action), describe_action(view, move)
    assert graded.judgement
    if not is_near_best(graded):
        mark = f"{capital(graded.mark)}. " * graded.mark.is_error
        reasons = (
            f"If you {yours}, {cost_of(graded, view.rules)}.",
            coach.lesson_of(graded.judgement, graded.chosen).text,
        )
        return Verdict(False, f"{mark}It is better to {theirs}.", reasons, move, graded)
    why = coach.lesson_of(graded.judgement).text
    if equal_cards(view, action, move):
        return Verdict(True, f"Best: {yours}.", (why,), action, graded)
    near = f"The coach would {theirs}, but that is not clearly better."
    return Verdict(True, f"Good: {yours}.", (near, why), action, graded)
