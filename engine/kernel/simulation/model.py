"""The record that describes the players assumed: who sits where, how they bid, and what that gives away."""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np

from engine.kernel.veteran.count import FIGURES

Model: TypeAlias = Any

# The kinds of player that can play out a simulation. `policy` has the choices of each.
STANDARD, NETWORKS, VETERAN, KINDS = range(4)
MIX = 3  # a seat's player is one of this many, all equally likely

# There is a small network for each kind of decision. It describes an option by FEATURES whole
# numbers below FEATURE_VALUES, and each of those selects a row of weights.
PLAY_NET, GIVE_NET, STOCK_NET, CALL_NET, NETS = range(5)
FEATURES, FEATURE_VALUES, HIDDEN = 28, 64, 32
# A feature packs a few small facts into one number, as in `4 * role + in_trick`. The weights are fitted
# to those numbers, so a change to any feature needs `python -m engine.fitting`.
Features: TypeAlias = tuple[int, ...]
# A network's output for one point on the tens scale.
OUTPUT_SCALE = 2048
CALL_POINTS = 32  # the network for calls gives net score, in units of this many points

HAND_FEATURES = 23  # the numbers that describe a hand: see `evaluator.hand_features`
CARD_COUNTS = 12  # the first of those, which add up card by card

# Whose view it is, and whose cards are being guessed at.
DEFENDERS_VIEW, PARTNERS_VIEW = range(2)
BIDDERS_CARDS, PARTNERS_CARDS = range(2)  # buried cards count as the partner's

MODEL = np.dtype(
    [
        ("weights", np.int16, (NETS, FEATURES, FEATURE_VALUES, HIDDEN)),
        ("outputs", np.int16, (NETS, HIDDEN)),
        ("lineup", np.int64, (4, MIX)),  # the kinds that may be in each seat
        ("figures", np.int64, FIGURES),  # of Veteran's count
        # The rest are by kind of player. `simulation.calibration.Fit` says what each is.
        ("timid", np.float64, (KINDS, HAND_FEATURES)),
        ("bold", np.float64, (KINDS, HAND_FEATURES)),
        ("bid_noise", np.float64, KINDS),
        ("top_ceiling", np.float64, KINDS),
        ("partners_meld", np.float64, KINDS),
        ("trick_points", np.float64, (KINDS, HAND_FEATURES)),
        ("hopeless", np.float64, KINDS),
        ("ceiling_before_pass", np.float64, (KINDS, 2, HAND_FEATURES)),
        ("doubt_before_pass", np.float64, (KINDS, 2)),
    ]
)
