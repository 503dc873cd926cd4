"""Cards, suits and seats. A card is two letters, rank then suit: `AS`, `TH`, `9D`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import TypeAlias

Card: TypeAlias = str
Suit: TypeAlias = str
Seat: TypeAlias = str
Side: TypeAlias = str

SPADES, HEARTS, DIAMONDS, CLUBS = SUITS = ("S", "H", "D", "C")
RANKS = ("A", "T", "K", "Q", "J", "9")
FACES: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)

SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
RANK_NAMES = {"A": "ace", "T": "ten", "K": "king", "Q": "queen", "J": "jack", "9": "nine"}
SEAT_NAMES = {"N": "North", "E": "East", "S": "South", "W": "West"}

_PLACE = {card: place for place, card in enumerate(FACES)}


class Cards(tuple[Card, ...]):
    """A multiset of cards, always sorted ♠ ♥ ♦ ♣ and high to low.

    >>> Cards(["9H", "AS", "AS"]).without(["AS"])
    Cards('AS 9H')
    """

    __slots__ = ()

    def __new__(cls, cards: Iterable[Card] | str = ()) -> Cards:
        """Take cards in the output notation; `parse` reads what people type."""
        listed = cards.split() if isinstance(cards, str) else cards
        return super().__new__(cls, sorted(listed, key=_PLACE.__getitem__))

    def __str__(self) -> str:
        return " ".join(self)

    def __repr__(self) -> str:
        return f"Cards({str(self)!r})"

    def plus(self, cards: Iterable[Card]) -> Cards:
        return Cards((*self, *cards))

    def without(self, cards: Iterable[Card]) -> Cards:
        """Drop one copy for each card given. Cards that are not here are ignored."""
        kept = list(self)
        for card in cards:
            if card in kept:
                kept.remove(card)
        return Cards(kept)

    def union(self, cards: Iterable[Card]) -> Cards:
        """The fewest cards that hold both these and those."""
        return Cards((Counter(self) | Counter(cards)).elements())

    def holds(self, cards: Iterable[Card]) -> bool:
        return not Cards(cards).without(self)

    def of_suit(self, suit: Suit) -> Cards:
        return Cards(card for card in self if card[1] == suit)

    def distinct(self) -> Cards:
        return Cards(set(self))


def label(card: Card) -> str:
    """A card as players write it: `10♠`."""
    return card[0].replace("T", "10") + SUIT_SIGNS[card[1]]


def labels(cards: Iterable[Card]) -> str:
    return " ".join(map(label, cards))


def spoken(card: Card) -> str:
    """A card as players say it: `ten of spades`."""
    return f"{RANK_NAMES[card[0]]} of {SUIT_NAMES[card[1]]}"
