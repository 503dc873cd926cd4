"""The players that a simulation assumes in every seat, fitted to the rules in force."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from engine.basics.schema import unknown
from engine.errors import PinochleError
from engine.kernel.simulation.model import MODEL, Model
from engine.rules.games import CONVENTIONS, Rules, preset
from engine.simulation.calibration import Fit, apply_fit, calibrate

POLICIES = ("expert", "standard")
WEIGHTS = Path(__file__).parents[1] / "weights"

_CALIBRATION_DEALS = 6000
_PLAY_TELLS = 0.5  # log odds against a deal for each point that a card played would have thrown away

# House rules that change neither what a hand is worth nor how it is played.
_OUTSIDE_THE_HAND = ("target", "single_deal", "both_out", "all_pass", "moon", "throw_in", *CONVENTIONS)


@dataclass(frozen=True, eq=False)
class Players:
    policy: str
    model: Model
    pace: float  # these two as in `Fit`, but in the rules' own scale
    swing: float


def check_policy(policy: str) -> None:
    if policy not in POLICIES:
        raise PinochleError(unknown("policy", policy, POLICIES))


@lru_cache(maxsize=32)
def players_for(rules: Rules, policy: str) -> Players:
    check_policy(policy)
    usual = preset(rules.base, rules.scale)
    in_hand = replace(rules, **{key: getattr(usual, key) for key in _OUTSIDE_THE_HAND})
    fit = stored_fit(rules.base, policy) if in_hand == usual else _calibrated(in_hand, policy)
    model, unit = blank_model(rules.base, policy), rules.scaled(10) / 10
    apply_fit(model, fit, rules)
    return Players(policy, model, fit.pace * unit, fit.swing * unit)


def blank_model(base: str, policy: str) -> Model:
    """Knows how to pass and play, but not yet how to bid."""
    model = np.zeros(1, MODEL)[0]
    if policy == "expert":
        with np.load(WEIGHTS / f"{base}.npz") as networks:
            model["weights"], model["outputs"] = networks["weights"], networks["outputs"]
        model["learned"], model["play_tells"] = 1, _PLAY_TELLS
    return model


def stored_fit(base: str, policy: str) -> Fit:
    stored = json.loads((WEIGHTS / f"{base}.json").read_text(encoding="utf-8"))[policy]
    figures: dict[str, Any] = {
        key: np.array(each) if isinstance(each, list) else each for key, each in stored.items()
    }
    return Fit(**figures)


@lru_cache(maxsize=32)
def _calibrated(rules: Rules, policy: str) -> Fit:
    return calibrate(
        rules, blank_model(rules.base, policy), stored_fit(rules.base, policy), _CALIBRATION_DEALS
    )
