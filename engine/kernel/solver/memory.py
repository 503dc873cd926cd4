"""The room that the solver works in. What it learns of one position serves for the others of the same deal."""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np

# One element of an array of the dtypes below.
Turn: TypeAlias = Any
Search: TypeAlias = Any
Slot: TypeAlias = Any
Store: TypeAlias = tuple[Any, Any]  # each bucket's tags, and the slots by way and bucket
Memory: TypeAlias = tuple[Search, Store]

ACE = 20  # of spades; no card is worth more
NO_CARD = 24  # its bit is in no mask
UNSETTLED = -1
MOST_TURNS = 80
WAYS = 32  # the slots in a bucket

_INT = np.int64

# A seat's turn to play, on the line now being searched. Points are those of that seat's side.
TURN = np.dtype(
    [
        ("seat", _INT),
        ("tricks_left", _INT),
        ("in_trick", _INT),
        ("best_led", _INT),
        ("winning_card", _INT),
        ("winning_seat", _INT),
        ("on_table", _INT),
        ("at_stake", _INT),  # in the hands, on the table and for the last trick
        ("target", _INT),  # how much of that the search asks for
        ("legal", _INT),
        ("choices", _INT),  # the legal cards that are worth trying
        ("untried", _INT),
        ("card", _INT),  # the one being tried
        ("base", _INT),  # with it, the turn is worth `base + sign * ` what the next turn is worth
        ("sign", _INT),
        ("best", _INT),
        ("relevant", _INT),  # the cards whose ranks `best` depends on
        # Between tricks, the position as `positions` files it.
        ("top", _INT),
        ("second", _INT),
        ("rest", _INT),
        ("bucket", _INT),
        ("tag", _INT),
        ("hint", _INT),  # a lead that worked in a like position
        ("promise", np.int32, 24),  # by card: the highest is tried first
    ]
)

SEARCH = np.dtype(
    [
        ("best_only", _INT),
        ("nodes", _INT),  # the cards played since the search began
        # Where the search stands, so that it can pause and go on.
        ("depth", _INT),
        ("at_least", _INT),  # what the root's card is worth
        ("at_most", _INT),
        ("guess", _INT),
        ("wanted", _INT),  # a card worth less is dropped
        ("banked", _INT),  # the points that the root's side had before
        ("trump", _INT),
        ("always_relevant", _INT),  # the halves whose ranks differ in points
        ("team", _INT, 4),  # by seat: 1 with the bidder, 0 against
        ("held", _INT, 4),  # a mask for each seat
        ("points", _INT, 4),  # in each seat's hand
        ("sure", _INT, 4),  # room for `sure_points` to count them in
        ("shape", _INT, 2),  # by half: four bits for each suit and seat, which count its cards
        ("owners", _INT, 3),  # by place in a half, from the bottom: a byte for each half of each suit
        ("copies", np.int8, (4, 24)),  # by seat and card
        ("killers", np.int8, (MOST_TURNS // 4 + 1, 4)),  # by tricks left and seat: the last lead that worked
        ("history", np.int16, (4, 2 * NO_CARD + 1, 24)),  # by seat, state of the trick and card
        ("turns", TURN, MOST_TURNS + 1),
    ],
    align=True,
)

# What is known of all the positions between tricks that agree in shape and in the relevant ranks.
SLOT = np.dtype(
    [
        ("shape", _INT, 2),
        ("top", _INT),
        ("second", _INT),
        ("rest", np.int32),
        ("at_least", np.int32),  # for the leader's side
        ("at_most", np.int32),
        ("top_halves", np.uint8),  # a bit for each half whose top rank is relevant
        ("second_halves", np.uint8),
        ("lead", np.int8),
    ],
    align=True,
)


def new_memory(bits: int = 12, *, best_only: bool = False) -> Memory:
    """Room for `2 ** bits` slots of 50 bytes each, for one thread and one trump, bidder and set of rules.

    With `best_only`, which is quicker, the solver drops a card once it has proved that another is better.
    """
    search: Search = np.zeros(1, SEARCH)[0]
    search["best_only"] = best_only
    buckets = max((1 << bits) // WAYS, 1)
    # The ways fill in order, so a small search never touches the pages of the later ones.
    return search, (np.zeros((buckets, WAYS // 4), _INT), np.zeros((WAYS, buckets), SLOT))


def nodes_searched(memory: Memory) -> int:
    """How much of its budget the latest search spent."""
    return int(memory[0]["nodes"])
