"""The lesson of a judged decision: why the coach's move is right, and what is wrong with another."""

from __future__ import annotations

from engine.analysis.judgement import BID_TO_THE_LIMIT, Judgement
from engine.analysis.values import Option
from engine.strategies import veteran
from engine.strategies.decision import Choice
from engine.strategies.principles import PRINCIPLES
from tutor.coach import auction
from tutor.coach.comparison import lesson_from, preferred
from tutor.coach.contrast import Contrast
from tutor.coach.figures import in_points, lead
from tutor.coach.ideas import ideas_in
from tutor.coach.ideas.calls import contract_outlook
from tutor.coach.ideas.stakes import game_chances
from tutor.coach.lesson import Lesson, principle_of
from tutor.coach.veteran import explain_principle
from tutor.coach.words import describe_action


def lesson_of(judgement: Judgement, instead: Option | None = None) -> Lesson:
    """Why the coach's move is right and, given a clearly worse option, why that is not.

    The figure for `instead` is left to the caller, who has the grade.
    """
    view, coach = judgement.view, judgement.options[0]
    if judgement.is_exception:
        return _exception(judgement, instead)
    if judgement.limit and judgement.coach.rule == BID_TO_THE_LIMIT:
        lesson = auction.why_to_the_limit(view, judgement.limit, coach.action)
    else:
        lesson = _by_principle(judgement)
    if instead is None:
        return lesson
    pair = Contrast(view, coach, instead)
    if judgement.limit and not pair.is_announced:
        if lesson.theme == "leave-the-dealer-stuck":
            lesson = lesson.followed_by(contract_outlook(view, coach))
        return lesson.followed_by(auction.fault_of_call(view, judgement.limit, coach.action, instead.action))
    return _against(pair, lesson, judgement.coach.rule.split())


def _by_principle(judgement: Judgement) -> Lesson:
    choice = veteran.choose(judgement.view)
    if judgement.coach != judgement.veteran:
        choice = Choice(judgement.move, judgement.coach.rule)
    idea, reason = explain_principle(judgement.view, choice)
    return Lesson(principle_of(choice.rule) or "card-choice", idea, (reason,))


def _against(pair: Contrast, principle: Lesson, names: list[str]) -> Lesson:
    """The principle may hold for both moves, so the lesson is taken from how they differ."""
    ideas = ideas_in(pair)
    if not ideas:
        return principle.followed_by(preferred(pair))
    lesson = lesson_from(pair, ideas)
    is_named = lesson.theme in PRINCIPLES or len(names) > 1 or principle.theme not in PRINCIPLES
    return lesson if is_named else lesson._replace(theme=principle.theme)


def _overruled(judgement: Judgement) -> Option:
    """Veteran's move, unless the exception is to the limit and is itself Veteran's call."""
    others = judgement.options[1:]
    usual = next((each for each in others if each.action == judgement.veteran.action), None)
    return usual or min(others, key=lambda each: each.action if isinstance(each.action, int) else 0)


def _exception(judgement: Judgement, instead: Option | None) -> Lesson:
    view, coach, usual = judgement.view, judgement.options[0], _overruled(judgement)
    pair = Contrast(view, coach, instead or usual)
    lesson = lesson_from(pair, ideas_in(pair))
    if judgement.limit and not pair.is_announced and (found := auction.exception(pair, judgement.limit)):
        lesson = found
    if instead:
        return lesson
    gain = game_chances(pair) if judgement.for_game else None
    gain = gain or f"The exception gains about {in_points(lead(pair.better, pair.worse), view.rules)}."
    rule = "the usual rule" if usual.action == judgement.veteran.action else "your limit alone"
    start = f"This is an exception: by {rule} you would {describe_action(view, pair.worse.action)}."
    lesson = lesson._replace(reasons=(start, *lesson.reasons))
    return lesson if preferred(pair) in lesson.reasons else lesson.followed_by(gain)
