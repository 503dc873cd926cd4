"""The few regressions that calibration needs. They avoid BLAS, whose threads vary the rounding."""

from __future__ import annotations

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]


def times(matrix: Floats, other: Floats) -> Floats:
    """`matrix @ other`"""
    product: Floats = np.einsum("ij,j...->i...", matrix, other)
    return product


def least_squares(features: Floats, target: Floats, prior: Floats, weights: Floats | None = None) -> Floats:
    """Leans on the prior where the data say little."""
    weights = np.ones(len(target)) if weights is None else weights
    weighted, pull = features.T * weights, np.eye(len(prior)) * (weights.mean() if len(weights) else 1)
    solved = np.linalg.solve(times(weighted, features) + pull, times(weighted, target) + times(pull, prior))
    return np.asarray(solved, float)


def quantile_line(features: Floats, target: Floats, quantile: float, prior: Floats) -> Floats:
    """Quantile regression by reweighted least squares."""
    line = prior
    for _ in range(30):
        miss = target - times(features, line)
        line = least_squares(
            features, target, prior, np.where(miss > 0, quantile, 1 - quantile) / (np.abs(miss) + 3)
        )
    return line


def logistic(log_odds: Floats) -> Floats:
    chance: Floats = (1 + np.tanh(log_odds / 2)) / 2  # never overflows
    return chance


def logistic_line(features: Floats, pull: float) -> Floats:
    """Ridge logistic regression that gives every row high odds. Negate a row to give it low ones."""

    def loss(line: Floats) -> float:
        return float(np.logaddexp(0, -times(features, line)).sum() + pull * (line**2).sum() / 2)

    line = np.zeros(features.shape[1])
    for _ in range(8):
        doubt, before = logistic(-times(features, line)), loss(line)
        curve = times(features.T * (doubt * (1 - doubt)), features) + pull * np.eye(len(line))
        step = np.linalg.solve(curve, times(features.T, doubt) - pull * line)
        # A whole Newton step can overshoot, and then runs away.
        line = next((to for half in range(20) if loss(to := line + step / 2**half) <= before), line)
    return line
