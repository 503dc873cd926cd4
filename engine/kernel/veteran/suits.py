"""Picks suits out of a hand by their length."""

from __future__ import annotations

from engine.kernel.bits import ALL_SPADES, Hand, Mask, count, suit_mask
from engine.kernel.compiler import inner


@inner
def suits_of(cards: Mask) -> Mask:
    """Every card of each suit that is present."""
    cards |= cards >> 12
    return ((cards | cards >> 4 | cards >> 8) & 0xF) * ALL_SPADES


@inner
def tops(cards: Mask) -> Mask:
    """The cards that none of these outranks in its suit."""
    lower = cards >> 4 | cards >> 8
    return ~(lower | lower >> 8 | lower >> 16)


@inner
def no_longer_than(hand: Hand, length: int, ignored: Mask) -> Mask:
    suits = 0
    for suit in range(4):
        suits |= suit_mask(suit) * (count(hand, suit_mask(suit) & ~ignored) <= length)
    return suits


@inner
def _by_length(hand: Hand, cards: Mask, sign: int) -> Mask:
    best, most = 0, -99
    for suit in range(4):
        these = cards & suit_mask(suit)
        length = sign * count(hand, suit_mask(suit)) if these else -99
        best = these if length > most else best | these * (length == most)
        most = max(most, length)
    return best


@inner
def from_longest(hand: Hand, cards: Mask) -> Mask:
    """Those of these cards whose suit is longest in the hand."""
    return _by_length(hand, cards, 1)


@inner
def from_shortest(hand: Hand, cards: Mask) -> Mask:
    return _by_length(hand, cards, -1)
