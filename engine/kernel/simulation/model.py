"""The record that describes the players assumed: how they pass, play and bid, and what that gives away."""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np

Model: TypeAlias = Any

# The learned player has a small network for each kind of decision. It describes a card by CUES whole
# numbers below CUE_VALUES, and each of those selects a row of weights.
PLAY_NET, GIVE_NET, STOCK_NET, NETS = range(4)
CUES, CUE_VALUES, HIDDEN = 28, 64, 32
# A cue packs a few small facts into one number, as in `4 * role + in_trick`. The weights are fitted to
# those numbers, so a change to any cue needs `python -m engine.fitting`.
Cues: TypeAlias = tuple[int, ...]
# A network's output for one point on the tens scale.
OUTPUT_SCALE = 2048

COUNTING_TRAITS = 12  # those that add up card by card
TRAITS = 23  # the numbers that describe a hand: see `evaluator.traits`

# Whose view it is, and whose cards are being guessed at, in `Model.tells`.
DEFENDERS_VIEW, PARTNERS_VIEW = range(2)
BIDDERS_CARDS, PARTNERS_CARDS = range(2)  # buried cards count as the partner's

MODEL = np.dtype(
    [
        ("weights", np.int16, (NETS, CUES, CUE_VALUES, HIDDEN)),
        ("outputs", np.int16, (NETS, HIDDEN)),
        ("learned", np.int64),  # 0 if everyone plays Standard
        ("timid", np.float64, TRAITS),  # a hand's ceiling, for the most and the least careful bidder
        ("bold", np.float64, TRAITS),
        ("bid_noise", np.float64),
        ("partners_meld", np.float64),
        ("trick_points", np.float64, TRAITS),  # what the bidders can expect, from the bidder's cards
        ("hopeless", np.float64),  # how far short of that the bidder throws in
        ("tells", np.float64, (2, 2, TRAITS)),  # log odds of a hand as play began
        ("play_tells", np.float64),  # how much a card's being a poor choice counts against a deal
    ]
)
