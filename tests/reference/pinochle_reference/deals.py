"""Whole rounds from a shuffled pack, for timing."""

import random
from typing import Any

from .cards import SUITS, Rules, pack
from .rounds import play_round
from .two_handed import play_two_handed

SEATS_AND_HAND_SIZE = {
    "partnership": (4, 12),
    "two-handed": (2, 12),
    "three-handed": (3, 15),
    "double-deck": (4, 20),
}


def random_round(rules: Rules, rng: random.Random) -> dict[str, Any]:
    """Shuffle, deal and play one round of Standard. Seat 0 leads, and in a bidding game has the bid."""
    cards = pack(rules)
    rng.shuffle(cards)
    seats, size = SEATS_AND_HAND_SIZE[rules["base"]]
    hands = [cards[seat * size : (seat + 1) * size] for seat in range(seats)]
    rest = cards[seats * size :]
    if rules["base"] == "two-handed":
        return play_two_handed(hands, rest[0], rest[1:], 1, rules)
    return play_round(hands, rest, 0, rng.choice(SUITS), rules)
