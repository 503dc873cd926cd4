"""Plays the rest of an auction, in which each other seat raises a step at a time up to its ceiling."""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np

from engine.kernel.bits import NO_TRUMP, load, size
from engine.kernel.compiler import inner, routine
from engine.kernel.layout import KernelRules, Table
from engine.kernel.meld import count_meld
from engine.kernel.simulation.model import Model
from engine.kernel.simulation.rollout import NOBODY

Auction: TypeAlias = Any

_RUNGS = 10_001  # more than any ladder has
PASSES = -1

AUCTION = np.dtype(
    [
        ("ladder", np.int64, _RUNGS),  # rung 0 is the next bid; those past the top are out of reach
        ("still_in", np.int64),  # a bit for each seat, as is `has_called`
        ("has_called", np.int64),
        ("high_seat", np.int64),
        ("high_bid", np.int64),
        ("dealer", np.int64),
        ("stuck_bid", np.int64),  # 0 if nobody is ever stuck
        ("meld_shown", np.int64, 4),
        ("meld_a_step", np.int64),  # what each step of a jump shows, or 0 without meld bids
        ("meld_rungs", np.int64),  # jumps show meld only below this rung
    ]
)


@inner
def _jump(table: Table, rules: KernelRules, auction: Auction, seat: int, rung: int, is_opening: bool) -> int:
    """The steps of the meld bid that the seat would make above this rung, or 0."""
    meld, _ = count_meld(load(table.hands, seat), NO_TRUMP, rules)
    steps = min(meld // auction.meld_a_step, auction.meld_rungs - 1 - (0 if is_opening else rung))
    return steps if steps >= 2 else 0


@routine
def play_auction(
    table: Table, rules: KernelRules, model: Model, auction: Auction, call: int, ceiling: int, shows: int
) -> tuple[int, int]:
    """The bidder and the bid, if the seat to act makes this call (a rung) and then goes on up to this ceiling."""
    me = seat = table.to_act
    still_in, has_called = auction.still_in, auction.has_called
    high_seat, high_bid, rung = auction.high_seat, auction.high_bid, -1
    jumps = shows // max(auction.meld_a_step, 1) << 4 * me  # four bits for each seat
    while True:
        has_called |= 1 << seat
        if call == PASSES:
            still_in &= ~(1 << seat)
        else:
            high_seat, high_bid, rung = seat, auction.ladder[call], call
        if size(still_in) <= 1 and high_seat != NOBODY:
            return high_seat, high_bid
        if size(still_in) == 1 and auction.stuck_bid:
            return auction.dealer, auction.stuck_bid
        if not still_in:
            return NOBODY, 0

        seat = rules.left[seat]
        while not still_in >> seat & 1:
            seat = rules.left[seat]
        partner = rules.partner[seat]
        shown = (jumps >> 4 * partner & 15) * auction.meld_a_step + (
            auction.meld_shown[partner] if seat != me else 0
        )
        limit = (ceiling if seat == me else table.ceilings[seat]) + (
            shown - model.partners_meld[table.players[seat]] if shown else 0.0
        )
        call = rung + 1 if auction.ladder[rung + 1] <= limit else PASSES
        if high_seat == partner and size(still_in) == 2:
            call = PASSES
        elif auction.meld_a_step and not has_called >> seat & 1:
            steps = _jump(table, rules, auction, seat, rung, high_seat == NOBODY)
            if steps:
                call, jumps = steps + (0 if high_seat == NOBODY else rung), jumps | steps << 4 * seat
