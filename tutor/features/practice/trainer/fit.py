"""`python -m tutor.practice.trainer.fit [GAME ...]` refits the rule to count by, and prints its error."""

from __future__ import annotations

import argparse
import json
from collections.abc import Callable, Sequence
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from engine import VERSION, Cards, Rules
from engine.basics.cards import SUITS
from engine.rules.bidding import highest_bid_within, ladder
from engine.rules.games import PRESETS
from engine.rules.melds import meld_points
from tutor.features.practice.deals import any_hand, rng_for
from tutor.features.practice.trainer.ceilings import POLICY, no_bid
from tutor.features.practice.trainer.counting_rule import (
    FITTED,
    FORMAT,
    TERMS,
    CountingRule,
    count,
    suits_open,
    traits,
)
from tutor.report.limit import limit_for

GAMES = [name for name, rules in PRESETS.items() if rules.has_auction]

# On the tens scale. Multiples of ten stay whole on the ones scale.
_STARTS, _POINTS, _MELD_SHARES = range(0, 610, 10), range(0, 70, 10), (1.0, 0.5)
_A_TRICK = 25
_MORE_WITH_A_WIDOW = 3  # most such hands are worth no bid, which is quick to find and teaches little


class Example(NamedTuple):
    hand: Cards
    limit: int


def examples(rules: Rules, purpose: str, hands: int) -> list[Example]:
    """Random hands, less those that can name no trump, for which no rule is needed."""
    rng, found = rng_for("head rule", rules.base, purpose), list[Example]()
    while len(found) < hands:
        if suits_open(hand := any_hand(rules, rng), rules):
            found.append(Example(hand, limit_for(hand, rules, POLICY).bid or no_bid(rules)))
    return found


def best_rule(taught: Sequence[Example], rules: Rules) -> CountingRule:
    """Tries every rule of round numbers, and keeps the one whose bid is nearest the limit on average."""
    ten, limits = rules.scaled(10), np.array([each.limit for each in taught])
    melds = np.array([[meld_points(hand, suit, rules) for suit in SUITS] for hand, _ in taught])
    counts = np.array([[list(traits(hand, suit).values()) for suit in SUITS] for hand, _ in taught])
    is_open = np.array([[suit in suits_open(hand, rules) for suit in SUITS] for hand, _ in taught])
    starts = np.array(_STARTS)[:, None] * ten // 10
    bids = np.array([highest_bid_within(total, rules) or no_bid(rules) for total in range(ladder(rules)[-1])])
    tried = []
    for share, *points in product(_MELD_SHARES, *[_POINTS] * len(TERMS)):
        totals = (melds * share).astype(int) + counts @ np.array(points, int) * ten // 10
        errors = np.abs(bids[starts + (totals * is_open).max(axis=1)] - limits).mean(axis=1)
        tried.append((errors.min(), sum(map(bool, points)), _STARTS[errors.argmin()], share, points))
    *_, start, share, points = min(tried)
    return CountingRule(start, share, dict(zip(TERMS, map(int, points), strict=True)))


def meld_plus_tricks(hand: Cards, rules: Rules) -> float:
    """Meld plus 25 a trick, in the best suit. A trick is an ace, or a trump beyond the third."""
    aces = sum(card[0] == "A" for card in hand)
    return max(
        meld_points(hand, suit, rules)
        + (aces + max(len(hand.of_suit(suit)) - 3, 0)) * _A_TRICK * rules.scaled(10) / 10
        for suit in suits_open(hand, rules)
    )


def misses(figure: Callable[[Cards], float], cases: Sequence[Example], rules: Rules) -> Any:
    """How far each bid is from the limit, on the tens scale."""
    bids = [highest_bid_within(figure(hand), rules) or no_bid(rules) for hand, _ in cases]
    return np.abs(np.array(bids) - [each.limit for each in cases]) * 10 / rules.scaled(10)


def fit(rules: Rules, to_fit: int, to_test: int) -> dict[str, Any]:
    taught, fresh = examples(rules, "fit", to_fit), examples(rules, "test", to_test)
    rule = best_rule(taught, rules)

    def by_rule(hand: Cards) -> float:
        counted = count(hand, rules, rule)
        return counted.total if counted else 0

    def by_tricks(allowance: int) -> Callable[[Cards], float]:
        return lambda hand: meld_plus_tricks(hand, rules) + rules.scaled(allowance)

    # The old rule leaves out partner and the widow, so it is also tried with the allowance that suits it best.
    allowance = min(_STARTS, key=lambda each: misses(by_tricks(each), taught, rules).mean())
    rivals = {"this rule": by_rule, "meld plus 25": by_tricks(0), "with allowance": by_tricks(allowance)}
    errors = {name: misses(figure, fresh, rules) for name, figure in rivals.items()}
    return {
        "rule": {"start": rule.start, "meld_share": rule.meld_share, "points": rule.points},
        "allowance": allowance,
        "errors": {name: round(float(each.mean()), 1) for name, each in errors.items()},
        "stderrs": {name: round(float(each.std(ddof=1) / to_test**0.5), 1) for name, each in errors.items()},
        "hands": {
            "fit": to_fit,
            "test": to_test,
            "test worth a bid": sum(e.limit >= rules.min_bid for e in fresh),
        },
        "policy": POLICY,
        "version": VERSION,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Refit the count-it-in-your-head bidding rule.")
    parser.add_argument("games", nargs="*", default=GAMES, help="all three bidding games if none is named")
    parser.add_argument("--fit", type=int, default=80, help="hands to fit on; three times this with a widow")
    parser.add_argument("--test", type=int, default=40, help="fresh hands on which to measure the error")
    options = parser.parse_args()
    if not set(options.games) <= set(GAMES) or min(options.fit, options.test) < 2:
        parser.error(f"name games from {', '.join(GAMES)}, and at least 2 hands")
    games = json.loads(FITTED.read_text(encoding="utf-8"))["games"] if FITTED.exists() else {}
    for name in options.games:
        times = _MORE_WITH_A_WIDOW if PRESETS[name].widow_size else 1
        games[name] = fit(PRESETS[name], options.fit * times, options.test * times)
        FITTED.write_text(json.dumps({"format": FORMAT, "games": games}, indent=2) + "\n", encoding="utf-8")
        print(name, json.dumps(games[name]), flush=True)
