"""What the learned player notices about a card that it could pass or bury next."""

from __future__ import annotations

from engine.kernel.bits import (
    ACES,
    COUNTERS,
    DIAMONDS,
    JACK_OF_DIAMONDS,
    JACKS,
    KINGS,
    NINES,
    QUEEN_OF_SPADES,
    QUEENS,
    SPADES,
    TENS,
    Hand,
    Mask,
    count,
    first,
    remove,
    size,
    suit_mask,
    suit_of,
)
from engine.kernel.compiler import inner
from engine.kernel.layout import KernelRules
from engine.kernel.simulation.model import Features

_PINOCHLE = QUEEN_OF_SPADES | JACK_OF_DIAMONDS


@inner
def giver_features(
    hand: Hand, given: Hand, trump: int, back: bool, remaining: int, rules: KernelRules
) -> Features:
    """What is the same for every card."""
    trumps, shortest, voids = suit_mask(trump), 7, 0
    for suit in range(4):
        length = count(hand, suit_mask(suit))
        if suit != trump:
            voids, shortest = voids + (length == 0), min(shortest, length if length else 7)
    return (
        2 * remaining + back,
        2 * trump + back,
        2 * min(count(hand, trumps), 15) + back,
        12 * min(count(given, trumps), 4) + 2 * size(hand[0] & trumps & ~NINES) + back,
        2 * min(count(hand, ACES), 10) + back,
        16 * voids + 2 * shortest + back,
        2 * (rules.pass_cards + rules.widow_size) + back,
        5 * rules.card_points[first(KINGS)] // rules.ten,
    )


@inner
def _size_of_loss(lost: int, rules: KernelRules) -> int:
    steps = 0
    for tens in (0, 10, 20, 40, 60, 100, 150, 250):
        steps += 10 * lost > tens * rules.ten
    return steps


@inner
def given_card_features(
    hand: Hand,
    given: Hand,
    received: Mask,
    trump: int,
    back: bool,
    remaining: int,
    rules: KernelRules,
    card: int,
    meld_lost: int,
) -> Features:
    bit, rank, suit = 1 << card, card >> 2, suit_mask(suit_of(card))
    is_trump, rest = suit_of(card) == trump, remove(hand, bit)
    kind, loss, length = 2 * is_trump + back, _size_of_loss(meld_lost, rules), count(hand, suit)
    of_rank, twin = 0xF << 4 * rank, hand[1] >> card & 1
    mate = (KINGS | QUEENS) & suit & ~bit if bit & (KINGS | QUEENS) else 0
    half = 0 if not bit & _PINOCHLE else 1 if bit & JACKS else 2
    other_half = _PINOCHLE & ~bit if half else 0
    wants_pinochle = trump in (SPADES, DIAMONDS)
    return (
        6 * kind + rank,
        4 * loss + kind,
        6 * loss + rank,
        4 * min(length, 12) + kind,
        16 * min(count(rest, suit & ACES), 2) + 4 * min(max(length - remaining + 1, 0), 3) + kind,
        24 * twin + 6 * kind + rank,
        24 * (given[0] >> card & 1) + 6 * kind + rank,
        24 * (received >> card & 1) + 6 * kind + rank,
        12 * size(hand[0] & of_rank) + 2 * rank + back,
        12 * size(given[0] & of_rank) + 2 * rank + back,
        12 * size(received & of_rank) + 2 * rank + is_trump,
        (4 + 8 * min(count(hand, mate), 2) + 24 * (given[0] & mate != 0) + kind) if mate else 0,
        16 * half + 4 * trump + 2 * twin + back,
        (4 + 16 * min(count(hand, other_half), 2) + 8 * twin + 2 * wants_pinochle + back) if half else 0,
        (
            4
            + 16 * min(count(given, _PINOCHLE), 2)
            + 4 * size(received & _PINOCHLE)
            + 2 * wants_pinochle
            + back
        )
        * (half > 0),
        4 * min(count(given, suit), 3) + kind,
        4 * min(size(received & suit), 4) + kind,
        4 * min(count(rest, suit & COUNTERS), 6) + kind,
        16 * min(count(rest, suit & TENS), 2) + 4 * min(count(rest, suit & ACES), 3) + kind,
        6 * min(length, 8) + rank,
    )
