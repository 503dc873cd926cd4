"""Picks suits out of a hand by their length."""

from __future__ import annotations

from engine.kernel.bits import ALL_SPADES, Hand, Mask, size, suit_mask
from engine.kernel.compiler import inner


@inner
def held(hand: Hand, cards: Mask) -> int:
    """`count`, with two masks to a word."""
    both = cards | cards << 24
    return size((hand[0] | hand[1] << 24) & both) + size((hand[2] | hand[3] << 24) & both)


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
        suits |= suit_mask(suit) * (held(hand, suit_mask(suit) & ~ignored) <= length)
    return suits


@inner
def _rank(hand: Hand, cards: Mask, suit: int, sign: int) -> int:
    return (64 + sign * held(hand, suit_mask(suit))) * (cards & suit_mask(suit) != 0)


@inner
def _by_length(hand: Hand, cards: Mask, sign: int) -> Mask:
    spades, hearts = _rank(hand, cards, 0, sign), _rank(hand, cards, 1, sign)
    diamonds, clubs = _rank(hand, cards, 2, sign), _rank(hand, cards, 3, sign)
    most = max(spades, hearts, diamonds, clubs)
    best = (spades == most) + 2 * (hearts == most) + 4 * (diamonds == most) + 8 * (clubs == most)
    return cards & best * ALL_SPADES


@inner
def from_longest(hand: Hand, cards: Mask) -> Mask:
    """Those of these cards whose suit is longest in the hand."""
    return _by_length(hand, cards, 1)


@inner
def from_shortest(hand: Hand, cards: Mask) -> Mask:
    return _by_length(hand, cards, -1)


@inner
def longer_than(hand: Hand, other: Hand) -> Mask:
    """The suits in which the hand has more cards than the other."""
    suits = 0
    for suit in range(4):
        suits |= suit_mask(suit) * (held(hand, suit_mask(suit)) > held(other, suit_mask(suit)))
    return suits
