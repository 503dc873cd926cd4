"""Veteran's calls."""

from __future__ import annotations

from typing import Any

from engine.kernel.bits import ACES, NO_TRUMP, Hand, count, suit_mask
from engine.kernel.calls import MELD_RUNGS, NO_RUNG, TENS_A_STEP, Calls, Shows, may_save, would_show
from engine.kernel.compiler import entry, inner
from engine.kernel.layout import ACES_AROUND, KernelRules
from engine.kernel.meld import count_meld, may_be_trump
from engine.kernel.veteran.count import PARTNER_BID, USUAL_MELD, Figures, best_suit
from engine.kernel.veteran.principles import Principle, uses

# In tens, the room above the price that it takes to bid over partner while an opponent is in, to take the bid
# from partner, and to open when an opponent would be stuck; and the stretch that is made to save a game.
TO_STAY_IN, TO_TAKE_OVER, TO_FREE_THE_DEALER, TO_SAVE_THE_GAME = 5, 10, 4, 5
# In tens, how far short of the limit a jump stops. The bid is then the price, whether or not anyone would have pushed.
KEPT_IN_HAND = 7


@entry
def credit_for(calls: Calls, rules: KernelRules, figures: Figures, seat: int) -> int:
    partner = rules.partner[seat]
    if partner == seat:
        return 0
    showed_aces = calls.showed_aces >> partner & 1
    meld = max(calls.meld_shown[partner], showed_aces * rules.meld_points[ACES_AROUND, 1])
    has_bid = calls.real_bids[partner] > 0 or meld > 0
    return int(max(meld - figures[USUAL_MELD], 0) + has_bid * figures[PARTNER_BID])


