"""The lesson of a judged decision: why the coach's move is right, and what is wrong with another."""

from __future__ import annotations

from engine import View
from engine.analysis.judgement import BID_TO_THE_LIMIT, Judgement
from engine.analysis.values import Option
from engine.strategies import veteran
from engine.strategies.decision import Choice
from tutor.coach import auction
from tutor.coach.comparison import reasons, theme_of
from tutor.coach.lesson import Lesson, lesson_on, principle_of
from tutor.coach.veteran import explain_principle


def lesson_of(judgement: Judgement, instead: Option | None = None) -> Lesson:
    """Why the coach's move is right and, given a clearly worse option of the judgement, why that is not."""
    view, coach = judgement.view, judgement.options[0]
    if judgement.is_exception:
        rival = instead or judgement.option(judgement.veteran.action) or judgement.options[1]
        return lesson_on(theme_of(view, coach, rival), *reasons(view, coach, rival))
    if judgement.limit and judgement.coach.rule == BID_TO_THE_LIMIT:
        lesson = auction.why_to_the_limit(view, judgement.limit, coach.action)
    else:
        lesson = _by_principle(view, judgement)
    if instead is None:
        return lesson
    if judgement.limit and (
        fault := auction.fault_of_call(view, judgement.limit, coach.action, instead.action)
    ):
        return lesson._replace(reasons=(*lesson.reasons, *fault.reasons))
    return lesson._replace(reasons=(*lesson.reasons, *reasons(view, coach, instead)))


def _by_principle(view: View, judgement: Judgement) -> Lesson:
    choice = veteran.choose(view)
    if judgement.coach != judgement.veteran:
        choice = Choice(judgement.move, judgement.coach.rule)
    idea, reason = explain_principle(view, choice)
    return Lesson(principle_of(choice.rule) or "card-choice", idea, (reason,))
