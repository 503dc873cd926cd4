"""The answer at the top of an analysis."""

from __future__ import annotations

import engine
from engine import Cards, Rules
from engine.analysis.stock_outlook import Plan
from engine.basics.cards import SUIT_NAMES, Suit
from engine.rules.bidding import highest_bid_within
from engine.simulation.bids import STANDARD
from tutor.coach.words import per_cent, plural
from tutor.features.analyse.hand.bidding import bid_levels, meld_bid
from tutor.report.content import Verdict
from tutor.report.limit import PLAYERS, limit_for, why_it_pays


def limit_verdict(hand: Cards, rules: Rules, policy: str) -> Verdict:
    """The recommendation, by value, with Standard's bid beside it."""
    limit, against = limit_for(hand, rules, policy), f"Among {PLAYERS[policy]}"
    if not limit.contest:
        return standard_verdict(hand, rules)
    signal = meld_bid(hand, rules)
    beside = f" Standard, the tutor’s steady player, would {_standards_call(hand, rules, limit.trump)}."
    beside += f" You could open with {signal[0]} to show partner {signal[1]} meld." if signal else ""
    if limit.bid is None:
        fault = "is too much of a gamble" if limit.contest.gain > 0 else "gains nothing over passing"
        return Verdict(
            f"Not worth a bid{' on its own' if signal else ''}",
            f"{against}, opening {fault}. Left with {rules.min_bid}, you make it in "
            f"{per_cent(limit.chance)} of deals.{beside}",
        )
    trump = f"and name {SUIT_NAMES[limit.trump]}" if limit.trump else "and name trump after the widow"
    worth = "beats" if limit.contest.gain > 0 else "is as good as"
    return Verdict(
        f"Bid up to {limit.bid} {trump}",
        f"{against}, bidding {worth} passing that far. {why_it_pays(limit, rules)}{beside}",
    )


def _standards_call(hand: Cards, rules: Rules, trump: Suit | None) -> str:
    bids = engine.bids(hand, rules)
    if not bids.trump or not (bid := bid_levels(bids.suits[bids.trump], rules)["Standard"]):
        return "pass"
    return f"stop at {bid}" + f" in {SUIT_NAMES[bids.trump]}" * (bids.trump != trump)


def standard_verdict(hand: Cards, rules: Rules) -> Verdict:
    bids, signal = engine.bids(hand, rules), meld_bid(hand, rules)
    if bids.trump is None:
        return Verdict("Not worth a bid", "Trump needs a marriage, and this hand has none.")
    best, suit = bids.suits[bids.trump], SUIT_NAMES[bids.trump]
    bid, bold = highest_bid_within(best.standard, rules), highest_bid_within(best.bold, rules)
    aside = f" You could open with {signal[0]} to show partner {signal[1]} meld." if signal else ""
    if bid is None:
        often = per_cent(best.chance(rules.min_bid)).replace(f"{STANDARD}%", f"just under {STANDARD}%")
        reason = (
            f"Even with {suit}, its best trump, it makes the minimum bid of {rules.min_bid} in "
            f"{often} of deals. Standard, the tutor’s steady player, wants {STANDARD}%."
        )
        daring = f" A bold player would go to {bold}." if bold else ""
        headline = "Standard would not bid it on its own" if signal else "Standard would pass"
        return Verdict(headline, reason + daring + aside)
    return Verdict(
        f"Standard bids up to {bid} and names {suit}",
        f"Standard, the tutor’s steady player, makes {bid} with this hand in {per_cent(best.chance(bid))} "
        "of deals. On average "
        f"{'you and partner take' if rules.has_partners else 'you take'} {best.mean_meld:.0f} in meld and "
        f"{best.mean_trick_points:.0f} in tricks.{aside}",
    )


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
