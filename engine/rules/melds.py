"""A hand's meld, item by item."""

from __future__ import annotations

from dataclasses import dataclass

from engine.basics.cards import Cards, Suit
from engine.kernel.meld import count_meld, one_meld
from engine.rules.encoding import SLOT_MELDS, from_hand, kernel_rules, slot_cards, to_hand, to_suit
from engine.rules.games import Rules
from engine.rules.hands import CardsLike, parse
from engine.rules.house_rules import RulesLike, make_rules
from engine.text.notation import read_suit

_MULTIPLES = ("", "", "double ", "triple ", "quadruple ")


@dataclass(frozen=True)
class Meld:
    kind: str  # as in `meld_values`, such as "aces_around"
    sets: int  # 2 for a double meld
    cards: Cards
    points: int

    @property
    def name(self) -> str:
        return _MULTIPLES[self.sets] + self.kind.replace("_", " ")


@dataclass(frozen=True)
class HandMeld:
    total: int
    shown: Cards  # exactly the cards that the melds need
    melds: tuple[Meld, ...]


def meld(hand: CardsLike, trump: Suit | None, rules: RulesLike = "partnership") -> HandMeld:
    """The meld of some cards laid down all at once. With `trump` None, the meld that needs no trump.

    >>> meld("ATKQJ.KQ..", "S").total
    170
    """
    rules = make_rules(rules)
    held, packed = to_hand(parse(hand, rules)), kernel_rules(rules)
    suit = to_suit(None if trump is None else read_suit(trump))
    melds = []
    for slot, kind in enumerate(SLOT_MELDS):
        sets, points, cards = one_meld(held, suit, packed, slot)
        if sets:
            melds.append(Meld(kind, sets, from_hand(cards), points))
    total, shown = count_meld(held, suit, packed)
    return HandMeld(total, from_hand(shown), tuple(melds))


def meld_points(hand: Cards, trump: Suit | None, rules: Rules) -> int:
    return count_meld(to_hand(hand), to_suit(trump), kernel_rules(rules))[0]


def meld_shown(hand: Cards, trump: Suit | None, rules: Rules) -> Cards:
    return from_hand(count_meld(to_hand(hand), to_suit(trump), kernel_rules(rules))[1])


def single_melds(trump: Suit) -> list[tuple[str, Cards]]:
    """Each kind of meld that this trump allows, with the cards of one set. A marriage comes once a suit."""
    return [(kind, cards) for slot, kind in enumerate(SLOT_MELDS) if (cards := slot_cards(slot, trump))]
