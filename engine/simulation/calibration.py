"""Fits the hand evaluator, and what hands give away, to the players assumed under one set of rules."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.basics.seeds import seed_from
from engine.kernel.simulation.model import TRAITS, Model
from engine.kernel.simulation.outcome import OUTCOME
from engine.kernel.simulation.survey import FINDING, survey
from engine.rules.encoding import kernel_rules, new_table
from engine.rules.games import Rules
from engine.simulation.pool import spread

Floats: TypeAlias = NDArray[np.float64]

# The share of deals on which a bidder makes their ceiling: Standard's, and that of one who bids by value.
_TIMID, _BOLD = 0.83, 0.50
# The bidder throws in when the trick points needed would be missed this often. It pays from about 0.87, but
# the estimate is rough for an unusual hand, and playing a hopeless one costs less than giving up a live one.
_HOPELESS = 0.97
_DEALS_A_JOB = 500
STOCK_TELLS_FULL_AFTER = 8  # tricks


@dataclass(frozen=True)
class Fit:
    """On the tens scale. See `kernel.search.model.MODEL` for the first seven."""

    timid: Floats
    bold: Floats
    bid_noise: float
    partners_meld: float
    trick_points: Floats
    hopeless: float
    tells: Floats
    pace: float  # what the better-scoring side makes in a hand
    swing: float  # the standard deviation of a hand's net score

    @classmethod
    def blank(cls) -> Fit:
        """Knows only that long trumps and meld are good."""
        start = np.zeros(TRAITS)
        start[:6], start[16] = 20, 1
        return cls(start, start, 15, 0, np.zeros(TRAITS), 0, np.zeros((2, 2, TRAITS)), 1, 1)


def apply_fit(model: Model, fit: Fit, rules: Rules) -> None:
    for key in ("timid", "bold", "bid_noise", "partners_meld", "trick_points", "hopeless"):
        model[key] = getattr(fit, key) * rules.scaled(10) / 10
    model["tells"] = fit.tells
    if not (model["learned"] and rules.throw_in):
        model["hopeless"] = 1e6


def calibrate(rules: Rules, model: Model, prior: Fit, deals: int) -> Fit:
    """Refit, leaning on the prior where this many deals say little. The model is left with the prior."""
    apply_fit(model, prior, rules)
    tens = 10 / rules.scaled(10)
    found, outcomes = _survey(rules, model, deals, blind=False)
    scores = outcomes["score"][:, : len(rules.sides)] * tens
    fit: dict[str, Any] = vars(prior) | {
        "tells": _fit_tells(found, rules, prior.tells),
        "pace": float(scores.max(axis=1).mean() + scores.mean()) / 2,
        "swing": float(np.abs(scores[:, 0] - scores[:, 1]).mean() * np.sqrt(np.pi / 2)),
    }
    if not rules.has_auction:
        return Fit(**fit)

    played, points = found["as_played"].astype(float), found["trick_points"] * tens
    fit["trick_points"] = _least_squares(played, points, np.ones(len(points)), prior.trick_points)
    fit["hopeless"] = float(np.quantile(points - _times(played, fit["trick_points"]), _HOPELESS))

    found, outcomes = _survey(rules, model, deals, blind=True)
    fit["partners_meld"] = float(found["partners_meld"].mean() * tens)
    # A round that counts nothing fails every bid, but is not so far from making one as a zero would suggest.
    counts = (outcomes["meld"][:, 0] >= rules.min_meld) & (outcomes["points"][:, 0] == found["trick_points"])
    totals = np.where(
        counts, found["raw_total"], np.minimum(found["raw_total"], rules.min_bid - rules.bid_step)
    )
    named = found["may_name"] > 0
    dealt, totals = found["as_dealt"][named].astype(float), totals[named] * tens
    fit["timid"] = _quantile_line(dealt, totals, 1 - _TIMID, prior.timid)
    fit["bold"] = _quantile_line(dealt, totals, 1 - _BOLD, prior.bold) if model["learned"] else fit["timid"]
    fit["bid_noise"] = float(np.median(np.abs(totals - _times(dealt, fit["bold"])))) / (
        5 if model["learned"] else 12
    )
    return Fit(**fit)


def _survey(rules: Rules, model: Model, deals: int, *, blind: bool) -> tuple[Any, Any]:
    found, outcomes, packed = np.zeros(deals, FINDING), np.zeros(deals, OUTCOME), kernel_rules(rules)

    def run(start: int) -> None:
        rows = slice(start, start + _DEALS_A_JOB)
        survey(
            new_table(), packed, model, blind, seed_from("survey", blind, start), found[rows], outcomes[rows]
        )

    spread(run, range(0, deals, _DEALS_A_JOB))
    return found, outcomes


def _times(matrix: Floats, other: Floats) -> Floats:
    """`matrix @ other` without BLAS, whose threads spin when the machine is busy and vary the rounding."""
    product: Floats = np.einsum("ij,j...->i...", matrix, other)
    return product


def _least_squares(traits: Floats, target: Floats, weights: Floats, prior: Floats) -> Floats:
    weighted, pull = traits.T * weights, np.eye(len(prior)) * weights.mean()
    solved: Floats = np.linalg.solve(
        _times(weighted, traits) + pull, _times(weighted, target) + _times(pull, prior)
    )
    return solved


def _quantile_line(traits: Floats, target: Floats, quantile: float, prior: Floats) -> Floats:
    """Quantile regression by reweighted least squares."""
    line = prior
    for _ in range(30):
        miss = target - _times(traits, line)
        line = _least_squares(
            traits, target, np.where(miss > 0, quantile, 1 - quantile) / (np.abs(miss) + 3), prior
        )
    return line


def _fit_tells(found: Any, rules: Rules, prior: Floats) -> Floats:
    """Logistic regression that prefers each true deal to the same deal with two cards swapped."""
    tells = []
    for view, start in enumerate(prior.reshape(2, -1)):
        changes = found["swaps"][:, view].astype(np.float32)
        if not rules.has_auction:
            changes *= stock_tells_share(found["tricks_played"])[:, None, None, None]
        changes = changes.reshape(-1, len(start))
        changes, line, pull = changes[changes.any(axis=1)].astype(float), start, 10 * np.eye(len(start))
        for _ in range(6):
            doubt = 1 / (1 + np.exp(np.clip(_times(changes, line), -30, 30)))
            curve = _times(changes.T * (doubt * (1 - doubt)), changes) + pull
            line = line + np.linalg.solve(curve, _times(changes.T, doubt) - _times(pull, line - start))
        tells.append(line)
    return np.reshape(tells, prior.shape)


def stock_tells_share(tricks: Any) -> Any:
    """A two-handed hand starts random, and fills with what its player likes to keep."""
    return np.minimum(tricks / STOCK_TELLS_FULL_AFTER, 1)
