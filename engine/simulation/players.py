"""The players that a simulation assumes, seat by seat, fitted to the rules in force."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeAlias

import numpy as np

from engine.basics.cards import Seat
from engine.kernel.simulation.model import MIX, MODEL, NETWORKS, Model
from engine.rules.games import CONVENTIONS, Rules, preset
from engine.simulation.calibration import Fit, Player, apply_fit, calibrate
from engine.simulation.regression import Floats
from engine.simulation.weights import load_fit, load_networks

# For each seat, in the rules' order: its player, or three from which one is drawn for each deal.
Lineup: TypeAlias = tuple[tuple[Player, ...], ...]

_CALIBRATION_DEALS = 4000

# House rules that change neither what a hand is worth nor how it is played.
_OUTSIDE_THE_HAND = (
    *("target", "deals", "both_out", "lose_at", "all_pass", "one_bid", "bid_steps", "moon", "moon_wins"),
    *("throw_in", "set_scores", "unplayed_bonus", "no_marriage_meld", "round_tricks", *CONVENTIONS),
)


@dataclass(frozen=True, eq=False)
class Players:
    rules: Rules
    lineup: Lineup
    model: Model

    def at(self, seat: Seat) -> tuple[Player, ...]:
        return self.lineup[self.rules.seats.index(seat)]

    def shape(self, seat: Seat) -> Floats:
        """`Fit.shape`, on average over those who may be in the seat."""
        shape: Floats = np.mean([fit_for(self.rules, each).shape for each in self.at(seat)], axis=0)
        return shape

    def partners_meld(self, seat: Seat) -> float:
        return float(np.mean([self.model["partners_meld"][each.kind] for each in self.at(seat)]))


@lru_cache(maxsize=64)
def seated(rules: Rules, lineup: Lineup) -> Players:
    model = new_model(lineup)
    for player in {each for seat in lineup for each in seat}:
        apply_fit(model, player, fit_for(rules, player), rules)
        if player.kind == NETWORKS:
            model["weights"], model["outputs"] = load_networks(rules.base)
    return Players(rules, lineup, model)


def all_alike(rules: Rules, player: Player) -> Players:
    return seated(rules, ((player,),) * len(rules.seats))


def new_model(lineup: Sequence[Sequence[Player]]) -> Model:
    """Says who sits where, and nothing else yet."""
    model = np.zeros(1, MODEL)[0]
    model["lineup"][: len(lineup)] = [np.resize([each.kind for each in seat], MIX) for seat in lineup]
    return model


def fit_for(rules: Rules, player: Player) -> Fit:
    usual = preset(rules.base, rules.scale)
    return _fit(replace(rules, **{key: getattr(usual, key) for key in _OUTSIDE_THE_HAND}), player)


@lru_cache(maxsize=64)
def _fit(rules: Rules, player: Player) -> Fit:
    fit = load_fit(rules.base, player.name)
    if rules == preset(rules.base, rules.scale):
        return fit
    model = new_model([[player]] * len(rules.seats))
    model["weights"], model["outputs"] = load_networks(rules.base)
    # Twice over, because the evaluator chooses the bidders and trumps that it is then fitted on.
    for deals in (_CALIBRATION_DEALS // 4, _CALIBRATION_DEALS):
        fit = calibrate(rules, model, player, fit, deals)
    return fit
