"""Cards, the pack, and Standard's way of breaking ties."""

from collections.abc import Collection, Iterable
from typing import Any

Rules = dict[str, Any]

SUITS = "SHDC"
RANKS = "ATKQJ9"


def rank(card: str) -> str:
    return card[0]


def suit(card: str) -> str:
    return card[1]


def height(card: str) -> int:
    """0 for a nine up to 5 for an ace."""
    return "9JQKTA".index(rank(card))


def copies_in_pack(rules: Rules) -> int:
    return 4 if rules["base"] == "double-deck" else 2


def pack(rules: Rules) -> list[str]:
    ranks = "ATKQJ" if rules["base"] == "double-deck" else RANKS
    return [r + s for s in SUITS for r in ranks] * copies_in_pack(rules)


def in_order(cards: Iterable[str]) -> list[str]:
    """Spades, hearts, diamonds, clubs, each from high to low."""
    return sorted(cards, key=lambda card: (SUITS.index(suit(card)), -height(card)))


def first(cards: Iterable[str]) -> str:
    """The card that Standard takes when it is indifferent."""
    return in_order(cards)[0]


def all_highest(cards: Collection[str]) -> set[str]:
    top = max(height(card) for card in cards)
    return {card for card in cards if height(card) == top}


def all_lowest(cards: Collection[str]) -> set[str]:
    bottom = min(height(card) for card in cards)
    return {card for card in cards if height(card) == bottom}


def highest(cards: Collection[str]) -> str:
    return first(all_highest(cards))


def lowest(cards: Collection[str]) -> str:
    return first(all_lowest(cards))


def of_suit(cards: Iterable[str], wanted: str) -> list[str]:
    return [card for card in cards if suit(card) == wanted]


def side_cards(cards: Iterable[str], trump: str) -> list[str]:
    return [card for card in cards if suit(card) != trump]


def without(hand: Iterable[str], cards: Iterable[str]) -> list[str]:
    """The hand less one copy of each of these cards."""
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    return rest
