"""Veteran's leads, in order of priority."""

from __future__ import annotations

from engine.kernel.bits import ACES, COUNTERS, TENS, Hand, Mask, highest, load, lowest, suit_mask
from engine.kernel.compiler import inner
from engine.kernel.layout import KernelRules, Table
from engine.kernel.veteran.leadback import leads_asked_for
from engine.kernel.veteran.principles import Principle, any_of, uses
from engine.kernel.veteran.reading import counters_that_decide, opponents_may_hold, ruffed_by, unplaced
from engine.kernel.veteran.suits import from_longest, from_shortest, held, longer_than, suits_of, tops


@inner
def _cheap(cards: Mask) -> Mask:
    return highest(cards & ~COUNTERS) if cards & ~COUNTERS else lowest(cards)


@inner
def _bare_aces(hand: Hand, winners: Mask, theirs: Mask, off: int) -> Mask:
    """Those that an opponent's ace would catch."""
    return winners & ACES & theirs & ~suits_of(hand[0] & ~ACES) if uses(off, Principle.CASH_BARE_ACES) else 0


@inner
def _exit(
    hand: Hand, out: Hand, legal: Mask, trumps: Mask, defends: bool, off: int
) -> tuple[Mask, Principle]:
    """With nothing to cash."""
    if uses(off, Principle.KEEP_TRUMP_FOR_LAST):
        if not legal & ~trumps:
            return _cheap(legal), Principle.KEEP_TRUMP_FOR_LAST
        legal &= ~trumps
    if defends and uses(off, Principle.LEAD_WHAT_THEY_LACK):
        return _cheap(from_shortest(out, legal & ~COUNTERS or legal)), Principle.LEAD_WHAT_THEY_LACK
    if not defends and uses(off, Principle.WORK_THE_LONG_SUIT):
        return _cheap(from_longest(hand, legal)), Principle.WORK_THE_LONG_SUIT
    return any_of(legal), Principle.NO_CHOICE


@inner
def lead(table: Table, rules: KernelRules, legal: Mask, off: int) -> tuple[Mask, Principle]:
    seat, trumps = table.to_act, suit_mask(table.trump)
    hand, out = load(table.hands, seat), unplaced(table, rules)
    at_left, at_right = opponents_may_hold(table, rules, out[0])
    theirs, ruffed = at_left | at_right, ruffed_by(at_left, trumps) | ruffed_by(at_right, trumps)
    winners, side = legal & tops(theirs) & ~ruffed, legal & ~trumps
    is_bidder, defends = seat == table.bidder, rules.side[seat] != rules.side[table.bidder]

    bare = _bare_aces(hand, winners & (side if is_bidder else legal), theirs, off)
    if bare:
        return bare, Principle.CASH_BARE_ACES
    if theirs & trumps and legal & trumps:
        both_follow = at_left & trumps and at_right & trumps
        if winners & trumps:
            to_spare = held(hand, trumps) - held(out, theirs & trumps)
            if to_spare >= (-1 if is_bidder and both_follow else 1) and uses(off, Principle.DRAW_TRUMP):
                return lowest(winners & trumps), Principle.DRAW_TRUMP
            deciding = counters_that_decide(table, rules, winners & trumps, off)
            if deciding:
                return deciding, Principle.COUNT_TO_THE_CONTRACT
        elif is_bidder and legal & trumps & ~COUNTERS and uses(off, Principle.FORCE_OUT_HIGH_TRUMP):
            # In double-deck an opponent is soon out of a side suit, so its winners cannot wait.
            waits = rules.pack[0, 3] and (winners or not both_follow)
            if not waits:
                return highest(legal & trumps & ~COUNTERS), Principle.FORCE_OUT_HIGH_TRUMP

    forcing = side & ruffed if not is_bidder and uses(off, Principle.MAKE_THEM_RUFF) else 0
    cash = winners & side
    if defends and (cash & theirs or forcing):  # first the winners that they could match
        cash &= theirs
    if cash and uses(off, Principle.CASH_SIDE_WINNERS):
        return lowest(from_longest(out, cash)), Principle.CASH_SIDE_WINNERS
    if rules.leadback and uses(off, Principle.LEADBACK):
        asked = leads_asked_for(table, rules, legal, out[0])
        if asked:
            return _cheap(asked), Principle.LEADBACK
    if forcing:
        return lowest(forcing), Principle.MAKE_THEM_RUFF
    return _exit(hand, out, legal, trumps, defends, off)


@inner
def lead_two_handed(table: Table, rules: KernelRules, legal: Mask, off: int) -> tuple[Mask, Principle]:
    """With the stock gone, the cards that are out are the opponent's hand."""
    hand, out, trumps = load(table.hands, table.to_act), unplaced(table, rules), suit_mask(table.trump)
    ruffed, small = ruffed_by(out[0], trumps), ~(ACES | TENS)
    winners, side = legal & tops(out[0]) & ~ruffed, legal & ~trumps
    forcing = side & ruffed if uses(off, Principle.MAKE_THEM_RUFF) else 0
    long_suits = side & longer_than(hand, out)

    bare = _bare_aces(hand, winners & side, out[0], off)
    if bare:
        return bare, Principle.CASH_BARE_ACES
    if forcing & small:
        return lowest(forcing), Principle.MAKE_THEM_RUFF
    draws = winners & trumps and 0 < held(out, trumps) < held(hand, trumps)
    if draws and uses(off, Principle.DRAW_TRUMP):
        return lowest(winners & trumps), Principle.DRAW_TRUMP
    if forcing:
        return lowest(forcing), Principle.MAKE_THEM_RUFF
    if winners & long_suits and uses(off, Principle.CASH_SIDE_WINNERS):
        return lowest(winners & long_suits), Principle.CASH_SIDE_WINNERS
    if long_suits & small and uses(off, Principle.WORK_THE_LONG_SUIT):
        return highest(from_longest(hand, long_suits & small)), Principle.WORK_THE_LONG_SUIT
    exits = _cheap(from_shortest(hand, side)) if side and uses(off, Principle.HOLD_YOUR_STOPPERS) else 0
    if exits & ~winners:
        return exits & ~winners, Principle.HOLD_YOUR_STOPPERS
    if winners & side:
        return exits or lowest(winners & side), Principle.CASH_SIDE_WINNERS
    return _exit(hand, out, legal, trumps, False, off)
