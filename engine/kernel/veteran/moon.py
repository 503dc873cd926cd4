"""Veteran's cards once the moon has been shot, when points count for nothing and one trick decides."""

from __future__ import annotations

from engine.kernel.bits import ACES, TENS, Mask, highest, load, lowest, suit_mask
from engine.kernel.compiler import inner, routine
from engine.kernel.layout import KernelRules, Table
from engine.kernel.tricks import beaters
from engine.kernel.veteran.reading import opponents_may_hold, ruffed_by, unplaced
from engine.kernel.veteran.suits import from_longest, suits_of, tops


@inner
def _lead(table: Table, rules: KernelRules, legal: Mask, out: Mask) -> Mask:
    """Draw trump, cash the side winners, and only then cross to partner or run the trumps in hope of a discard."""
    seat, trumps, partner = table.to_act, suit_mask(table.trump), rules.partner[table.to_act]
    at_left, at_right = opponents_may_hold(table, rules, out)
    theirs = at_left | at_right
    good = tops(theirs) & ~(ruffed_by(at_left, trumps) | ruffed_by(at_right, trumps))
    entries = legal & suits_of(table.placed[partner, 0] * (partner != seat) & good)
    if theirs & trumps and legal & good & trumps:
        return highest(legal & good & trumps)
    if theirs & trumps and entries & trumps:
        return lowest(entries & trumps)
    if legal & good & ~trumps:
        return highest(legal & good & ~trumps)
    if entries & ~trumps:
        return lowest(entries & ~trumps)
    return highest(legal & good) if legal & good else highest(from_longest(load(table.hands, seat), legal))


@inner
def _spare(legal: Mask, out: Mask) -> Mask:
    """The lowest card, but not a winner or the guard of a high card."""
    losers = legal & ~tops(out)
    unguarding = losers & suits_of(legal & TENS) & ~suits_of(legal & ACES)
    return lowest(losers & ~unguarding or losers or legal)


@routine
def moon_card(table: Table, rules: KernelRules, legal: Mask) -> Mask:
    """Every card tied as the choice, for either side."""
    seat, out = table.to_act, unplaced(table, rules)[0]
    if not table.in_trick:
        return _lead(table, rules, legal, out)
    beats, is_last = beaters(table.winning_card, table.trump), table.in_trick == rules.seats - 1
    behind = 0 if is_last else out & ~table.lacks[rules.left[seat]]
    threats = behind & suit_mask(table.led) or behind & suit_mask(table.trump)
    bidders = rules.side[table.bidder]
    is_ours = (rules.side[table.winning_seat] == bidders) == (
        rules.side[seat] == bidders
    ) and not threats & beats
    if not legal & beats or (is_ours and legal & ~beats):
        return _spare(legal & ~beats, out)
    safe = legal & beats & tops(threats)
    return lowest(safe) if safe else highest(legal & beats)
