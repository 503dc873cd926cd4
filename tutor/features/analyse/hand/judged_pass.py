"""The coach's judgement of what to pass or bury, for a hand that comes with no auction."""

from __future__ import annotations

from typing import Any

import engine
from engine import Cards, Rules
from engine.analysis.grades import grade_move
from engine.analysis.judgement import Judgement, judge
from engine.analysis.limit import limit
from engine.basics.cards import Suit
from engine.rules.bidding import ladder
from tutor.report.limit import won_at

_PARTNERS_RAISES = 5  # a middling contract


def to_partner(hand: Cards, trump: Suit, rules: Rules, policy: str) -> Judgement:
    bid = ladder(rules)[: _PARTNERS_RAISES + 1][-1]
    return judge(won_at(hand, bid, rules, "N", trump=trump).view("S"), policy)


def from_bidder(hand: Cards, received: Cards, trump: Suit | None, rules: Rules, policy: str) -> Judgement:
    """At the hand's limit. With no trump given, the coach names it, after any widow."""
    bid = limit(hand, rules, policy=policy).limit or rules.min_bid
    widow = {"widow": str(received)} if rules.widow_size else {}
    named = trump or str(judge(won_at(hand, bid, rules, "S", **widow).view("S"), policy).move)
    keys = widow or {"passed": str(received)}
    return judge(won_at(hand, bid, rules, "S", trump=named, **keys).view("S"), policy)


def beside_standards(judgement: Judgement) -> dict[str, Any]:
    """For JSON."""
    graded = grade_move(judgement, engine.decide(judgement.view).action)
    return {
        "cards": judgement.move,
        "gain": graded.loss,
        "stderr": graded.chosen.stderr,
        "bid": judgement.view.bid,
    }
