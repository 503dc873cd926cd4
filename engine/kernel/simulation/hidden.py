"""Deals the hidden cards so that every known fact holds, with no bias among the deals that are left.

The cards are split into small groups. Counting, for each group, the ways in which the later groups can
fill the hands lets a deal be drawn group by group with the exact odds. Voids, hand sizes, marriages and
pinochles are thereby built in; a deal with a run or an around that was not shown is drawn again.
"""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np

from engine.kernel.bits import (
    Hand,
    Mask,
    count,
    first,
    load,
    minus,
    no_cards,
    plus,
    store,
    times,
    union,
    within,
)
from engine.kernel.compiler import inner, long_entry, routine
from engine.kernel.dealing import roll
from engine.kernel.layout import KernelRules, Table
from engine.kernel.meld import count_meld

HOLDERS = 4  # the other seats, and the widow, the buried cards or the stock
# The third holder gets what the others leave. There is a fourth only where four players have a widow.
_COUNTED, _MOST_IN_FOURTH = (0, 1, 3), 4
FACE_DOWN, NO_HOLDER, ANY_MELD = 4, -1, -1
MOST_GROUPS = 24
_MOST_SPLITS = 4400  # four copies of three cards among three holders, and the smaller groups
_MOST_CARDS = 25

Hidden: TypeAlias = Any
Shares: TypeAlias = tuple[Hand, Hand, Hand, Hand]
Room: TypeAlias = tuple[int, int, int]  # in the first, second and fourth holders

HIDDEN_CARDS = np.dtype(
    [
        ("holder", np.int64, HOLDERS),  # a seat, FACE_DOWN or NO_HOLDER
        ("room", np.int64, HOLDERS),  # how many of the unseen cards each gets
        ("located", np.int64, (HOLDERS, 4)),  # what each is known to have held, the played cards included
        ("meld", np.int64, HOLDERS),  # what that holding must come to, or ANY_MELD
        ("trump", np.int64),
        ("unseen", np.int64, (1, 4)),
        ("odds", np.float64, (HOLDERS, 24, 5)),  # by card and number of copies; 0 where it cannot be
        ("widow_left", np.int64, 24),  # by card: copies seen in the widow that have not shown since
        ("may_have_widow", np.int64, HOLDERS),  # 1 for the bidder and the buried cards, which share those
        ("groups", np.int64),
        ("group", np.int64, MOST_GROUPS),
        ("ends_rank", np.int64, MOST_GROUPS),  # whether an around could have been completed
        # Filled in by `count_deals`. A split shares one group's cards among the holders.
        ("first_split", np.int64, MOST_GROUPS + 1),
        ("split", np.int64, (3, _MOST_SPLITS, 4)),  # the shares of all but the third holder
        ("split_size", np.int64, (3, _MOST_SPLITS)),
        ("split_odds", np.float64, _MOST_SPLITS),
        ("opening_odds", np.float64, _MOST_SPLITS),  # a running total over the first group's splits
        # By the room left in the fourth holder, the group, and the room left in the first and the second.
        ("ways", np.float64, (_MOST_IN_FOURTH + 1, MOST_GROUPS + 1, _MOST_CARDS, _MOST_CARDS)),
    ]
)


@routine
def _melds_no_more(hidden: Hidden, holder: int, share: Hand, rules: KernelRules) -> bool:
    if hidden.meld[holder] == ANY_MELD:
        return True
    return bool(
        count_meld(plus(load(hidden.located, holder), share), hidden.trump, rules)[0] == hidden.meld[holder]
    )


@inner
def _shares(pool: Hand, one: Hand, two: Hand, four: Hand) -> Shares:
    return one, two, minus(minus(minus(pool, one), two), four), four


@inner
def _split_numbered(hidden: Hidden, cards: Mask, number: int) -> tuple[Hand, Hand, Hand, float]:
    """Reads the number as three digits for each card: the copies for the first, second and fourth holders."""
    unseen, one, two, four, odds = load(hidden.unseen, 0), no_cards(), no_cards(), no_cards(), 1.0
    while cards:
        card = first(cards)
        cards &= cards - 1
        copies = count(unseen, 1 << card)
        to_one, to_two = number % (copies + 1), number // (copies + 1) % (copies + 1)
        number //= (copies + 1) * (copies + 1)
        number, to_four = divmod(number, min(copies, hidden.room[3]) + 1)
        to_three, may = copies - to_one - to_two - to_four, hidden.may_have_widow
        with_widow = may[0] * to_one + may[1] * to_two + may[2] * to_three + may[3] * to_four
        if to_three < 0 or with_widow < hidden.widow_left[card]:
            return one, two, four, 0.0
        odds *= hidden.odds[0, card, to_one] * hidden.odds[1, card, to_two]
        odds *= hidden.odds[2, card, to_three] * hidden.odds[3, card, to_four]
        one, two = plus(one, times(1 << card, to_one)), plus(two, times(1 << card, to_two))
        four = plus(four, times(1 << card, to_four))
    return one, two, four, odds


