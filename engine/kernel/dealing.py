"""Seeded dice and shuffling. A round's dice depend on its number alone, never on the thread that runs it."""

from __future__ import annotations

from typing import Any

import numpy as np

from engine.kernel.bits import ALL_CARDS, NINES, Hand, add, count, first, no_cards, store
from engine.kernel.compiler import entry, inner
from engine.kernel.layout import KernelRules, Table

# The constants of SplitMix64.
_GAMMA = np.uint64(0x9E3779B97F4A7C15)
_MIX_A, _MIX_B = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)


@inner
def _mix(state: Any) -> Any:
    state = (state ^ state >> np.uint64(30)) * _MIX_A
    state = (state ^ state >> np.uint64(27)) * _MIX_B
    return state ^ state >> np.uint64(31)


@inner
def seed_dice(table: Table, seed: int, number: int) -> None:
    table.dice = _mix(_mix(np.uint64(seed)) + np.uint64(number) * _GAMMA)


@inner
def roll(table: Table, faces: int) -> int:
    """A whole number from 0 up to, but not including, `faces`."""
    table.dice += _GAMMA
    rolled: Any = np.int64((_mix(table.dice) >> np.uint64(32)) * np.uint64(faces) >> np.uint64(32))
    return rolled  # type: ignore[no-any-return]


@inner
def lay_out(table: Table, cards: Hand) -> int:
    """Spread the cards face down, ready for `draw`, and say how many there are."""
    laid = 0
    for rest in cards:
        if rest == ALL_CARDS:  # the compiler makes this one copy
            for card in range(24):
                table.unseen[(laid & 127) + card] = card
            laid += 24
            continue
        while rest:
            table.unseen[laid] = first(rest)
            rest &= rest - 1
            laid += 1
    return laid


@inner
def draw_card(table: Table, left: int) -> int:
    """Take one of the `left` cards that lie face down."""
    place = roll(table, left) & 127  # the mask spares an index the test for being negative
    card: int = table.unseen[place]
    table.unseen[place] = table.unseen[left - 1 & 127]
    return card


@inner
def draw(table: Table, left: int, cards: int) -> Hand:
    hand = no_cards()
    if cards == left:  # whatever the dice say, these are the cards
        table.dice += _GAMMA * np.uint64(cards)
        for place in range(left):
            hand = add(hand, 1 << table.unseen[place])
        return hand
    for taken in range(cards):
        hand = add(hand, 1 << draw_card(table, left - taken))
    return hand


@entry
def may_redeal(hand: Hand, rules: KernelRules) -> bool:
    return bool(rules.redeal_nines and count(hand, NINES) >= rules.redeal_nines)


@inner
def clear_table(table: Table, rules: KernelRules, trump: int, leader: int) -> None:
    for row in range(4):
        store(table.placed, row, no_cards())
        table.meld[row] = table.points[row] = table.tricks[row] = 0
    for row in range(3):
        store(table.piles, row, no_cards())
    table.trump, table.bidder, table.to_act = trump, leader, leader
    table.tricks_left = rules.tricks_in_hand
    table.out_of_trump = table.in_trick = table.on_table = table.cards_played = table.stock_left = 0


@inner
def deal_around(table: Table, rules: KernelRules, unseen: Hand, first_seat: int) -> int:
    """Deal to the seats from `first_seat` on, until none asks for a redeal. Returns the cards left."""
    while True:
        left, stands = lay_out(table, unseen), True
        for seat in range(first_seat, rules.seats):
            hand = draw(table, left, rules.hand_size)
            store(table.hands, seat, hand)
            left -= rules.hand_size
            stands &= not may_redeal(hand, rules)
        if stands:
            return left
