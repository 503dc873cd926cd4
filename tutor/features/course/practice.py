"""A lesson's idea as questions: its own position first, then fresh ones. The coach gives every verdict."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from random import Random

from engine import Phase, PinochleError, Rules
from engine.basics.schema import unknown
from engine.basics.seeds import seed_from
from engine.play import choices, referee
from engine.play.position import GIVING, Action
from engine.rules.hands import in_order
from engine.strategies.principles import PRINCIPLES
from scenarios.files import ScenarioError, at
from scenarios.lesson_files import Lesson, Practice
from tutor.coach import THEMES
from tutor.coach.grading import cost_of
from tutor.coach.words import describe_action
from tutor.features.course.figures import fill
from tutor.features.course.fresh_positions import Position, find_position, shows_the_cost
from tutor.features.course.positions import state_of, view_to_act
from tutor.table.judging import grade_at
from tutor.table.questions.decisions import decision, judge_decision
from tutor.table.questions.on_table import TableQuestion
from tutor.table.questions.question import Verdict
from tutor.table.scene import Note


def idea_of(lesson: Lesson, rules: Rules) -> str:
    assert lesson.practice
    with suppress(PinochleError):
        return fill(lesson.practice.say, rules)
    # It quotes a meld that these rules switch off.
    return " ".join(THEMES[name].lesson for name in lesson.practised_under(rules))


def check_practice(practice: Practice, rules: Rules) -> None:
    with at("say"):
        fill(practice.say, rules)
    for name in practice.errors:
        if name not in THEMES:
            raise ScenarioError(unknown("kind of error", name, THEMES), "errors")
    if practice.hand:
        own_position(practice, rules)


def own_position(practice: Practice, rules: Rules) -> Position:
    view = view_to_act(state_of(practice, rules))
    with at("instead"):
        instead: Action = practice.instead
        if view.phase is Phase.AUCTION and instead == "bid" and (bids := choices.open_bids(view)):
            instead = bids[0]
        elif view.phase in GIVING:
            instead = " ".join(in_order(practice.instead, rules)[: choices.cards_to_give(rules)])
        return Position(view, referee.checked(view, instead))


def position_of(lesson: Lesson, rules: Rules, policy: str, number: int) -> Position:
    """The first is the lesson's own, unless these rules or these players make it untrue."""
    principles = lesson.practised_under(rules)
    if number == 0 and lesson.practice and lesson.practice.hand:
        with suppress(PinochleError):
            if shows_the_cost(own := own_position(lesson.practice, rules), principles, policy):
                return own
    return _found(tuple(principles), rules, policy, seed_from("lesson", lesson.id, number))


@lru_cache(maxsize=256)  # a search takes seconds, and every learner is given the same positions
def _found(principles: tuple[str, ...], rules: Rules, policy: str, seed: int) -> Position:
    return find_position(principles, rules, policy, Random(seed))


def question_of(position: Position, principles: Sequence[str], policy: str) -> TableQuestion:
    asked = decision(position.view, Note("hint", "", ""), policy)
    # Throwing in and the like are no part of any of these lessons.
    turn = replace(asked.turn, choices=[each for each in asked.turn.choices if not each.confirm])
    frame = replace(asked.frame, scores=(), board=None)
    return replace(
        asked, frame=frame, turn=turn, task=None, judge=partial(_judge, position, principles, policy)
    )


def _judge(position: Position, principles: Sequence[str], policy: str, action: Action) -> Verdict:
    """A wrong answer is told its own cost, and a right one what ignoring the idea would have cost."""
    view, instead = position
    verdict = judge_decision(view, action, policy)
    text = " ".join(verdict.reasons)
    for name in PRINCIPLES if verdict.is_right else principles:  # the learner needs no reminder
        text = text.replace(f"{PRINCIPLES[name].sentence} ", "")
    if verdict.is_right:
        cost = cost_of(grade_at(view, instead, policy), view.rules)
        text += f" If you {describe_action(view, instead)} instead, {cost}."
    # A lesson is no place to be called a blunderer.
    headline = (
        verdict.headline
        if verdict.is_right
        else f"It is better to {describe_action(view, verdict.shown or '')}."
    )
    return replace(verdict, headline=headline, reasons=(text,))
