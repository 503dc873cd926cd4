"""What the learned player notices about a card that it could pass or bury next."""

from __future__ import annotations

from engine.kernel.bits import (
    ACES,
    COUNTERS,
    DIAMONDS,
    JACK_OF_DIAMONDS,
    KINGS,
    NINES,
    QUEEN_OF_SPADES,
    QUEENS,
    SPADES,
    TENS,
    Hand,
    Mask,
    first,
    size,
    suit_mask,
    suit_of,
)
from engine.kernel.compiler import inner
from engine.kernel.layout import KernelRules
from engine.kernel.simulation.model import Features
from engine.kernel.veteran.suits import held

_PINOCHLE = QUEEN_OF_SPADES | JACK_OF_DIAMONDS


@inner
def _run_cards_held(hand: Hand, trump: int) -> int:
    """A bit for each of the five."""
    trumps = hand[0] >> trump
    return trumps >> 4 & 1 | trumps >> 7 & 2 | trumps >> 10 & 4 | trumps >> 13 & 8 | trumps >> 16 & 16


@inner
def giver_features(
    hand: Hand, given: Hand, trump: int, back: bool, remaining: int, rules: KernelRules
) -> Features:
    """What is the same for every card."""
    trumps, shortest, voids = suit_mask(trump), 7, 0
    for suit in range(4):
        length = held(hand, suit_mask(suit))
        if suit != trump:
            voids, shortest = voids + (length == 0), min(shortest, length if length else 7)
    return (
        2 * remaining + back,
        2 * trump + back,
        2 * min(held(hand, trumps), 15) + back,
        12 * min(held(given, trumps), 4) + 2 * size(hand[0] & trumps & ~NINES) + back,
        2 * min(held(hand, ACES), 10) + back,
        16 * voids + 2 * shortest + back,
        2 * (rules.pass_cards + rules.widow_size) + back,
        5 * rules.card_points[first(KINGS)] // rules.ten,
        _run_cards_held(hand, trump) + 32 * back,
    )


@inner
def _size_of_loss(lost: int, rules: KernelRules) -> int:
    steps = 0
    for tens in (0, 10, 20, 40, 60, 100, 150, 250):
        steps += 10 * lost > tens * rules.ten
    return steps


@inner
def given_suit_features(
    hand: Hand, given: Hand, received: Mask, trump: int, back: bool, remaining: int, suit: int
) -> Features:
    """What is the same for every card of a suit."""
    cards, kind = suit_mask(suit), 2 * (suit == trump) + back
    length, aces = held(hand, cards), held(hand, cards & ACES)
    return (
        4 * min(length, 12) + kind,
        16 * min(aces, 2) + 4 * min(max(length - aces - remaining + 1, 0), 3) + kind,
        16 * min(held(given, cards), 3) + 4 * min(size(received & cards), 3) + kind,
        4 * min(held(hand, cards & COUNTERS), 6) + kind,
        16 * min(held(hand, cards & TENS), 2) + 4 * min(aces, 3) + kind,
        16 * suit + 4 * trump + 2 * (hand[0] & cards & _PINOCHLE != 0) + back,
    )


@inner
def given_card_features(
    hand: Hand,
    given: Hand,
    received: Mask,
    trump: int,
    back: bool,
    rules: KernelRules,
    card: int,
    meld_lost: int,
) -> Features:
    bit, rank, suit = 1 << card, card >> 2, suit_mask(suit_of(card))
    is_trump, of_rank, twin = suit_of(card) == trump, 0xF << 4 * rank, hand[1] >> card & 1
    kind, loss = 2 * is_trump + back, _size_of_loss(meld_lost, rules)
    mate = (KINGS | QUEENS) & suit & ~bit
    is_royal, is_half = (KINGS | QUEENS) >> card & 1, _PINOCHLE >> card & 1
    wanted = 2 * ((trump == SPADES) | (trump == DIAMONDS)) + back  # the bidder may well have the other half
    return (
        4 * loss + kind,
        6 * loss + rank,
        24 * twin + 6 * kind + rank,
        24 * (given[0] >> card & 1) + 6 * kind + rank,
        24 * (received >> card & 1) + 6 * kind + rank,
        12 * size(hand[0] & of_rank) + 2 * rank + back,
        12 * size(given[0] & of_rank) + 2 * rank + back,
        12 * size(received & of_rank) + 2 * rank + is_trump,
        (4 + 8 * min(held(hand, mate), 2) + 24 * (given[0] & mate != 0) + kind) * is_royal,
        (16 * rank + 4 * trump + 2 * twin + back) * is_half,
        (4 + 16 * min(held(hand, _PINOCHLE & ~bit), 2) + 8 * twin + wanted) * is_half,
        (4 + 16 * min(held(given, _PINOCHLE), 2) + 4 * size(received & _PINOCHLE) + wanted) * is_half,
        6 * min(held(hand, suit), 8) + rank,
    )
