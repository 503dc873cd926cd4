"""The best cards to pass or bury by value, beside Standard's."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, NamedTuple

import engine
from engine import Cards, Rules, View
from engine.analysis.limit import limit
from engine.analysis.values import analyze
from engine.basics.cards import Suit, labels
from engine.rules.bidding import ladder
from tutor.coach import assumed_players, compare, describe_action
from tutor.coach.figures import in_points, is_measurable
from tutor.report.content import Block, Note, Shown, net_points
from tutor.report.limit import won_at

_DEALS = 1000
_PARTNERS_RAISES = 5  # a middling contract


class BestPass(NamedTuple):
    blocks: list[Block]  # the last is the note on what was assumed
    summary: str
    figures: dict[str, Any]


@lru_cache(maxsize=64)
def best_to_partner(hand: Cards, trump: Suit, rules: Rules, policy: str) -> BestPass:
    bid = ladder(rules)[: _PARTNERS_RAISES + 1][-1]
    return _best(won_at(hand, bid, rules, "N", trump=trump).view("S"), policy)


@lru_cache(maxsize=64)
def best_back(hand: Cards, received: Cards, trump: Suit, rules: Rules, policy: str) -> BestPass:
    bid = limit(hand, rules, policy=policy).limit or rules.min_bid
    keys = {"widow" if rules.widow_size else "passed": str(received), "trump": trump}
    return _best(won_at(hand, bid, rules, "S", **keys).view("S"), policy)


def _best(view: View, policy: str) -> BestPass:
    rules, usual = view.rules, engine.decide(view).action
    analysis = analyze(view, samples=_DEALS, policy=policy, also=[usual])
    best, standard = analysis.best, analysis.option(usual)
    note = Note(f"Tried on {_DEALS:,} deals, at a bid of {view.bid}. {assumed_players(policy)}")
    if not is_measurable(best, standard):
        same: list[Block] = ["When the deals are played out, no other choice does measurably better.", note]
        return BestPass(same, "the same", {"cards": usual, "gain": 0.0, "stderr": 0.0, "bid": view.bid})
    cards, gain = Cards(str(best.action)), best.points - standard.points
    lead = (
        f"When the deals are played out, it is better to {describe_action(view, best.action)}, "
        f"by about {in_points(gain, rules)} a hand."
    )
    return BestPass(
        [lead, Shown(view.hand, cards), " ".join(compare(view, best, standard)), note],
        f"{labels(cards)} ({net_points(gain, rules)})",
        {"cards": best.action, "gain": gain, "stderr": standard.stderr, "bid": view.bid},
    )
