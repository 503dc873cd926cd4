"""Averages over the sampled deals that say why one option did better than another."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from engine.kernel.simulation.rollout import NOBODY
from engine.play.view import View
from engine.simulation.regression import Floats
from engine.simulation.utility import Utility


@dataclass(frozen=True)
class Evidence:
    """For one option. In three-handed, "their" points are the mean of the two others'."""

    # These six add up to the expected net score. Theirs are signed as they count for us.
    our_meld: float
    our_tricks: float
    our_contract: float  # what being set, or shooting the moon, does to the sum of those two
    their_meld: float
    their_tricks: float
    their_contract: float

    # Shares of the deals.
    we_bid: float
    we_are_set: float
    they_bid: float
    they_are_set: float
    unplayed: float
    our_run: float  # our side has the bid, and the bidder ends with a run

    # The trick in play; before the first lead, the first trick.
    trick_won: float
    trick_trumped: float  # a side suit is led, and an opponent takes the trick with a trump
    trick_points_won: float
    trick_points_lost: float

    our_aces_trumped: float  # from this trick on, in number
    their_aces_trumped: float

    @property
    def points(self) -> float:
        ours = self.our_meld + self.our_tricks + self.our_contract
        return ours + self.their_meld + self.their_tricks + self.their_contract

    def moved(self, then: Evidence, now: Evidence) -> Evidence:
        """With each part of the score moved by as much as it differs between those two."""
        parts = (f"{whose}_{part}" for whose in ("our", "their") for part in ("meld", "tricks", "contract"))
        return replace(
            self, **{key: getattr(self, key) - getattr(then, key) + getattr(now, key) for key in parts}
        )


def add_up(view: View, utility: Utility, outcomes: Any, weights: Floats) -> Floats:
    """For each plan, the weighted sums over the deals of `Evidence`'s fields, in their order."""
    sides, us = len(view.rules.sides), utility.side
    meld, points, score = (outcomes[key][..., :sides] for key in ("meld", "points", "score"))
    parts = (meld, points, score - meld - points)
    bidders = np.where(outcomes["bidder"] == NOBODY, NOBODY, outcomes["bidder"] % sides)
    we_bid, they_bid = bidders == us, (bidders != us) & (bidders != NOBODY)
    is_set = np.take_along_axis(score, bidders[..., None].astype(int), -1)[..., 0] <= 0
    taken = (outcomes["trick_winner"] != NOBODY) & (outcomes["played"] > 0)
    won = taken & (outcomes["trick_winner"] % sides == us)
    lost, aces = taken & ~won, outcomes["aces_trumped"][..., :sides] * outcomes["played"][..., None]
    columns = (
        *(part[..., us] for part in parts),
        *(utility.net(part) - part[..., us] for part in parts),
        *(
            we_bid,
            we_bid & is_set,
            they_bid,
            they_bid & is_set,
            outcomes["played"] == 0,
            we_bid & outcomes["runs"],
        ),
        *(
            won,
            lost & outcomes["trick_trumped"],
            won * outcomes["trick_points"],
            lost * outcomes["trick_points"],
        ),
        *(aces[..., us], aces.sum(axis=-1) - aces[..., us]),
    )
    sums: Floats = np.einsum("cpd,d->pc", np.array(columns, dtype=float), weights)
    return sums
