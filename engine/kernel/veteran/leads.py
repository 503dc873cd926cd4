"""Veteran's leads, in order of priority."""

from __future__ import annotations

from engine.kernel.bits import ACES, COUNTERS, Mask, count, highest, load, lowest, suit_mask
from engine.kernel.compiler import inner
from engine.kernel.layout import KernelRules, Table
from engine.kernel.veteran.principles import Principle, any_of, uses
from engine.kernel.veteran.reading import cards_out, ruffed_by, suits_asked_back
from engine.kernel.veteran.suits import from_longest, suits_of, tops


@inner
def _cheap(cards: Mask) -> Mask:
    return highest(cards & ~COUNTERS) if cards & ~COUNTERS else lowest(cards)


@inner
def lead(table: Table, rules: KernelRules, legal: Mask, off: int) -> tuple[Mask, Principle]:
    seat, trumps = table.to_act, suit_mask(table.trump)
    hand, out, partner = load(table.hands, seat), cards_out(table, rules), rules.partner[seat]
    at_left = out[0] & ~table.lacks[rules.left[seat]]
    at_right = out[0] & ~table.lacks[seat - 1 if seat else rules.seats - 1]
    theirs, ruffed = at_left | at_right, ruffed_by(at_left, trumps) | ruffed_by(at_right, trumps)
    winners, side = legal & tops(theirs) & ~ruffed, legal & ~trumps
    attacks = seat == table.bidder or rules.seats == 2

    bare = winners & ACES & theirs & ~suits_of(hand[0] & ~ACES) & (side if attacks else legal)
    if bare and uses(off, Principle.CASH_BARE_ACES):
        return bare, Principle.CASH_BARE_ACES
    if attacks and theirs & trumps and legal & trumps:
        mine, against = count(hand, trumps), count(out, theirs & trumps)
        both_follow = at_left & trumps and at_right & trumps
        draws = winners & trumps and mine + 1 >= against and (both_follow or mine > against)
        if draws and uses(off, Principle.DRAW_TRUMP):
            return lowest(winners & trumps), Principle.DRAW_TRUMP
        small = legal & trumps & ~COUNTERS
        waits = rules.pack[0, 3] and (winners & theirs or not both_follow)
        if small and not winners & trumps and not waits and uses(off, Principle.FORCE_OUT_HIGH_TRUMP):
            return highest(small), Principle.FORCE_OUT_HIGH_TRUMP
    if winners & side and uses(off, Principle.CASH_SIDE_WINNERS):
        return lowest(from_longest(out, winners & side)), Principle.CASH_SIDE_WINNERS
    if partner != seat:
        partners = (out[0] | table.placed[partner, 0]) & ~table.lacks[partner]
        if rules.leadback and uses(off, Principle.LEADBACK):
            asked = side & ~ruffed & suits_asked_back(table, rules) & suits_of(partners & tops(theirs))
            if asked:
                return _cheap(asked), Principle.LEADBACK
        void = side & ~ruffed & ruffed_by(partners, trumps)
        if void and partner != table.bidder and uses(off, Principle.LEAD_TO_PARTNERS_VOID):
            return lowest(void & COUNTERS or void), Principle.LEAD_TO_PARTNERS_VOID
    if side & ruffed and not attacks and uses(off, Principle.MAKE_THEM_RUFF):
        return lowest(side & ruffed), Principle.MAKE_THEM_RUFF
    if side and uses(off, Principle.KEEP_TRUMP_FOR_LAST):
        legal = side
    if uses(off, Principle.WORK_THE_LONG_SUIT):
        return _cheap(from_longest(hand, legal)), Principle.WORK_THE_LONG_SUIT
    return any_of(legal), Principle.NO_CHOICE
