"""Whole rounds from a shuffled pack, for timing."""

import random
from typing import Any

from .cards import SUITS, Rules, pack
from .rounds import play_round
from .two_handed import play_two_handed

SEATS = {"partnership": 4, "two-handed": 2, "three-handed": 3, "double-deck": 4}


def random_round(rules: Rules, rng: random.Random) -> dict[str, Any]:
    """Shuffle, deal and play one round of Standard. Seat 0 leads, and in a bidding game has the bid."""
    cards = pack(rules)
    rng.shuffle(cards)
    seats = SEATS[rules["base"]]
    size = 12 if seats == 2 else (len(cards) - rules["widow"]) // seats
    hands = [cards[seat * size : (seat + 1) * size] for seat in range(seats)]
    rest = cards[seats * size :]
    if rules["base"] == "two-handed":
        return play_two_handed(hands, rest[0], rest[1:], 1, rules)
    return play_round(hands, rest, 0, rng.choice(SUITS), rules)