@inner
def _message(hand: Hand, rules: KernelRules, calls: Calls, seat: int, off: int) -> tuple[int, Principle]:
    """The first call that would tell partner about meld or aces, or NO_RUNG."""
    meld, _ = count_meld(hand, NO_TRUMP, rules)
    rung = min(max(calls.high_rung, 0) + meld // (TENS_A_STEP * rules.ten), MELD_RUNGS - 1)
    if uses(off, Principle.SHOW_MELD) and would_show(calls, rules, seat, rung) == Shows.MELD:
        return rung, Principle.SHOW_MELD
    shows_aces = hand[0] & ACES == ACES and would_show(calls, rules, seat, 1) == Shows.ACES
    return 1 if shows_aces and uses(off, Principle.SHOW_ACES) else NO_RUNG, Principle.SHOW_ACES


@inner
def _over_partner(calls: Calls, rules: KernelRules, seat: int, room: int, off: int) -> tuple[int, Principle]:
    """Partner has the high bid, and means it. `room` is the limit less the price."""
    contested = calls.still_in & ~(1 << seat | 1 << calls.high_seat)
    # Partner has already bid on over this hand once, and to go on would be a fight.
    has_insisted = calls.real_bids[seat] and calls.real_bids[calls.high_seat] > 1
    needed = TO_STAY_IN if contested and not has_insisted else TO_TAKE_OVER
    gives_way = has_insisted and not contested
    if room >= needed * rules.ten and not gives_way and uses(off, Principle.TAKE_OVER_WITH_MUCH_MORE):
        return calls.high_rung + 1, Principle.TAKE_OVER_WITH_MUCH_MORE
    return NO_RUNG, Principle.LEAVE_IT_TO_PARTNER


@inner
def jump_to(figure: int, rules: KernelRules, calls: Calls, ladder: Any, seat: int, rung: int) -> int:
    """With one bid each, whoever bids before the last to speak goes straight up to this figure."""
    if rules.one_bid and rung != NO_RUNG and seat != calls.dealer:
        while rung + 1 < len(ladder) and ladder[rung + 1] <= figure:
            rung += 1
    return rung


@entry
def veteran_call(
    hand: Hand, rules: KernelRules, figures: Figures, calls: Calls, ladder: Any, seat: int, off: int
) -> tuple[int, Principle]:
    """The rung that this seat bids, or NO_RUNG to pass, and the principle."""
    credit = credit_for(calls, rules, figures, seat) if uses(off, Principle.CREDIT_PARTNERS_CALLS) else 0
    suit, limit = best_suit(hand, rules, figures, credit)
    rung, principle = call_up_to(limit, suit, credit, hand, rules, calls, ladder, seat, off)
    jump = jump_to(limit - KEPT_IN_HAND * rules.ten, rules, calls, ladder, seat, rung)
    return (
        (jump, Principle.JUMP_WITH_ONE_BID)
        if jump > rung and uses(off, Principle.JUMP_WITH_ONE_BID)
        else (rung, principle)
    )


@entry
def call_up_to(
    limit: int,
    suit: int,
    credit: int,
    hand: Hand,
    rules: KernelRules,
    calls: Calls,
    ladder: Any,
    seat: int,
    off: int,
) -> tuple[int, Principle]:
    """The same, for a limit and a suit found some other way. `credit` is the part that is for partner's calls."""
    rung, partner = calls.high_rung + 1, rules.partner[seat]
    if rung == len(ladder):
        return NO_RUNG, Principle.NO_CHOICE
    room = limit - ladder[rung] if uses(off, Principle.BID_TO_THE_COUNT) else -1
    partner_is_in = partner != seat and calls.still_in >> partner & 1
    partner_has_it = partner_is_in and rung > 0 and calls.high_seat == partner
    contested = calls.still_in & ~(1 << seat | 1 << partner)
    has_trump = may_be_trump(hand, suit, rules)

    frees_them = rung == 0 and calls.stuck_bid and rules.side[calls.dealer] != rules.side[seat]
    # With a single pack and no pass to help, a dealer who is stuck is usually set.
    margin = TO_FREE_THE_DEALER * (1 if rules.pass_cards or rules.pack[0, 3] else 2)
    is_thin = frees_them and room < margin * rules.ten and not calls.must_open
    leaves_it = is_thin and uses(off, Principle.LEAVE_THE_DEALER_STUCK)

    if partner_is_in and contested and not calls.has_called >> seat & 1:
        has_suit = room >= 0 and count(hand, suit_mask(suit)) > rules.hand_size // 3
        asks = would_show(calls, rules, seat, rung) == Shows.ASKS_MELD
        if has_suit and asks and not leaves_it and uses(off, Principle.ASK_FOR_MELD):
            return rung, Principle.ASK_FOR_MELD
        message, principle = _message(hand, rules, calls, seat, off)
        if NO_RUNG < message < len(ladder) and not (has_suit and calls.meld_shown[partner]) and has_trump:
            return message, principle

    wants_it = calls.high_shows == Shows.WANTS_BID.value or calls.high_shows == Shows.ASKS_MELD.value
    if partner_has_it and room >= 0 and uses(off, Principle.LEAVE_IT_TO_PARTNER):
        if wants_it:
            return _over_partner(calls, rules, seat, room, off)
        if not contested and room < TO_STAY_IN * rules.ten:
            return NO_RUNG, Principle.LEAVE_IT_TO_PARTNER
    if room >= 0 and leaves_it:
        return NO_RUNG, Principle.LEAVE_THE_DEALER_STUCK
    if room >= 0:
        return rung, Principle.CREDIT_PARTNERS_CALLS if room < credit else Principle.BID_TO_THE_COUNT
    if rung == 0 and calls.must_open:
        return rung, Principle.NO_CHOICE
    if has_trump and may_save(calls, rules, seat) and uses(off, Principle.SAVE_THE_DEALER):
        return rung, Principle.SAVE_THE_DEALER
    if partner_has_it:
        return NO_RUNG, Principle.LEAVE_IT_TO_PARTNER
    they_go_out = rung > 0 and ladder[rung - 1] >= calls.to_win[rules.side[calls.high_seat]]
    if (
        they_go_out
        and limit
        and room >= -TO_SAVE_THE_GAME * rules.ten
        and uses(off, Principle.BID_TO_THE_SCORE)
    ):
        return rung, Principle.BID_TO_THE_SCORE
    return NO_RUNG, Principle.BID_TO_THE_COUNT
