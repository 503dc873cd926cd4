"""Remembers bounds on the positions between tricks. Keys are kept whole, so no two are ever confused.

Positions of one shape share a bucket. Ranks are relative: a slot says who holds the top rank that is left in
a half, and the second, where these are relevant. The shape then tells who holds the third.
"""

from __future__ import annotations

import numpy as np

from engine.kernel.bits import ACES, JACKS, QUEENS, TENS, Mask, first, suit_mask
from engine.kernel.compiler import inner
from engine.kernel.solver.memory import NO_CARD, UNSETTLED, WAYS, Search, Slot, Store, Turn
from engine.kernel.solver.relevance import tops

_MIXER = 0x2545F4914F6CDD1D
# A tag is the tricks left and a hash, or 0 for an empty slot. Four are compared at once, in one word.
_HASH_BITS, _WHOLE_TAG, _EACH_TAG = 10, 0x7FFF, 0x0001_0001_0001_0001

# By a set of halves, with a bit for each: their bytes in `Search.owners`, and their cards.
_IS_IN = np.arange(256)[:, None] >> np.arange(8) & 1
_BYTES = (_IS_IN * (255 << 8 * np.arange(8))).sum(axis=1)
_CARDS = (_IS_IN * (0x111 << np.array([0, 1, 2, 3, 12, 13, 14, 15]))).sum(axis=1)


@inner
def _halves(cards: Mask) -> int:
    """A bit for each half that has any of the cards."""
    cards |= cards >> 4 | cards >> 8
    return cards & 0x0F | cards >> 8 & 0xF0


@inner
def _left(search: Search) -> Mask:
    cards: Mask = search.held[0] | search.held[1] | search.held[2] | search.held[3]
    return cards


@inner
def write_key(search: Search, store: Store, turn: Turn) -> None:
    left = _left(search)
    has_high, has_middle = _BYTES[_halves(left & (QUEENS | ACES))], _BYTES[_halves(left & (JACKS | TENS))]
    low, middle, high = search.owners[0], search.owners[1], search.owners[2]
    below_high = middle | low & ~has_middle
    top, second = high | below_high & ~has_high, below_high & has_high | low & has_middle & ~has_high
    # A card cannot move up into the place of one that is worth more.
    rest = (left & search.always_relevant) << 2 | turn.seat
    turn.top, turn.second, turn.rest = top, second, rest

    # The top trump nearly always matters, so it can spread a common shape over more buckets.
    exact = _BYTES[_halves(search.always_relevant)]
    ranks = top & (exact | _BYTES[_halves(ACES & suit_mask(search.trump))]) ^ (second & exact) * _MIXER
    mixed = (search.shape[0] ^ rest * _MIXER) * _MIXER
    mixed = (mixed ^ mixed >> 32 ^ search.shape[1]) * _MIXER
    mixed = (mixed ^ mixed >> 32 ^ ranks) * _MIXER
    mixed = (mixed ^ mixed >> 32) * _MIXER
    turn.bucket = mixed >> 40 & len(store[0]) - 1
    turn.tag = turn.tricks_left << _HASH_BITS | mixed >> 29 & (1 << _HASH_BITS) - 1


@inner
def _tagged(store: Store, bucket: int, tag: int, bits: int) -> int:
    """The bucket's slots whose tags agree with this one in the given bits, as a set for `_way`."""
    found = 0
    for word in range(WAYS // 4):
        differs = (store[0][bucket, word] ^ tag * _EACH_TAG) & bits * _EACH_TAG
        found |= (~(differs + _WHOLE_TAG * _EACH_TAG) >> 15 & _EACH_TAG) << word
    return found


@inner
def _way(found: int) -> int:
    return first(found) >> 4 | (first(found) & 15) << 2


@inner
def _covers(slot: Slot, search: Search, turn: Turn) -> bool:
    differs = slot.shape[0] ^ search.shape[0] | slot.shape[1] ^ search.shape[1] | slot.rest ^ turn.rest
    differs |= (slot.top ^ turn.top) & _BYTES[slot.top_halves]
    differs |= (slot.second ^ turn.second) & _BYTES[slot.second_halves]
    covers: bool = differs == 0
    return covers


@inner
def recall(search: Search, store: Store, turn: Turn) -> int:
    """A bound that settles the turn, with its relevant ranks. Or else UNSETTLED, and perhaps a hint."""
    ways, hint = _tagged(store, turn.bucket, turn.tag, _WHOLE_TAG), NO_CARD
    while ways:
        slot = store[1][_way(ways), turn.bucket]
        ways &= ways - 1
        reached = slot.at_least >= turn.target
        if _covers(slot, search, turn) & (reached | (slot.at_most < turn.target)):
            left = _left(search)
            top = tops(left)
            turn.relevant = top & _CARDS[slot.top_halves] | tops(left ^ top) & _CARDS[slot.second_halves]
            bound: int = slot.at_least if reached else slot.at_most
            return bound
        hint = hint if slot.lead == NO_CARD else slot.lead
    turn.hint = hint
    return UNSETTLED


@inner
def remember(search: Search, store: Store, turn: Turn, relevant: Mask) -> None:
    """Keep the bound that the turn's finished search has proved."""
    left = _left(search)
    top = tops(left)
    slot = _slot_for(search, store, turn, _halves(top & relevant), _halves(tops(left ^ top) & relevant))
    if turn.best >= turn.target:
        slot.at_least, slot.lead = max(slot.at_least, turn.best), turn.card
    else:
        slot.at_most = min(slot.at_most, turn.best)


@inner
def _slot_for(search: Search, store: Store, turn: Turn, top_halves: int, second_halves: int) -> Slot:
    """The slot for just these positions. A new one replaces one of those with the fewest tricks left."""
    ways = _tagged(store, turn.bucket, turn.tag, _WHOLE_TAG)
    while ways:
        slot = store[1][_way(ways), turn.bucket]
        ways &= ways - 1
        if (
            (slot.top_halves == top_halves)
            & (slot.second_halves == second_halves)
            & _covers(slot, search, turn)
        ):
            return slot

    tricks = 0
    while not ways:
        ways = _tagged(store, turn.bucket, tricks << _HASH_BITS, _WHOLE_TAG >> _HASH_BITS << _HASH_BITS)
        tricks += 1 if tricks else 2
    later = ways & -1 << (search.nodes & 63)  # so that it is not always the same one
    way = _way(later if later and tricks > 2 else ways)
    tags, shift = store[0][turn.bucket], 16 * (way & 3)
    tags[way >> 2] = tags[way >> 2] & ~(_WHOLE_TAG << shift) | turn.tag << shift
    slot = store[1][way, turn.bucket]
    slot.shape[0], slot.shape[1] = search.shape[0], search.shape[1]
    slot.top, slot.second, slot.rest = turn.top, turn.second, turn.rest
    slot.top_halves, slot.second_halves = top_halves, second_halves
    slot.at_least, slot.at_most, slot.lead = 0, turn.at_stake, NO_CARD
    return slot
