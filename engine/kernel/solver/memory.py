"""The room that the solver works in, which the caller makes once and may use again and again.

*Ours* is the side of the seat to act at the root. Every value is the points that it takes from there on.
"""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np

# One element of an array of the dtypes below, and an array of SLOT.
Turn: TypeAlias = Any
Search: TypeAlias = Any
Slot: TypeAlias = Any
Slots: TypeAlias = Any
Memory: TypeAlias = tuple[Search, Slots]

ACE = 20  # of spades; no card is worth more
NO_CARD = 24  # its bit is in no mask
MOST_TURNS = 80
DIGIT = (1, 5, 25, 125)  # by seat: what one copy adds to `Search.owners`

_INT = np.int64

# A seat's turn to play, on the line now being searched.
TURN = np.dtype(
    [
        ("seat", _INT),
        ("tricks_left", _INT),
        ("in_trick", _INT),
        ("led", _INT),
        ("best_led", _INT),
        ("winning_card", _INT),
        ("winning_seat", _INT),
        ("on_table", _INT),
        ("taken", _INT),  # by our side since the root
        ("at_stake", _INT),  # in the hands, on the table and for the last trick
        ("untried", _INT),
        ("card", _INT),  # the one being tried
        ("best", _INT),
        ("best_card", _INT),
        ("key", _INT, 4),
        ("promise", _INT, 24),  # by card: the highest is tried first
    ]
)

SEARCH = np.dtype(
    [
        ("best_only", _INT),
        ("searches", _INT),
        ("nodes", _INT),  # the cards played since the search began
        # Where the search stands, so that it can pause and go on.
        ("depth", _INT),
        ("unsolved", _INT),  # the root's cards; the first is the one in hand
        ("at_least", _INT),  # what that card is worth
        ("at_most", _INT),
        ("guess", _INT),
        ("wanted", _INT),  # a card worth less is dropped
        ("banked", _INT),  # the points that were ours before the root
        ("trump", _INT),
        ("ours", _INT, 4),  # by seat
        ("held", _INT, 4),  # a mask for each seat
        ("copies", _INT, (4, 24)),  # by seat and card
        ("length", _INT, (4, 4)),  # by seat and suit
        ("owners", _INT, 24),  # by card: each seat's copies as one digit in base five
        ("top_equal", _INT, 6),  # by rank: the highest rank that is worth the same points
        ("turns", TURN, MOST_TURNS + 1),
    ]
)

# What is known of one position between tricks.
SLOT = np.dtype(
    [
        ("key", _INT, 4),
        ("search", _INT),  # a slot from an earlier search is empty, so nothing is ever cleared
        ("at_least", np.int32),
        ("at_most", np.int32),
        ("leader", np.int8),
        ("tricks_left", np.int8),
        ("lead", np.int8),
    ],
    align=True,
)


def new_memory(bits: int = 12, *, best_only: bool = False) -> Memory:
    """Room for `2 ** bits` positions of 56 bytes each. Only one thread may use it at a time.

    With `best_only`, which is quicker, the solver drops a card once it has proved that another is better.
    """
    search: Search = np.zeros(1, SEARCH)[0]
    search["best_only"] = best_only
    return search, np.zeros(1 << max(bits, 1), SLOT)


def nodes_searched(memory: Memory) -> int:
    """How much of its budget the latest search spent."""
    return int(memory[0]["nodes"])
