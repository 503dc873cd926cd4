"""Turns the engine's cards and rules into the kernel's numbers, and back."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np

from engine.basics.cards import FACES, RANKS, SUITS, Card, Cards, Suit
from engine.kernel import layout
from engine.kernel.bits import NO_TRUMP, Hand, Mask
from engine.kernel.layout import KernelRules, Table
from engine.rules.games import COMBINATIONS, CONVENTIONS, Rules

CARD_OF = tuple(rank + suit for rank in reversed(RANKS) for suit in SUITS)
NUMBER_OF = {card: number for number, card in enumerate(CARD_OF)}

# The meld in each of the kernel's slots.
SLOT_MELDS = (
    *("run", "royal_marriage", "marriage", "marriage", "marriage", "marriage"),
    *("aces_around", "kings_around", "queens_around", "jacks_around", "pinochle", "dix"),
)


def to_hand(cards: Iterable[Card]) -> Hand:
    once = twice = thrice = four_times = 0
    for card in cards:
        bit = 1 << NUMBER_OF[card]
        four_times |= thrice & bit
        thrice |= twice & bit
        twice |= once & bit
        once |= bit
    return once, twice, thrice, four_times


def to_mask(cards: Iterable[Card]) -> Mask:
    return to_hand(cards)[0]


@lru_cache(maxsize=4096)
def from_mask(mask: Mask) -> Cards:
    return Cards(card for card in FACES if mask >> NUMBER_OF[card] & 1)


def from_hand(hand: Iterable[int]) -> Cards:
    return Cards(card for mask in hand for card in from_mask(int(mask)))


def to_suit(suit: Suit | None) -> int:
    return NO_TRUMP if suit is None else SUITS.index(suit)


def slot_cards(slot: int, trump: Suit | None) -> Cards:
    """The cards of the single meld in a slot; none if this trump has no such meld."""
    name = SLOT_MELDS[slot]
    if name == "pinochle":
        return Cards("QS JD")
    if name.endswith("_around"):
        return Cards(name[0].upper() + suit for suit in SUITS)
    if name == "marriage":
        suit = SUITS[slot - layout.MARRIAGE]
        return Cards(() if suit == trump else ("K" + suit, "Q" + suit))
    ranks = {"run": "ATKQJ", "royal_marriage": "KQ", "dix": "9"}[name]
    return Cards(rank + trump for rank in ranks) if trump else Cards()


def new_table() -> Table:
    return np.zeros(1, layout.TABLE)[0]


@lru_cache(maxsize=256)
def kernel_rules(rules: Rules) -> KernelRules:
    packed: Any = np.zeros(1, layout.RULES)[0]
    for key in (
        *("hand_size", "widow_size", "tricks_in_hand", "pass_cards", "last_trick", "all_trick_points"),
        *("trump_needs_marriage", "min_meld", "min_trick_points", "redeal_nines", "throw_in"),
        *("unplayed_bonus", "no_marriage_meld", "round_tricks", "one_bid", *CONVENTIONS),
    ):
        packed[key] = getattr(rules, key)
    packed["seats"], packed["sides"] = len(rules.seats), len(rules.sides)
    for place, seat in enumerate(rules.seats):
        packed["side"][place] = rules.sides.index(rules.side_of(seat))
        packed["partner"][place] = rules.seats.index(rules.partner_of(seat) or seat)
        packed["left"][place] = rules.seats.index(rules.left_of(seat))
    packed["ten"], packed["min_bid"], packed["moon"] = rules.scaled(10), rules.min_bid, rules.moon
    packed["pack"] = to_hand(rules.pack)
    packed["card_points"] = [rules.card_points(card) for card in CARD_OF]
    for slot, name in enumerate(SLOT_MELDS):
        figures = rules.meld_figures(name)
        packed["meld_points"][slot, 1:] = figures
        for trump in (*SUITS, None):
            cards = to_mask(slot_cards(slot, trump)) if figures[0] else 0
            packed["meld_cards"][to_suit(trump), slot] = cards or layout.NEVER_HELD
    for name in COMBINATIONS:
        packed[name] = rules.meld_figures(name)[0]
    packed["run_extra"] = rules.meld_figures("royal_marriage")[0] if rules.run_extras else 0
    packed["beat_trump_leads"] = rules.must_beat != "never"
    packed["beat_side_leads"] = rules.must_beat in ("always", "suit")
    packed["beat_suit_after_ruff"] = rules.must_beat == "suit"
    packed["dealers_left_leads"] = rules.first_leader == "dealers-left"
    packed["set_loses_bid"] = rules.set_scores == "minus-bid"
    packed["set_pays_defenders"] = rules.set_scores == "to-defenders"
    packed["first_lead_trump"] = rules.first_lead == "trump"
    packed["save_meld"] = {
        "points": layout.SAVE_BY_POINTS,
        "trick": layout.SAVE_BY_TRICK,
        "always": layout.SAVE_ALWAYS,
    }[rules.save_meld]
    return packed
