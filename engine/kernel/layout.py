"""The two records that kernel functions work on: the rules, and one table with a hand in progress."""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np

# One element of an array of the dtypes below. Compiled code reads the fields as attributes.
KernelRules: TypeAlias = Any
Table: TypeAlias = Any

# Meld slots. The four side marriages start at MARRIAGE, in suit order.
RUN, ROYAL_MARRIAGE, MARRIAGE = 0, 1, 2
ACES_AROUND, KINGS_AROUND, QUEENS_AROUND, PINOCHLE, DIX, MELD_SLOTS = 6, 7, 8, 10, 11, 12
DOUBLE_PINOCHLE = MELD_SLOTS  # a meld of its own only in two-handed play
NEVER_HELD = 1 << 24  # the "cards" of a meld that is switched off

SAVE_BY_POINTS, SAVE_BY_TRICK, SAVE_ALWAYS = range(3)

# Rows of `Table.piles`. With a widow, PASSED is the widow and RETURNED the buried cards.
PLAYED, PASSED, RETURNED = range(3)

# Rows of `Table.served`: what each face-up copy of a card has done in two-handed play.
FACE_UP, IN_MARRIAGE, IN_RUN, IN_AROUND, IN_PINOCHLE, USES = range(6)

STOCK_SIZE = 23

_INT = np.int64

RULES = np.dtype(
    [
        ("seats", _INT),
        ("sides", _INT),
        ("side", _INT, 4),
        ("partner", _INT, 4),  # a seat that plays alone is its own partner
        ("left", _INT, 4),
        ("pack", _INT, (1, 4)),
        ("hand_size", _INT),
        ("widow_size", _INT),
        ("tricks_in_hand", _INT),
        ("pass_cards", _INT),
        ("card_points", _INT, 24),
        ("last_trick", _INT),
        ("all_trick_points", _INT),
        ("ten", _INT),  # ten points, in this scale
        ("min_bid", _INT),
        ("moon", _INT),
        ("meld_cards", _INT, (5, MELD_SLOTS)),  # by trump; the fifth row has none
        ("meld_points", _INT, (MELD_SLOTS, 5)),  # by the number of sets
        ("run_extra", _INT),
        ("roundhouse", _INT),  # this and the next are 0 where they count as their parts
        ("run_and_marriage", _INT),
        ("beat_trump_leads", _INT),
        ("beat_side_leads", _INT),
        ("beat_suit_after_ruff", _INT),
        ("dealers_left_leads", _INT),
        ("first_lead_trump", _INT),
        ("trump_needs_marriage", _INT),
        ("save_meld", _INT),
        ("min_meld", _INT),
        ("min_trick_points", _INT),
        ("redeal_nines", _INT),
        ("throw_in", _INT),
        ("set_loses_bid", _INT),
        ("set_pays_defenders", _INT),
        ("unplayed_bonus", _INT),
        ("no_marriage_meld", _INT),
        ("round_tricks", _INT),
        ("one_bid", _INT),
        ("meld_bids", _INT),
        ("aces_bid", _INT),
        ("save_bid", _INT),
        ("leadback", _INT),
    ]
)

TABLE = np.dtype(
    [
        ("hands", _INT, (4, 4)),
        ("placed", _INT, (4, 4)),  # what each seat's partner knows that it holds
        ("piles", _INT, (3, 4)),
        ("shown", _INT, (4, 4)),  # the meld cards that each seat still holds
        ("lacks", _INT, 4),  # the cards that each seat's play has shown it not to hold
        ("ceilings", _INT, 4),  # how high each seat would bid
        ("needs", _INT, 2),  # in two-handed, the points with which each seat can declare out
        ("bid", _INT),
        ("moon", _INT),  # whether it has been shot
        ("card_scores", np.int32, 24),  # what the network made of each card that it last chose among
        ("players", np.int8, 4),  # in a simulation, the kind of player in each seat
        ("trump", _INT),
        ("dealer", _INT),
        ("bidder", _INT),
        ("to_act", _INT),
        ("out_of_trump", _INT),  # a bit for each seat that has discarded
        ("tricks_left", _INT),
        ("in_trick", _INT),
        ("led", _INT),
        ("best_led", _INT),  # the highest card of that suit in the trick
        ("winning_card", _INT),
        ("winning_seat", _INT),
        ("on_table", _INT),  # the points in the trick so far
        ("meld", _INT, 4),  # by seat
        ("points", _INT, 4),  # by side, as is `tricks`
        ("tricks", _INT, 4),
        ("served", _INT, (2, USES, 2)),  # by seat, use and copy
        ("turned", _INT),
        ("stock_left", _INT),
        ("cards_played", _INT),
        ("dice", np.uint64),
        ("stock", np.int8, 24),  # the top card is last
        ("play", np.int8, 80),
        ("played_by", np.int8, 80),
        ("unseen", np.int8, 80),  # room to shuffle in
    ]
)
