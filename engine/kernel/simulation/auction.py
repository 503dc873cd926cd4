"""Plays the rest of an auction, in which each seat goes up to its ceiling in its own manner."""

from __future__ import annotations

from typing import Any

from engine.kernel.bits import NO_TRUMP, Hand, load, size
from engine.kernel.calls import (
    MELD_RUNGS,
    NO_RUNG,
    TENS_A_STEP,
    Calls,
    Shows,
    make_call,
    open_auction,
    would_show,
)
from engine.kernel.compiler import entry, inner, routine
from engine.kernel.layout import KernelRules, Table
from engine.kernel.meld import count_meld
from engine.kernel.simulation.model import STANDARD, Model
from engine.kernel.simulation.rollout import NOBODY
from engine.kernel.veteran.bidding import KEPT_IN_HAND, call_up_to, credit_for, jump_to, veteran_call
from engine.kernel.veteran.count import Figures
from engine.kernel.veteran.principles import ALL_ON, Principle

# In place of a rung: the seat calls as its ceiling says; and does so in an auction that starts afresh.
OWN_CALL, WHOLE_AUCTION = NO_RUNG - 1, NO_RUNG - 2
SAFE_BELOW_CEILING = 2  # in tens: about where Standard's jump stops, with one bid each


@inner
def _standard_call(
    table: Table, rules: KernelRules, model: Model, calls: Calls, ladder: Any, seat: int
) -> int:
    rung, partner = calls.high_rung + 1, rules.partner[seat]
    if rung == len(ladder) or (rung and calls.still_in == 1 << seat | 1 << partner):
        return NO_RUNG
    if rules.meld_bids and not calls.has_called >> seat & 1:
        meld, _ = count_meld(load(table.hands, seat), NO_TRUMP, rules)
        jump = min(max(calls.high_rung, 0) + meld // (TENS_A_STEP * rules.ten), MELD_RUNGS - 1)
        if would_show(calls, rules, seat, jump) == Shows.MELD:
            return int(jump)
    shown = calls.meld_shown[partner]
    ceiling = table.ceilings[seat] + (shown - model.partners_meld[STANDARD] if shown else 0.0)
    return rung if ladder[rung] <= ceiling or (rung == 0 and calls.must_open) else NO_RUNG


@entry
def advised_call(
    limit: int,
    suit: int,
    hand: Hand,
    rules: KernelRules,
    figures: Figures,
    calls: Calls,
    ladder: Any,
    seat: int,
) -> tuple[int, Principle]:
    """A limit is how far to go against an opponent. Over partner, and in leaving a dealer stuck, Veteran decides."""
    is_open, stuck = calls.high_rung != NO_RUNG, Principle.LEAVE_THE_DEALER_STUCK
    if is_open and calls.high_seat == rules.partner[seat]:
        return veteran_call(hand, rules, figures, calls, ladder, seat, ALL_ON)
    credit = credit_for(calls, rules, figures, seat)
    rung, principle = call_up_to(limit, suit, credit, hand, rules, calls, ladder, seat, 1 << stuck.value)
    frees_them = not is_open and calls.stuck_bid and rules.side[calls.dealer] != rules.side[seat]
    if (
        frees_them
        and rung == 0
        and veteran_call(hand, rules, figures, calls, ladder, seat, ALL_ON)[0] == NO_RUNG
    ):
        return NO_RUNG, stuck
    return rung, principle


@routine
def usual_call(
    table: Table, rules: KernelRules, model: Model, calls: Calls, ladder: Any, suits: int, seat: int
) -> int:
    """The call of a seat that goes up to its ceiling. `suits` has two bits for the trump that each has in mind."""
    ceiling = table.ceilings[seat]
    if table.players[seat] == STANDARD:
        call = _standard_call(table, rules, model, calls, ladder, seat)
        return jump_to(ceiling - SAFE_BELOW_CEILING * rules.ten, rules, calls, ladder, seat, call)
    credit, hand = credit_for(calls, rules, model.figures, seat), load(table.hands, seat)
    ceiling = ceiling + credit if ceiling > 0 else 0
    call, _ = call_up_to(ceiling, suits >> 2 * seat & 3, credit, hand, rules, calls, ladder, seat, ALL_ON)
    return jump_to(ceiling - KEPT_IN_HAND * rules.ten, rules, calls, ladder, seat, call)


@inner
def auction_is_over(calls: Calls) -> bool:
    return bool(size(calls.still_in) <= (calls.high_rung != NO_RUNG or calls.stuck_bid > 0))


@inner
def next_to_call(calls: Calls, rules: KernelRules, seat: int) -> int:
    seat = int(rules.left[seat])
    while calls.still_in and not calls.still_in >> seat & 1:
        seat = int(rules.left[seat])
    return seat


@inner
def contract_of(calls: Calls, ladder: Any) -> tuple[int, int]:
    """The bidder and the bid, once the auction is over."""
    if calls.high_rung != NO_RUNG:
        return calls.high_seat, ladder[calls.high_rung]
    return (calls.dealer, calls.stuck_bid) if calls.stuck_bid else (NOBODY, 0)


@routine
def play_auction(
    table: Table,
    rules: KernelRules,
    model: Model,
    calls: Calls,
    ladder: Any,
    suits: int,
    call: int,
    limit: int,
) -> tuple[int, int]:
    """The bidder and the bid, if the seat to act makes this call and then bids as Veteran would with this limit."""
    me = seat = table.to_act
    if call == WHOLE_AUCTION:
        open_auction(calls, rules, table.dealer)
        seat, call = rules.left[table.dealer], OWN_CALL
    credited = credit_for(calls, rules, model.figures, me)  # the limit allows for this much already
    while not auction_is_over(calls):
        if call == OWN_CALL and seat != me:
            call = usual_call(table, rules, model, calls, ladder, suits, seat)
        elif call == OWN_CALL:
            ceiling = limit - credited
            ceiling = ceiling + credit_for(calls, rules, model.figures, seat) if ceiling > 0 else 0
            hand, suit = load(table.hands, seat), suits >> 2 * seat & 3
            call, _ = advised_call(ceiling, suit, hand, rules, model.figures, calls, ladder, seat)
            call = jump_to(ceiling, rules, calls, ladder, seat, call)
        make_call(calls, rules, seat, call)
        seat, call = next_to_call(calls, rules, seat), OWN_CALL
    return contract_of(calls, ladder)
