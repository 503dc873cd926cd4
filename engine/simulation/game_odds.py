"""The chance of winning a game from given scores, fitted to whole games among the players assumed."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import numpy as np

from engine.rules.games import Rules
from engine.simulation.calibration import surveyed
from engine.simulation.players import Players
from engine.simulation.regression import Floats, logistic, logistic_line

_HANDS, _GAMES, _LONGEST_GAME = 4000, 6000, 24
_LOGISTIC = 1.7  # brings the logistic curve closest to the normal one
_TERMS = 6


@dataclass(frozen=True, eq=False)
class GameOdds:
    rules: Rules
    side: int
    pace: float  # what the better-scoring side makes in a hand
    swing: float  # the standard deviation of a hand's net score
    line: Floats  # a weight for each of `terms`

    @property
    def game_in_points(self) -> float:
        """With level scores and one hand to go, a point on the hand is then worth a point of value."""
        return 4 * self.swing / _LOGISTIC

    def chance(self, scores: Any, target: int, deals_left: Any) -> Floats:
        """`scores` has the sides on its last axis. `deals_left` is None in a game to the target."""
        return logistic(np.einsum("...t,t->...", self.terms(scores, target, deals_left), self.line))

    def terms(self, scores: Any, target: int, deals_left: Any) -> Floats:
        """The lead against the swings still to come, and the time that the stronger side has to tell."""
        most = scores.max(axis=-1)
        hands = np.maximum((target - most) / self.pace, 0) + 0.5 if deals_left is None else deals_left
        time = np.sqrt(np.maximum(hands, 0.5)) * np.ones(most.shape)
        leads = _LOGISTIC * (scores - most[..., None]) / (self.swing * time[..., None])
        lead = leads[..., self.side] - np.logaddexp.reduce(np.delete(leads, self.side, -1), -1)
        return np.stack([lead, lead / time, np.tanh(lead), time, np.ones_like(lead), self._risk(scores)], -1)

    def _risk(self, scores: Any) -> Any:
        """How much nearer the side is than the others to a score so low that it loses."""
        if self.rules.lose_at is None:
            return np.zeros(scores.shape[:-1])
        nearness = np.exp(-np.maximum(scores - self.rules.lose_at, 0) / self.swing)
        return nearness[..., self.side] - np.delete(nearness, self.side, -1).mean(axis=-1)


def may_be_over(totals: Any, rules: Rules, target: int, deals_left: Any) -> Any:
    """Whether these scores, with the sides on the last axis, stop the game unless there is a tie."""
    stops = totals.max(axis=-1) >= target if deals_left is None else np.asarray(deals_left) <= 0
    return stops | (totals.min(axis=-1) <= (-np.inf if rules.lose_at is None else rules.lose_at))


@lru_cache(maxsize=64)
def game_odds(players: Players, side: int) -> GameOdds:
    rules = players.rules
    outcomes = surveyed(rules, players.model, _HANDS, blind=False)[1]
    scores = outcomes["score"][:, : len(rules.sides)]
    pace = max(float(scores.max(axis=1).mean() + scores.mean()) / 2, rules.scaled(10))
    swing = max(float(np.abs(scores[:, 0] - scores[:, 1]).mean() * np.sqrt(np.pi / 2)), rules.scaled(10))
    odds = GameOdds(rules, side, pace, swing, np.zeros(_TERMS))
    dice = np.random.default_rng(0)
    before, deals_left = _starts(odds, dice)
    terms, won = (
        odds.terms(before, rules.target, deals_left),
        _winners(rules, outcomes, before, deals_left, dice) == side,
    )
    return replace(odds, line=logistic_line(np.where(won[:, None], terms, -terms), pull=1))


def _starts(odds: GameOdds, dice: np.random.Generator) -> tuple[Any, Any]:
    """The scores, and the deals left, of games whose end is in sight."""
    rules, sides = odds.rules, len(odds.rules.sides)
    before = rules.target - 1 - (dice.exponential(2.5 * odds.pace, (_GAMES, sides))).astype(int)
    deals_left = None
    if rules.deals:
        deals_left = dice.integers(1, min(rules.deals, _LONGEST_GAME), _GAMES, endpoint=True)
        before = dice.normal(0, odds.swing, before.shape).astype(int)
    if rules.lose_at is not None:
        in_danger = rules.lose_at + 1 + dice.exponential(2 * odds.swing, before.shape).astype(int)
        before = np.where((before <= rules.lose_at) | (dice.random(before.shape) < 1 / 3), in_danger, before)
    return before, deals_left


def _winners(rules: Rules, outcomes: Any, before: Any, deals_left: Any, dice: np.random.Generator) -> Any:
    """Strings hands into whole games from these scores."""
    sides = len(rules.sides)
    hands = outcomes[dice.integers(len(outcomes), size=(_GAMES, _LONGEST_GAME))]
    totals = before[:, None] + hands["score"][..., :sides].cumsum(axis=1)
    left = None if deals_left is None else deals_left[:, None] - np.arange(1, _LONGEST_GAME + 1)
    is_over = may_be_over(totals, rules, rules.target, left)
    is_over[:, -1] = True
    games, last = np.arange(_GAMES), is_over.argmax(axis=1)
    final, winners = totals[games, last], totals[games, last].argmax(axis=-1)
    if rules.has_auction and rules.both_out == "bidder" and not rules.deals:
        bidders = hands["bidder"][games, last] % sides
        winners = np.where(final[games, bidders] >= rules.target, bidders, winners)
    return winners
