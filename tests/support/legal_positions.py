"""Asks everything that can be asked at the decisions of a hand that was played by chance."""

import math
import random
import warnings

import engine
from engine.strategies import STRATEGIES
from engine.strategies.policy import POLICIES
from tests.support.games import any_action, course


def ask_everything(rules, number):
    """At one decision of each kind: an analysis, a grade and each strategy's move. Gives their number."""
    dice, by_kind = random.Random(number), {}
    scores = {side: dice.choice([0, 0, rules.target * 9 // 10]) for side in rules.sides}
    if rules.lose_at:
        scores[rules.sides[0]] = dice.choice([0, rules.lose_at * 9 // 10])
    standing = {"scores": scores, "deals_played": dice.randrange(max(rules.deals, 1))}
    start = engine.from_record(engine.to_record(engine.deal(rules, number)) | standing)
    for state in course(start, any_action, number)[:-1]:
        kind = (
            state.phase,
            state.before_first_lead,
            state.awaits_bidder,
            bool(state.trick.cards),
            bool(state.stock_left),
        )
        by_kind.setdefault(kind, []).append(state)
    with warnings.catch_warnings(action="error"):
        for state in map(dice.choice, by_kind.values()):
            view, policy = state.view(state.to_act), dice.choice(POLICIES)
            options = engine.analyze(view, samples=8, policy=policy, threads=1).options
            assert all(math.isfinite(each.value + each.stderr) for each in options)
            for against in ("standard", "veteran"):
                graded = engine.grade(
                    view, any_action(state, dice), against, samples=8, policy=policy, threads=1
                )
                assert math.isfinite(graded.loss + graded.difference)
            for strategy in STRATEGIES:
                state.apply(engine.decide(view, strategy, threads=1).action)
    return len(by_kind)
