"""Fits the hand evaluator, and what hands give away, to one kind of player under one set of rules."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from engine.basics.seeds import seed_from
from engine.kernel.simulation.model import BIDDERS_CARDS, HAND_FEATURES, PARTNERS_CARDS, Model
from engine.kernel.simulation.outcome import OUTCOME
from engine.kernel.simulation.survey import SURVEYED, survey
from engine.rules.count import figures_for
from engine.rules.encoding import kernel_rules, new_table
from engine.rules.games import Rules
from engine.simulation.pool import spread
from engine.simulation.regression import Floats, least_squares, logistic_line, quantile_line, times

# The bidder throws in when the trick points needed would be missed this often. It pays from about 0.87, but
# the estimate is rough for an unusual hand, and playing a hopeless one costs less than giving up a live one.
_HOPELESS = 0.97
_NEVER = 1e6
_TOP_CEILING = 0.997
_LOGISTIC_SPREAD = 3**0.5 / np.pi  # of a logistic distribution, for a standard deviation of 1
_SHAPE_PULL = 10
_DEALS_A_JOB = 500
_STOCK_SHAPE_FULL_AFTER = 8  # tricks


@dataclass(frozen=True)
class Player:
    """A kind of player that a simulation can assume."""

    name: str
    kind: int  # the kernel's number for it
    timid: float  # the share of deals on which it makes its ceiling, at its most careful and at its boldest
    bold: float
    bid_noise: float  # how far its ceiling strays, as a share of how far a hand's score does
    throws_in: bool


def _long_trumps_and_meld() -> Floats:
    weights = np.zeros(HAND_FEATURES)
    weights[:6], weights[16] = 20, 1
    return weights


@dataclass(frozen=True)
class Fit:
    """On the tens scale. An array holds a weight for each of `hand_features`."""

    timid: Floats = field(default_factory=_long_trumps_and_meld)  # a hand's ceiling
    bold: Floats = field(default_factory=_long_trumps_and_meld)
    bid_noise: float = 15
    top_ceiling: float = _NEVER  # that of all but the very best hands
    partners_meld: float = 0
    # What the bidders can expect, from the bidder's cards.
    trick_points: Floats = field(default_factory=lambda: np.zeros(HAND_FEATURES))
    hopeless: float = _NEVER  # how far short of that the bidder throws in
    # The bidder's and the partner's ceilings in the auction, from the bidder's cards as play began.
    ceiling_before_pass: Floats = field(default_factory=lambda: np.zeros((2, HAND_FEATURES)))
    doubt_before_pass: Floats = field(default_factory=lambda: np.ones(2))
    # Log odds of a hand as play began, by whose view it is and whose hand.
    shape: Floats = field(default_factory=lambda: np.zeros((2, 2, HAND_FEATURES)))


def apply_fit(model: Model, player: Player, fit: Fit, rules: Rules) -> None:
    for key, figure in vars(fit).items():
        if key != "shape":
            model[key][player.kind] = figure * rules.scaled(10) / 10
    model["figures"] = figures_for(rules)
    if not (player.throws_in and rules.throw_in):
        model["hopeless"][player.kind] = _NEVER


def calibrate(rules: Rules, model: Model, player: Player, prior: Fit, deals: int) -> Fit:
    """Refit, leaning on the prior where this many deals say little. The model has the player in every seat."""
    apply_fit(model, player, prior, rules)
    blind, _ = surveyed(rules, model, deals, blind=True)
    if not rules.has_auction:
        return Fit(shape=_fit_shape(blind, rules))
    tens, named = 10 / rules.scaled(10), blind[(blind["may_name"] > 0) & (blind["any_trump"] == 0)]
    return Fit(
        shape=_fit_shape(named, rules),
        partners_meld=float(blind["partners_meld"].mean() * tens),
        **_fit_ceilings(blind, rules, player, prior),
        **_fit_before_pass(named, tens, prior),
        **_fit_trick_points(surveyed(rules, model, deals // 2, blind=False)[0], tens, prior),
    )


def surveyed(rules: Rules, model: Model, deals: int, *, blind: bool) -> tuple[Any, Any]:
    notes, outcomes, packed = np.zeros(deals, SURVEYED), np.zeros(deals, OUTCOME), kernel_rules(rules)

    def run(start: int) -> None:
        rows = slice(start, start + _DEALS_A_JOB)
        survey(
            new_table(), packed, model, blind, seed_from("survey", blind, start), notes[rows], outcomes[rows]
        )

    spread(run, range(0, deals, _DEALS_A_JOB))
    return notes, outcomes


def _fit_ceilings(notes: Any, rules: Rules, player: Player, prior: Fit) -> dict[str, Any]:
    # A round that counts nothing fails every bid, but is not so far from making one as a zero would suggest.
    counts = (notes["meld"] >= rules.min_meld) & (notes["trick_points"] >= rules.min_trick_points)
    total, named = notes["meld"] + notes["trick_points"], notes["may_name"] > 0
    totals = np.where(counts, total, np.minimum(total, rules.min_bid - rules.bid_step))
    dealt, totals = notes["as_dealt"][named].astype(float), totals[named] * 10 / rules.scaled(10)
    lines = {
        share: quantile_line(dealt, totals, 1 - share, prior.bold) for share in {player.timid, player.bold}
    }
    ceilings = times(dealt, lines[player.bold])
    return {
        "timid": lines[player.timid],
        "bold": lines[player.bold],
        "bid_noise": max(float(np.median(np.abs(totals - ceilings))) * player.bid_noise, 1),
        "top_ceiling": float(np.quantile(ceilings, _TOP_CEILING)),
    }


def _fit_before_pass(notes: Any, tens: float, prior: Fit) -> dict[str, Any]:
    lines, doubts = [], []
    for whose in (BIDDERS_CARDS, PARTNERS_CARDS):
        can_bid = notes[notes["ceilings"][:, whose] > -_NEVER]
        played, ceilings = can_bid["as_played"].astype(float), can_bid["ceilings"][:, whose] * tens
        lines.append(least_squares(played, ceilings, prior.ceiling_before_pass[whose]))
        doubts.append(max((ceilings - times(played, lines[-1])).std() * _LOGISTIC_SPREAD, 1))
    return {"ceiling_before_pass": np.array(lines), "doubt_before_pass": np.array(doubts)}


def _fit_trick_points(notes: Any, tens: float, prior: Fit) -> dict[str, Any]:
    played, points = notes["as_played"].astype(float), notes["trick_points"] * tens
    line = least_squares(played, points, prior.trick_points)
    return {"trick_points": line, "hopeless": float(np.quantile(points - times(played, line), _HOPELESS))}


def _fit_shape(notes: Any, rules: Rules) -> Floats:
    """Logistic regression that prefers each true deal to the same deal with two cards swapped."""
    lines = []
    for view in range(2):
        changes = notes["swaps"][:, view].astype(np.float32)
        if not rules.has_auction:
            changes *= stock_shape_share(notes["tricks_played"])[:, None, None, None]
        changes = changes.reshape(-1, 2 * HAND_FEATURES)
        changes, used = changes[changes.any(axis=1)], changes.any(axis=0)
        lines.append(np.zeros(len(used)))
        lines[-1][used] = logistic_line(changes[:, used].astype(float), _SHAPE_PULL)
    return np.reshape(lines, (2, 2, HAND_FEATURES))


def stock_shape_share(tricks: Any) -> Any:
    """A two-handed hand starts random, and fills with what its player likes to keep."""
    return np.minimum(tricks / _STOCK_SHAPE_FULL_AFTER, 1)
