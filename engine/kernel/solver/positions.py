"""Remembers bounds on the positions between tricks. Keys are kept whole, so no two are ever confused."""

from __future__ import annotations

import numpy as np

from engine.kernel.compiler import inner
from engine.kernel.solver.memory import DIGIT, NO_CARD, Search, Slot, Slots, Turn

_OWNER_BITS = 10
_MIXER = 0x2545F4914F6CDD1D

# By a figure of `Search.owners`, or the sum of two: a bit for the seat that has all the copies, if one has.
_SOLE_OWNER = np.zeros(2 << _OWNER_BITS, np.int8)
_SOLE_OWNER[np.outer((1, 2, 3, 4), DIGIT)] = (1, 2, 4, 8)


@inner
def write_key(search: Search, turn: Turn) -> None:
    """Who holds what, by relative rank.

    Among ranks of equal points, a card moves up into the place of one that was played, and a sequence
    in one hand counts as twins.
    """
    for suit in range(4):
        key = in_place = place_top = 0
        place = 6
        for rank in range(5, -1, -1):
            owners, top = search.owners[4 * rank + suit], search.top_equal[rank]
            if owners:
                one_hand = _SOLE_OWNER[owners] & _SOLE_OWNER[in_place] & _SOLE_OWNER[in_place + owners]
                if one_hand and top == place_top:
                    in_place += owners
                else:
                    place, in_place, place_top = min(place - 1, top), owners, top
                key += owners << _OWNER_BITS * place
        turn.key[suit] = key


@inner
def holds(slot: Slot, search: Search, turn: Turn) -> bool:
    differs = (slot.search ^ search.searches) | (slot.leader ^ turn.seat)
    for suit in range(4):
        differs |= slot.key[suit] ^ turn.key[suit]
    same: bool = differs == 0
    return same


@inner
def slot_for(search: Search, slots: Slots, turn: Turn) -> Slot:
    """Of the position's two slots, the one that holds it, or else the one that is less of a loss."""
    mixed = turn.seat
    for suit in range(4):
        mixed = (mixed ^ turn.key[suit]) * _MIXER
        mixed ^= mixed >> 32
    place = mixed * _MIXER >> 32 & len(slots) - 1
    one, other = slots[place], slots[place ^ 1]
    if one.search != search.searches or holds(one, search, turn):
        return one
    if other.search != search.searches or holds(other, search, turn):
        return other
    return one if one.tricks_left <= other.tricks_left else other


@inner
def remember(search: Search, slots: Slots, turn: Turn, target: int) -> None:
    """Keep the bound that the turn's finished search has proved."""
    slot = slot_for(search, slots, turn)
    if not holds(slot, search, turn):
        for suit in range(4):
            slot.key[suit] = turn.key[suit]
        slot.search, slot.leader, slot.tricks_left = search.searches, turn.seat, turn.tricks_left
        slot.at_least, slot.at_most, slot.lead = 0, turn.at_stake, NO_CARD
    reached = turn.best >= target
    if reached:
        slot.at_least = turn.best - turn.taken
    else:
        slot.at_most = turn.best - turn.taken
    if reached == search.ours[turn.seat]:
        slot.lead = turn.best_card
