"""Teaches a network to predict how much better each card did than the others tried beside it."""

from __future__ import annotations

from typing import Any

import numba
import numpy as np

from engine.kernel.simulation.model import FEATURE_VALUES, FEATURES, HIDDEN, OUTPUT_SCALE

_WEIGHT_SCALE = 512
_POINTS_A_UNIT = 8  # outcomes are learned in these units, so that they are near 1
_BATCH = 256  # decisions for each step
_MOST_OPTIONS = 24


class Network:
    """The weights in floating point, with Adam's running averages. The last row is the output layer."""

    def __init__(self, dice: np.random.Generator) -> None:
        self.rows = np.zeros((FEATURES * FEATURE_VALUES + 1, HIDDEN), np.float32)
        self.rows[:-1] = dice.normal(0, 0.05, self.rows[:-1].shape)
        self.rows[-1] = np.resize([0.3, -0.3], HIDDEN)
        self.used = np.zeros((FEATURES, FEATURE_VALUES), bool)
        self.momentum, self.spread = np.zeros_like(self.rows), np.zeros_like(self.rows)

    def learn(self, examples: Any, rate: float, dice: np.random.Generator) -> None:
        features = np.ascontiguousarray(examples["features"])
        assert features.max() < FEATURE_VALUES, "a feature would read another's weights"
        self.used[np.arange(FEATURES), features] = True
        options = np.ascontiguousarray(examples["options"])
        starts = dice.permutation(_decision_starts(options))
        outcomes = examples["outcome"] / np.float32(_POINTS_A_UNIT)
        _descend(self.rows, self.momentum, self.spread, features, options, outcomes, starts, np.float32(rate))

    def whole_numbers(self) -> tuple[Any, Any]:
        """The weights and outputs as the kernel takes them. A value never met weighs nothing."""
        weights = (
            self.rows[:-1].reshape(FEATURES, FEATURE_VALUES, HIDDEN) * self.used[:, :, None] * _WEIGHT_SCALE
        )
        assert np.abs(weights).max(axis=1).sum(axis=0).max() < 2**15, "a unit's sum could overflow"
        outputs = self.rows[-1] * _POINTS_A_UNIT * OUTPUT_SCALE / _WEIGHT_SCALE
        return weights.round().astype(np.int16), outputs.round().astype(np.int16)


@numba.njit(nogil=True)  # type: ignore[untyped-decorator]
def _decision_starts(options: Any) -> Any:
    starts, row = [], 0
    while row < len(options):
        starts.append(row)
        row += options[row]
    return np.array(starts)


@numba.njit(nogil=True, fastmath=True, error_model="numpy")  # type: ignore[untyped-decorator]
def _descend(
    rows: Any, momentum: Any, spread: Any, features: Any, options: Any, outcomes: Any, starts: Any, rate: Any
) -> None:
    slope = np.zeros_like(rows)
    units, errors = np.zeros((_MOST_OPTIONS, HIDDEN), np.float32), np.zeros(_MOST_OPTIONS, np.float32)
    weight, back, outputs = np.zeros(_MOST_OPTIONS, np.float32), np.zeros(HIDDEN, np.float32), rows[-1]
    for done, start in enumerate(starts, 1):
        tried = options[start]
        for option in range(tried):
            units[option] = 0
            for feature in range(FEATURES):
                row = feature * FEATURE_VALUES + features[start + option, feature]
                for unit in range(HIDDEN):
                    units[option, unit] += rows[row, unit]
            errors[option] = 0
            for unit in range(HIDDEN):
                errors[option] += max(units[option, unit], np.float32(0)) * outputs[unit]

        # Telling the best cards apart matters more than knowing how bad the bad ones are.
        best, mean, total = errors[:tried].max(), np.float32(0), np.float32(0)
        for option in range(tried):
            weight[option] = np.float32(0.1) + np.exp(np.float32(1.5) * (errors[option] - best))
            errors[option] -= outcomes[start + option]
            mean, total = mean + weight[option] * errors[option], total + weight[option]

        for option in range(tried):
            error = weight[option] * (errors[option] - mean / total)
            for unit in range(HIDDEN):
                back[unit] = error * outputs[unit] if units[option, unit] > 0 else np.float32(0)
                slope[-1, unit] += error * max(units[option, unit], np.float32(0))
            for feature in range(FEATURES):
                row = feature * FEATURE_VALUES + features[start + option, feature]
                for unit in range(HIDDEN):
                    slope[row, unit] += back[unit]
        if done % _BATCH == 0:
            _adam_step(rows.ravel(), momentum.ravel(), spread.ravel(), slope.ravel(), rate)


@numba.njit(nogil=True, fastmath=True, error_model="numpy")  # type: ignore[untyped-decorator]
def _adam_step(values: Any, momentum: Any, spread: Any, slope: Any, rate: Any) -> None:
    tiny = np.float32(1e-12)  # keeps the averages out of the slow range of floating point
    for place in range(len(values)):
        momentum[place] += np.float32(0.1) * (slope[place] + tiny - momentum[place])
        spread[place] += np.float32(0.01) * (slope[place] * slope[place] + tiny - spread[place])
        step = momentum[place] / (np.sqrt(spread[place]) + np.float32(1))
        values[place] -= rate * (step + np.float32(0.005) * values[place])
        slope[place] = 0
