"""Cards as bits.

A card is `4 * rank + suit`, with ranks 9 J Q K 10 A from 0 up and suits ♠ ♥ ♦ ♣. A *mask* is a set of
cards. A *hand* is four masks: the cards held at least once, twice, three times and four times.
"""

from __future__ import annotations

from typing import Any, TypeAlias

from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros

from engine.kernel.compiler import inner

Mask: TypeAlias = int
Hand: TypeAlias = tuple[int, int, int, int]

NINES, JACKS, QUEENS, KINGS, TENS, ACES = (0xF << 4 * rank for rank in range(6))
ALL_SPADES = 0x111111
ALL_CARDS = 0xFFFFFF
COUNTERS = KINGS | TENS | ACES
SPADES, HEARTS, DIAMONDS, CLUBS, NO_TRUMP = range(5)
QUEEN_OF_SPADES, JACK_OF_DIAMONDS = QUEENS & ALL_SPADES, JACKS & ALL_SPADES << DIAMONDS


@inner
def suit_of(card: int) -> int:
    return card & 3


@inner
def suit_mask(suit: int) -> Mask:
    return ALL_SPADES << suit


@inner
def above(card: int) -> Mask:
    """The higher cards of the same suit."""
    return (ALL_SPADES << card + 4) & ALL_CARDS


@inner
def first(cards: Mask) -> int:
    """The lowest card; within a rank, the first in the order ♠ ♥ ♦ ♣."""
    card: int = trailing_zeros(cards)
    return card


@inner
def lowest(cards: Mask) -> Mask:
    """The cards of the lowest rank present."""
    return cards & 0xF << (first(cards) & 60)


@inner
def highest(cards: Mask) -> Mask:
    """The cards of the highest rank present."""
    top: int = 63 - leading_zeros(cards)
    return cards & 0xF << (top & 60)


@inner
def suits_in(cards: Mask) -> int:
    """A bit for each suit that is present."""
    cards |= cards >> 12
    return (cards | cards >> 4 | cards >> 8) & 0xF


@inner
def or_else(cards: Mask, others: Mask) -> Mask:
    return cards if cards else others


@inner
def size(cards: Mask) -> int:
    count = 0
    while cards:  # LLVM turns this loop into one instruction
        cards &= cards - 1
        count += 1
    return count


@inner
def no_cards() -> Hand:
    return 0, 0, 0, 0


@inner
def add(hand: Hand, cards: Mask) -> Hand:
    """One more copy of each card."""
    return hand[0] | cards, hand[1] | hand[0] & cards, hand[2] | hand[1] & cards, hand[3] | hand[2] & cards


@inner
def remove(hand: Hand, cards: Mask) -> Hand:
    """One copy fewer of each card that is held."""
    rest = ~cards
    return hand[0] & rest | hand[1], hand[1] & rest | hand[2], hand[2] & rest | hand[3], hand[3] & rest


@inner
def plus(hand: Hand, other: Hand) -> Hand:
    hand = add(add(hand, other[0]), other[1])
    return add(add(hand, other[2]), other[3]) if other[2] else hand


@inner
def minus(hand: Hand, other: Hand) -> Hand:
    hand = remove(remove(hand, other[0]), other[1])
    return remove(remove(hand, other[2]), other[3]) if other[2] else hand


@inner
def union(hand: Hand, other: Hand) -> Hand:
    """The fewest cards that hold both."""
    return hand[0] | other[0], hand[1] | other[1], hand[2] | other[2], hand[3] | other[3]


@inner
def within(hand: Hand, cards: Mask) -> Hand:
    return hand[0] & cards, hand[1] & cards, hand[2] & cards, hand[3] & cards


@inner
def beyond(hand: Hand, other: Hand) -> Mask:
    """The cards of which the hand has more copies than the other."""
    return hand[0] & ~other[0] | hand[1] & ~other[1] | hand[2] & ~other[2] | hand[3] & ~other[3]


@inner
def count(hand: Hand, cards: Mask) -> int:
    """How many of these cards are held, twins included."""
    return size(hand[0] & cards) + size(hand[1] & cards) + size(hand[2] & cards) + size(hand[3] & cards)


@inner
def copies_in(hand: Hand, suit: int) -> int:
    """The copies of each card of a suit, counted in the four bits from that card's up."""
    cards = suit_mask(suit)
    return (hand[0] & cards) + (hand[1] & cards) + (hand[2] & cards) + (hand[3] & cards)


@inner
def sets_of(hand: Hand, cards: Mask) -> int:
    """How many times over the hand holds all of these cards."""
    return (
        (hand[0] & cards == cards)
        + (hand[1] & cards == cards)
        + (hand[2] & cards == cards)
        + (hand[3] & cards == cards)
    )


@inner
def times(cards: Mask, sets: int) -> Hand:
    return cards * (sets > 0), cards * (sets > 1), cards * (sets > 2), cards * (sets > 3)


@inner
def load(hands: Any, row: int) -> Hand:
    return hands[row, 0], hands[row, 1], hands[row, 2], hands[row, 3]


@inner
def store(hands: Any, row: int, hand: Hand) -> None:
    hands[row, 0], hands[row, 1], hands[row, 2], hands[row, 3] = hand


@inner
def take_out(hands: Any, row: int, cards: Mask) -> None:
    """`remove`, in place, and quicker with a single pack, which never has a third copy."""
    once, twice, thrice = hands[row, 0], hands[row, 1], hands[row, 2]
    hands[row, 0], hands[row, 1] = once & ~cards | twice, twice & ~cards | thrice
    if thrice:
        hands[row, 2] = thrice & ~cards | hands[row, 3]
        hands[row, 3] &= ~cards


@inner
def put_in(hands: Any, row: int, cards: Mask) -> None:
    """`add`, in place."""
    twice = hands[row, 1] & cards
    if twice:
        hands[row, 3] |= hands[row, 2] & cards
        hands[row, 2] |= twice
    hands[row, 1] |= hands[row, 0] & cards
    hands[row, 0] |= cards
