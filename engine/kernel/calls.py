"""An auction in progress, and what each call shows under the table's conventions."""

from __future__ import annotations

from enum import IntEnum, auto
from typing import Any, TypeAlias

import numpy as np

from engine.kernel.compiler import entry, inner
from engine.kernel.layout import KernelRules

Calls: TypeAlias = Any

# A call is a rung of the ladder of bids, counted from the lowest bid, or NO_RUNG for a pass.
NO_RUNG = -1
MELD_RUNGS = 10  # meld bids stop ten steps above the minimum: below 60 in double-deck
TENS_A_STEP = 10  # the meld that each step of a jump shows, in tens

CALLS = np.dtype(
    [
        ("dealer", np.int64),
        ("stuck_bid", np.int64),  # 0 if nobody is ever stuck
        ("must_open", np.int64),
        ("to_win", np.int64, 4),  # by side: the points that would win the game
        ("still_in", np.int64),  # a bit for each seat, as are the next two
        ("has_called", np.int64),
        ("showed_aces", np.int64),
        ("high_seat", np.int64),
        ("high_rung", np.int64),
        ("high_shows", np.int64),
        ("meld_shown", np.int64, 4),
        ("last_rung", np.int64, 4),  # each seat's latest bid
        ("real_bids", np.int64, 4),  # those that said "I want to name trump"
    ]
)


class Shows(IntEnum):
    NOTHING = auto()  # a pass, or an opening that the rules force
    WANTS_BID = auto()
    ASKS_MELD = auto()  # and wants the bid
    MELD = auto()
    ACES = auto()
    SAVE = auto()


@entry
def open_auction(calls: Calls, rules: KernelRules, dealer: int) -> None:
    calls.dealer, calls.still_in = dealer, (1 << rules.seats) - 1
    calls.has_called = calls.showed_aces = 0
    calls.high_seat, calls.high_rung, calls.high_shows = dealer, NO_RUNG, Shows.NOTHING.value
    for seat in range(4):
        calls.meld_shown[seat] = calls.real_bids[seat] = 0
        calls.last_rung[seat] = NO_RUNG


@inner
def may_save(calls: Calls, rules: KernelRules, seat: int) -> bool:
    unopened = calls.high_rung == NO_RUNG and calls.stuck_bid > 0
    return bool(rules.save_bid and unopened and rules.partner[seat] == calls.dealer)


@inner
def would_show(calls: Calls, rules: KernelRules, seat: int, rung: int) -> Shows:
    if rung == NO_RUNG or (rung == 0 and calls.must_open):
        return Shows.NOTHING
    if calls.has_called >> seat & 1:
        return Shows.WANTS_BID
    # An opening jump is counted from the minimum: 52 shows 20.
    if rules.meld_bids and max(calls.high_rung, 0) + 2 <= rung < MELD_RUNGS:
        return Shows.MELD
    if rules.aces_bid and rung == 1 and calls.high_rung == NO_RUNG:
        return Shows.ACES
    if rung == 0 and may_save(calls, rules, seat):
        return Shows.SAVE
    if rung == 0 and rules.meld_bids and calls.still_in >> rules.partner[seat] & 1:
        return Shows.ASKS_MELD
    return Shows.WANTS_BID


@entry
def make_call(calls: Calls, rules: KernelRules, seat: int, rung: int) -> Shows:
    shows = would_show(calls, rules, seat, rung)
    calls.has_called |= 1 << seat
    if rung == NO_RUNG:
        calls.still_in &= ~(1 << seat)
        return shows
    if rules.one_bid and calls.high_rung != NO_RUNG:  # whoever is outbid has had their turn
        calls.still_in &= ~(1 << calls.high_seat)
    if shows == Shows.MELD:
        calls.meld_shown[seat] = (rung - max(calls.high_rung, 0)) * TENS_A_STEP * rules.ten
    calls.showed_aces |= (shows == Shows.ACES) << seat
    calls.real_bids[seat] += (shows == Shows.WANTS_BID) | (shows == Shows.ASKS_MELD)
    calls.last_rung[seat] = rung
    calls.high_seat, calls.high_rung, calls.high_shows = seat, rung, shows.value
    return shows
