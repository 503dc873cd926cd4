"""Errors and exceptions, drawn at random from hands that Veterans play."""

import random
from itertools import count
from typing import NamedTuple

import engine
from engine import State
from engine.analysis.grades import Grade, grade_move, is_forced
from engine.analysis.judgement import judge
from engine.play.position import DECLARE_OUT
from engine.strategies.networks import network_choice
from tests.support.decisions import near_the_end
from tests.support.games import course

NO_PASSING = {"base": "partnership", "pass_cards": 0}
# Each game has a quarter of the cases, and a third of partnership's are without passing.
TABLES = [
    rules
    for first in ("partnership", NO_PASSING, "partnership")
    for rules in (first, "double-deck", "three-handed", "two-handed")
]
_NEAR_THE_END = 0.1  # of the hands


class Case(NamedTuple):
    state: State
    grade: Grade

    @property
    def view(self):
        return self.state.view(self.state.to_act)


def veterans_action(state, _dice=None):
    return engine.decide(state.view(state.to_act), "veteran").action


def slip(view, dice):
    """Standard's move, the networks' or any other. A random call is a pass or one of the next few bids."""
    kind = dice.choice(["standard", "networks", "random"])
    if kind != "random":
        return engine.decide(view, kind).action if kind == "standard" else network_choice(view)
    actions = [each for each in view.legal_actions() if each != DECLARE_OUT]
    bids = [each for each in actions if isinstance(each, int)]
    return dice.choice([each for each in actions if each not in bids[4:]])


def a_decision(rules, dice):
    start = engine.deal(rules, dice.randrange(10**9))
    if dice.random() < _NEAR_THE_END and not start.rules.deals:
        start = near_the_end(start, dice)
    states = course(start, veterans_action)[:-1]
    dice.shuffle(states)
    return next((state for state in states if not is_forced(state.view(state.to_act))), None)


def a_case(rules, dice, **budget):
    """The first decision drawn at which the slip is an error, or which is an exception."""
    while True:
        if (state := a_decision(rules, dice)) is None:
            continue
        view = state.view(state.to_act)
        judgement = judge(view, threads=1, **budget)
        graded = grade_move(judgement, slip(view, dice), threads=1)
        if graded.mark.is_error or judgement.is_exception:
            return Case(state, graded)


def cases(seed, tables=TABLES, **budget):
    for number in count():
        yield a_case(tables[number % len(tables)], random.Random(f"{seed} {number}"), **budget)
