"""A bidding rule to count in your head, fitted to the bid that is worth most."""

from __future__ import annotations

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from engine import Cards, Rules
from engine.basics.cards import SUITS, Suit
from engine.play.choices import trump_suits
from engine.rules.bidding import highest_bid_within
from engine.rules.melds import meld_points
from tutor.coach.words import listing

FITTED = Path(__file__).with_name("counting_rules.json")
FORMAT = 1

RUN_RANKS = "ATKQJ"
TERMS = {
    "trumps": "each trump",
    "top_trumps": "each ace or ten of trump",
    "side_aces": "each ace outside trump",
    "near_run": "being one card short of a run",
}


@dataclass(frozen=True)
class CountingRule:
    """On the tens scale."""

    start: int
    meld_share: float  # all of the meld, or half
    points: dict[str, int]  # by the keys of TERMS
    error: float = 0  # the mean distance from the limit, on hands that it was not fitted to


class Line(NamedTuple):
    what: str
    points: int


class Count(NamedTuple):
    trump: Suit
    lines: list[Line]
    total: int
    bid: int | None


def suits_open(hand: Cards, rules: Rules) -> tuple[Suit, ...]:
    """A widow may yet bring the marriage that trump needs."""
    return SUITS if rules.widow_size else trump_suits(hand, rules)


def run_cards(hand: Cards, trump: Suit) -> int:
    return sum(rank + trump in hand for rank in RUN_RANKS)


def traits(hand: Cards, trump: Suit) -> dict[str, int]:
    trumps = hand.of_suit(trump)
    return {
        "trumps": len(trumps),
        "top_trumps": sum(card[0] in "AT" for card in trumps),
        "side_aces": sum(card[0] == "A" for card in hand.without(trumps)),
        "near_run": int(run_cards(hand, trump) == len(RUN_RANKS) - 1),
    }


@cache
def counting_rule(base: str) -> CountingRule:
    fitted = json.loads(FITTED.read_text(encoding="utf-8"))["games"][base]
    return CountingRule(**fitted["rule"], error=fitted["errors"]["this rule"])


def count(hand: Cards, rules: Rules, rule: CountingRule | None = None) -> Count | None:
    """The count in the suit where it comes to most. None if the hand can name no trump."""
    counts = [
        count_in(hand, suit, rules, rule or counting_rule(rules.base)) for suit in suits_open(hand, rules)
    ]
    return max(counts, key=lambda each: each.total, default=None)


def count_in(hand: Cards, trump: Suit, rules: Rules, rule: CountingRule) -> Count:
    meld = meld_points(hand, trump, rules)
    whole = "Your meld" if rule.meld_share == 1 else f"Half your meld of {meld}"
    lines = [Line("To start", rules.scaled(rule.start))] if rule.start else []
    lines.append(Line(whole, int(meld * rule.meld_share)))
    for term, times in traits(hand, trump).items():
        if times and (each := rules.scaled(rule.points[term])):
            what = f"{each} for {TERMS[term]}" + (f" (you hold {times})" if term != "near_run" else "")
            lines.append(Line(what, each * times))
    total = sum(line.points for line in lines)
    return Count(trump, lines, total, highest_bid_within(total, rules))


def in_words(rules: Rules) -> str:
    rule = counting_rule(rules.base)
    terms = [f"{rules.scaled(points)} for {TERMS[term]}" for term, points in rule.points.items() if points]
    meld = "your meld" if rule.meld_share == 1 else "half your meld"
    start = f"Start from {rules.scaled(rule.start)}. Add" if rule.start else "Add up"
    return f"{start} {listing([meld, *terms])}."
