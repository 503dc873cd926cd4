"""A hand's meld, item by item."""

from __future__ import annotations

from dataclasses import dataclass, replace

from engine.basics.cards import SUITS, Cards, Suit
from engine.kernel.meld import best_combinations, count_meld, one_meld
from engine.rules.encoding import SLOT_MELDS, from_hand, kernel_rules, slot_cards, to_hand, to_suit
from engine.rules.games import COMBINATIONS, Rules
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
    if any(counts := best_combinations(held, suit, packed)[1:]):
        melds = _combined(melds, *counts, total, rules)
    return HandMeld(total, from_hand(shown), tuple(melds))


def _combined(melds: list[Meld], roundhouses: int, married: int, total: int, rules: Rules) -> list[Meld]:
    """The combinations, and then what they leave of the other melds."""
    listed = []
    if married:
        run = Cards(melds[0].cards).distinct()
        cards = Cards([*run, *(card for card in run if card[0] in "KQ")] * married)
        listed.append(
            Meld("run_and_marriage", married, cards, rules.meld_figures("run_and_marriage")[married - 1])
        )
    for each in melds:
        taken = roundhouses * (each.kind in COMBINATIONS["roundhouse"])
        taken += married * (each.kind in COMBINATIONS["run_and_marriage"])
        if not taken:
            listed.append(each)
        elif (sets := each.sets - taken) > 0:
            cards = Cards([*each.cards.distinct()] * sets)
            listed.append(Meld(each.kind, sets, cards, rules.meld_figures(each.kind)[sets - 1]))
    if not roundhouses:
        return listed
    cards = Cards([rank + suit for rank in "KQ" for suit in SUITS] * roundhouses)
    roundhouse = Meld("roundhouse", roundhouses, cards, rules.meld_figures("roundhouse")[roundhouses - 1])
    # The run, which comes first, gives up the royal marriage that it shares with the roundhouse.
    if shared := roundhouse.points + sum(each.points for each in listed) - total:
        listed[0] = replace(listed[0], points=listed[0].points - shared)
    return [roundhouse, *listed]


def meld_points(hand: Cards, trump: Suit | None, rules: Rules) -> int:
    return count_meld(to_hand(hand), to_suit(trump), kernel_rules(rules))[0]


def meld_shown(hand: Cards, trump: Suit | None, rules: Rules) -> Cards:
    return from_hand(count_meld(to_hand(hand), to_suit(trump), kernel_rules(rules))[1])


def single_melds(trump: Suit) -> list[tuple[str, Cards]]:
    """Each kind of meld that this trump allows, with the cards of one set. A marriage comes once a suit."""
    return [(kind, cards) for slot, kind in enumerate(SLOT_MELDS) if (cards := slot_cards(slot, trump))]