@inner
def _list_splits(hidden: Hidden, rules: KernelRules, cards: Mask, row: int) -> int:
    pool, numbers, rest = within(load(hidden.unseen, 0), cards), 1, cards
    while rest:
        copies = count(pool, rest & -rest)
        numbers *= (copies + 1) ** 2 * (min(copies, hidden.room[3]) + 1)
        rest &= rest - 1
    for number in range(numbers):
        one, two, four, odds = _split_numbered(hidden, cards, number)
        shares = _shares(pool, one, two, four)
        for holder in range(HOLDERS):
            if odds and not _melds_no_more(hidden, holder, shares[holder], rules):
                odds = 0.0
        if odds:
            for place in range(3):
                store(hidden.split[place], row, shares[_COUNTED[place]])
                hidden.split_size[place, row] = count(shares[_COUNTED[place]], cards)
            hidden.split_odds[row] = odds
            row += 1
    return row


@inner
def _room_after(hidden: Hidden, row: int, room: Room) -> Room:
    sizes = hidden.split_size
    return room[0] - sizes[0, row], room[1] - sizes[1, row], room[2] - sizes[2, row]


@inner
def _odds_of(hidden: Hidden, group: int, row: int, room: Room) -> float:
    """The weight of all the deals that go on from here with this split."""
    one, two, four = _room_after(hidden, row, room)
    if one < 0 or two < 0 or four < 0:
        return 0.0
    return float(hidden.split_odds[row] * hidden.ways[four, group + 1, one, two])


@long_entry
def count_deals(hidden: Hidden, rules: KernelRules) -> float:
    """Get ready to draw. Returns the weight of all the deals, which is 0 if none fits."""
    for group in range(hidden.groups):
        hidden.first_split[group + 1] = _list_splits(
            hidden, rules, hidden.group[group], hidden.first_split[group]
        )
    hidden.ways[0, hidden.groups, 0, 0] = 1.0
    for group in range(hidden.groups - 1, 0, -1):
        for row in range(hidden.first_split[group], hidden.first_split[group + 1]):
            for four in range(hidden.room[3] + 1):
                for one in range(hidden.room[0] + 1):
                    for two in range(hidden.room[1] + 1):
                        hidden.ways[four, group, one, two] += _odds_of(hidden, group, row, (one, two, four))
    total = 0.0
    for row in range(hidden.first_split[1]):
        total += _odds_of(hidden, 0, row, (hidden.room[0], hidden.room[1], hidden.room[3]))
        hidden.opening_odds[row] = total
    return total


@inner
def chance(table: Table) -> float:
    """A fraction strictly between 0 and 1."""
    return (roll(table, 1 << 30) + 0.5) / (1 << 30)


@inner
def _draw_split(hidden: Hidden, table: Table, group: int, room: Room) -> int:
    low, high = int(hidden.first_split[group]), hidden.first_split[group + 1] - 1
    if group == 0:  # the largest group, so it is worth bisecting
        mark = chance(table) * hidden.opening_odds[high]
        while low < high:
            middle = (low + high) // 2
            low, high = (middle + 1, high) if hidden.opening_odds[middle] < mark else (low, middle)
        return low
    mark = chance(table) * hidden.ways[room[2], group, room[0], room[1]]
    for row in range(low, high + 1):
        odds = _odds_of(hidden, group, row, room)
        low, mark = row if odds else low, mark - odds
        if mark < 0:
            break
    return low


@routine
def draw_hidden(hidden: Hidden, table: Table, rules: KernelRules) -> tuple[bool, Shares]:
    """One try, with the table's dice: whether it fits, and each holder's share of the unseen cards."""
    one, two, four, dealt = no_cards(), no_cards(), no_cards(), 0
    room, shares = (hidden.room[0], hidden.room[1], hidden.room[3]), (one, one, one, one)
    for group in range(hidden.groups):
        row = _draw_split(hidden, table, group, room)
        one, two = union(one, load(hidden.split[0], row)), union(two, load(hidden.split[1], row))
        four, room = union(four, load(hidden.split[2], row)), _room_after(hidden, row, room)
        dealt |= hidden.group[group]
        if hidden.ends_rank[group]:
            shares = _shares(within(load(hidden.unseen, 0), dealt), one, two, four)
            for holder in range(HOLDERS):
                if not _melds_no_more(hidden, holder, shares[holder], rules):
                    return False, shares
    return True, shares
