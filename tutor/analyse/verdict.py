"""The answer at the top of an analysis."""

from __future__ import annotations

import engine
from engine import Cards, Rules
from engine.analysis.bids import STANDARD
from engine.analysis.stock_outlook import Plan
from engine.bidding import highest_bid_within
from engine.cards import SUIT_NAMES, Suit
from tutor.analyse.bidding import bid_levels, meld_bid
from tutor.analyse.content import Verdict
from tutor.analyse.limit import PLAYERS, limit_for, why_it_pays
from tutor.coach.words import per_cent, plural


def limit_verdict(hand: Cards, rules: Rules, policy: str) -> Verdict:
    """The recommendation, by value, with the more cautious figures beside it."""
    limit, against = limit_for(hand, rules, policy), f"Among {PLAYERS[policy]}"
    if not limit.contest:
        return standard_verdict(hand, rules)
    bids, signal = engine.bids(hand, rules), meld_bid(hand, rules)
    suit = limit.trump or bids.trump
    levels = bid_levels(bids.suits[suit], rules) if suit else {}
    named = [
        f"{name.replace('Safe', 'safe').replace('Bold', 'bold')} {bid}" for name, bid in levels.items() if bid
    ]
    beside = f" By Standard’s rules of thumb: {', '.join(named)}." if named else " Standard would pass."
    beside += f" You could open with {signal[0]} to show partner {signal[1]} meld." if signal else ""
    if limit.bid is None:
        return Verdict(
            f"Not worth a bid{' on its own' if signal else ''}",
            f"{against}, opening gains nothing clear over passing. Left with {rules.min_bid}, you make it in "
            f"{per_cent(limit.chance)} of deals.{beside}",
        )
    trump = f"and name {SUIT_NAMES[limit.trump]}" if limit.trump else "and name trump after the widow"
    return Verdict(
        f"Bid up to {limit.bid} {trump}",
        f"{against}, bidding beats passing that far. {why_it_pays(limit, rules)}{beside}",
    )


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
        return Verdict(f"Not worth a bid{' on its own' if signal else ''}", reason + daring + aside)
    return Verdict(
        f"Standard bids up to {bid} and names {suit}",
        f"Standard, the tutor’s steady player, makes {bid} with this hand in {per_cent(best.chance(bid))} "
        "of deals. On average "
        f"{'you take' if rules.widow_size else 'you and partner take'} {best.mean_meld:.0f} in meld and "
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
