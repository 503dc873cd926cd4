"""The answer at the top of an analysis."""

from __future__ import annotations

from engine import Cards, Rules
from engine.analysis.limit import limit
from engine.analysis.stock_outlook import Plan
from engine.basics.cards import SUIT_NAMES, Suit
from engine.strategies.policy import PolicyLike
from tutor.coach.words import plural
from tutor.features.analyse.hand.bidding import meld_bid
from tutor.report.content import Verdict
from tutor.report.limit import verdict_on


def limit_verdict(hand: Cards, rules: Rules, policy: PolicyLike) -> Verdict:
    found = limit(hand, rules, policy=policy)
    headline, reason = verdict_on(found, hand, rules)
    if found.prices and not found.limit and (signal := meld_bid(hand, rules)):
        return Verdict(
            "Show your meld, then pass", f"Opening {signal[0]} shows partner {signal[1]} meld. {reason}"
        )
    return Verdict(headline, reason)


def stock_verdict(plan: Plan, trump: Suit) -> Verdict:
    if not plan.melds:
        return Verdict(
            f"No meld yet, with {SUIT_NAMES[trump]} as trump",
            "Keep the cards of the melds that you may draw.",
        )
    return Verdict(
        f"{plan.total} to meld, with {SUIT_NAMES[trump]} as trump",
        f"You may meld only after winning a trick, so you need to win {plural(plan.tricks, 'trick')} "
        "of the first twelve to score it all.",
    )
