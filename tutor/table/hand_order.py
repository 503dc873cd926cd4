"""The order in which a hand is held: trump first, and red and black suits by turns."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise, permutations

from engine import View
from engine.basics.cards import Card, Suit

_USUAL: tuple[Suit, ...] = ("S", "H", "C", "D")
_RED = ("H", "D")


@cache
def suit_order(held: frozenset[str] | str, trump: Suit | None) -> Sequence[Suit]:
    """Of the suits held. Two of one colour lie together only where nothing else will do."""
    orders = permutations(suit for suit in _USUAL if suit in held)
    return min(
        (order for order in orders if trump not in order[1:]),
        key=lambda order: sum((one in _RED) == (other in _RED) for one, other in pairwise(order)),
    )


def as_held(cards: Iterable[Card], view: View) -> list[Card]:
    """Some of the seat's cards. Those that it has played still count, so no suit moves once play has begun."""
    suits = {card[1] for card in (*view.hand, *view.played_by(view.seat))}
    order = "".join(suit_order(frozenset(suits if view.rules.has_auction else _USUAL), view.trump))
    return sorted(cards, key=lambda card: order.index(card[1]))
