"""Reads cards and checks them against the pack that the rules use."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import TypeAlias

from engine.basics.cards import FACES, Card, Cards, label
from engine.errors import NotationError
from engine.rules.games import PRESETS, Rules
from engine.rules.house_rules import RulesLike, make_rules
from engine.text.notation import read_card, read_cards

CardsLike: TypeAlias = str | Iterable[Card]

_FACES = frozenset(FACES)


def in_order(cards: CardsLike, rules: Rules) -> tuple[Card, ...]:
    """The cards in the order given, if the pack can supply them all."""
    if isinstance(cards, str):
        listed = read_cards(cards)
    else:
        listed = tuple(card if card in _FACES else read_card(str(card)) for card in cards)
    check_copies(listed, rules)
    return listed


def check_copies(cards: Iterable[Card], rules: Rules) -> None:
    for card, copies in Counter(cards).items():
        if card[0] == "9" and rules.copies == 4:
            raise NotationError(f"{label(card)} is not in the double-deck pack, which has no nines.")
        if copies > rules.copies:
            raise NotationError(
                f"{label(card)} appears {copies} times, but the pack has only {rules.copies}."
            )


def parse(cards: CardsLike, rules: RulesLike = "partnership") -> Cards:
    """Read any number of cards, in any notation.

    >>> parse("♠AKQ ♥10 9")
    Cards('AS KS QS TH 9H')
    """
    return Cards(in_order(cards, make_rules(rules)))


def whole_hand(cards: CardsLike, rules: Rules) -> Cards:
    """Read a hand as it was dealt."""
    hand = parse(cards, rules)
    if len(hand) != rules.hand_size:
        found = {0: "no cards", 1: "1 card"}.get(len(hand), f"{len(hand)} cards")
        gap = len(hand) - rules.hand_size
        other, here = (
            other_game_for(hand, rules),
            " under these rules" * (rules.widow != PRESETS[rules.base].widow),
        )
        raise NotationError(
            f"Found {found}, but a {rules.base} hand has {rules.hand_size}{here}: "
            f"{abs(gap)} too {'many' if gap > 0 else 'few'}." + (f" It would fit {other}." if other else "")
        )
    return hand


def other_game_for(cards: Cards, rules: Rules) -> str | None:
    """The game in which these cards would be a whole hand, if they are not one under these rules."""
    game = game_for(cards)
    return game if len(cards) != rules.hand_size and game != rules.base else None


def game_for(cards: Cards) -> str | None:
    """The first game in which these cards are a whole hand."""
    fitting = (
        name for name, rules in PRESETS.items() if len(cards) == rules.hand_size and rules.pack.holds(cards)
    )
    return next(fitting, None)
