"""The ladder of legal bids, and the meld-bid convention."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.basics.cards import Seat
from engine.rules.games import Rules

# On the tens scale.
HIGHEST_BID = 10_000
_DOUBLE_DECK_FIVES_FROM, _DOUBLE_DECK_BIG_STEP = 600, 50
MELD_SHOWN_BY_A_STEP = 100

MELD_BID_STEPS = 10  # meld bids stop ten steps above the minimum: below 60 in double-deck


class Call(NamedTuple):
    seat: Seat
    bid: int | None  # None is a pass


def next_bid(bid: int | None, rules: Rules) -> int:
    """The lowest bid above this one, or the opening bid."""
    if bid is None:
        return rules.min_bid
    if not rules.bid_steps and rules.base == "double-deck" and bid >= rules.scaled(_DOUBLE_DECK_FIVES_FROM):
        return _multiple_above(bid, max(rules.scaled(_DOUBLE_DECK_BIG_STEP), rules.bid_step))
    higher = bid + rules.bid_step
    for figure, step in rules.bid_steps:
        if higher >= figure:
            higher = _multiple_above(max(bid, figure - 1), step)
    return higher


def _multiple_above(figure: int, step: int) -> int:
    return (figure // step + 1) * step


@lru_cache(maxsize=64)
def ladder(rules: Rules) -> tuple[int, ...]:
    """Every bid that the rules allow."""
    bids = [rules.min_bid]
    while (bid := next_bid(bids[-1], rules)) <= rules.scaled(HIGHEST_BID):
        bids.append(bid)
    return tuple(bids)


def bids_above(bid: int | None, rules: Rules) -> tuple[int, ...]:
    return ladder(rules)[bisect_right(ladder(rules), bid or 0) :]


def highest_bid_within(points: float, rules: Rules) -> int | None:
    place = bisect_right(ladder(rules), points)
    return ladder(rules)[place - 1] if place else None


def stuck_bid(rules: Rules) -> int | None:
    """What the dealer is left with when the others pass, unless the cards are then dealt again."""
    if rules.all_pass == "redeal":
        return None
    return rules.min_bid - (rules.bid_step if rules.all_pass == "dealer-stuck-under" else 0)


def high_call(auction: Sequence[Call]) -> Call | None:
    return next((call for call in reversed(auction) if call.bid is not None), None)


def still_in(auction: Sequence[Call], rules: Rules) -> tuple[Seat, ...]:
    """The seats that hold the bid or may yet call."""
    high = high_call(auction)
    out = {call.seat for call in auction if call.bid is None or (rules.one_bid and call != high)}
    return tuple(seat for seat in rules.seats if seat not in out)


def meld_bids_open(auction: Sequence[Call], seat: Seat, rules: Rules) -> Iterator[tuple[int, int]]:
    """Each bid with which the seat could now show meld, and the meld that it would show."""
    if not rules.meld_bids or any(call.seat == seat for call in auction):
        return
    high = high_call(auction)
    # An opening jump is counted from the minimum: 52 shows 20.
    bids = bids_above(high.bid if high else rules.min_bid, rules)
    for steps, bid in enumerate(bids[:MELD_BID_STEPS], 1):
        if steps >= 2 and bid in ladder(rules)[:MELD_BID_STEPS]:
            yield bid, steps * rules.scaled(MELD_SHOWN_BY_A_STEP)


def meld_shown_by(auction: Sequence[Call], seat: Seat, rules: Rules) -> int:
    """The meld that the seat's first call showed, or 0."""
    for place, call in enumerate(auction):
        if call.seat == seat:
            return dict(meld_bids_open(auction[:place], seat, rules)).get(call.bid or 0, 0)
    return 0
