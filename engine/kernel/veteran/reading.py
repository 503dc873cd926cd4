"""What an attentive player works out from the meld, the passes and the cards played."""

from __future__ import annotations

from engine.kernel.bid_rounds import side_meld
from engine.kernel.bits import (
    ALL_CARDS,
    COUNTERS,
    Hand,
    Mask,
    first,
    load,
    lowest,
    within,
)
from engine.kernel.compiler import entry, inner
from engine.kernel.layout import PLAYED, RETURNED, KernelRules, Table
from engine.kernel.veteran.principles import Principle, uses
from engine.kernel.veteran.suits import suits_of


@inner
def _together(one: Hand, other: Hand) -> Hand:
    """`plus`, in fewer steps."""
    return (
        one[0] | other[0],
        one[1] | other[1] | one[0] & other[0],
        one[2] | other[2] | one[1] & other[0] | one[0] & other[1],
        one[3] | other[3] | one[2] & other[0] | one[1] & other[1] | one[0] & other[2],
    )


@inner
def unplaced(table: Table, rules: KernelRules) -> Hand:
    """The cards that the seat to act does not hold, has not seen go, and cannot place with its partner."""
    seat, pack = table.to_act, rules.pack[0, 0]
    located = _together(load(table.hands, seat), load(table.piles, PLAYED))
    if rules.seats == 4:
        located = _together(located, load(table.placed, rules.partner[seat]))
    if rules.widow_size:
        located = _together(located, within(load(table.piles, RETURNED), ALL_CARDS * (seat == table.bidder)))
    if rules.pack[0, 2]:
        return pack & ~located[3], pack & ~located[2], pack & ~located[1], pack & ~located[0]
    return pack & ~located[1], pack & ~located[0], 0, 0


@entry
def cards_out(table: Table, rules: KernelRules) -> Hand:
    return unplaced(table, rules)


@inner
def ruffed_by(may_hold: Mask, trumps: Mask) -> Mask:
    """The suits that a player who may hold only these cards would trump."""
    return ALL_CARDS & ~suits_of(may_hold) if may_hold & trumps else 0


@inner
def opponents_may_hold(table: Table, rules: KernelRules, out: Mask) -> tuple[Mask, Mask]:
    """Of the cards that are out, those that the seats on the left and on the right have not denied."""
    seat = table.to_act
    return out & ~table.lacks[rules.left[seat]], out & ~table.lacks[seat - 1 if seat else rules.seats - 1]


@entry
def points_to_decide(table: Table, rules: KernelRules) -> int:
    """The trick points that the side of the seat to act still needs, to make the contract or to set it."""
    bidders = rules.side[table.bidder]
    wanted = max(table.bid - side_meld(table, rules, table.bidder), rules.min_trick_points)
    if rules.side[table.to_act] == bidders:
        return int(wanted - table.points[bidders])
    taken = table.points[0] + table.points[1] + table.points[2] - table.points[bidders]
    return int(rules.all_trick_points - wanted + 1 - taken)


@inner
def counters_that_decide(table: Table, rules: KernelRules, cards: Mask, off: int) -> Mask:
    """The lowest of these counters, if adding it to a trick that is won would make or set the contract."""
    if not (cards & COUNTERS and table.bid and uses(off, Principle.COUNT_TO_THE_CONTRACT)):
        return 0
    counters = lowest(cards & COUNTERS)
    short = points_to_decide(table, rules) - table.on_table
    return counters if 0 < short <= rules.card_points[first(counters)] else 0
