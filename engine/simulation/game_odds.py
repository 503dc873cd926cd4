"""The chance of winning a game from given scores, fitted to whole games among the players assumed."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import numpy as np

from engine.simulation.calibration import surveyed
from engine.simulation.players import Players
from engine.simulation.regression import Floats, logistic, logistic_line

_HANDS, _GAMES, _LONGEST_GAME = 4000, 6000, 24
_LOGISTIC = 1.7  # brings the logistic curve closest to the normal one
_TERMS = 5


@dataclass(frozen=True, eq=False)
class GameOdds:
    side: int
    pace: float  # what the better-scoring side makes in a hand
    swing: float  # the standard deviation of a hand's net score
    line: Floats  # a weight for each of `terms`

    @property
    def game_in_points(self) -> float:
        """With level scores and one hand to go, a point on the hand is then worth a point of value."""
        return 4 * self.swing / _LOGISTIC

    def chance(self, scores: Any, target: int) -> Floats:
        """`scores` has the sides on its last axis."""
        return logistic(np.einsum("...t,t->...", self.terms(scores, target), self.line))

    def terms(self, scores: Any, target: int) -> Floats:
        """The lead against the swings still to come, and the time that the stronger side has to tell."""
        most = scores.max(axis=-1, keepdims=True)
        time = np.sqrt(np.maximum((target - most) / self.pace, 0) + 0.5)
        leads = _LOGISTIC * (scores - most) / (self.swing * time)
        lead, time = (
            leads[..., self.side] - np.logaddexp.reduce(np.delete(leads, self.side, -1), -1),
            time[..., 0],
        )
        return np.stack([lead, lead / time, np.tanh(lead), time, np.ones_like(lead)], axis=-1)


@lru_cache(maxsize=64)
def game_odds(players: Players, side: int) -> GameOdds:
    rules = players.rules
    outcomes = surveyed(rules, players.model, _HANDS, blind=False)[1]
    scores = outcomes["score"][:, : len(rules.sides)]
    pace = max(float(scores.max(axis=1).mean() + scores.mean()) / 2, rules.scaled(10))
    swing = max(float(np.abs(scores[:, 0] - scores[:, 1]).mean() * np.sqrt(np.pi / 2)), rules.scaled(10))
    odds = GameOdds(side, pace, swing, np.zeros(_TERMS))
    if rules.single_deal:
        return odds  # no hand follows, and a draw is half a win
    before, won = _whole_games(players, outcomes, pace, side)
    terms = odds.terms(before, rules.target)
    return replace(odds, line=logistic_line(np.where(won[:, None], terms, -terms), pull=1))


def _whole_games(players: Players, outcomes: Any, pace: float, side: int) -> tuple[Any, Any]:
    """Strings hands into games, from scores near the end. Gives those scores, and whether the side won."""
    rules, dice, sides = players.rules, np.random.default_rng(0), len(players.rules.sides)
    before = rules.target - 1 - (dice.exponential(2.5 * pace, (_GAMES, sides))).astype(int)
    hands = outcomes[dice.integers(len(outcomes), size=(_GAMES, _LONGEST_GAME))]
    totals = before[:, None] + hands["score"][..., :sides].cumsum(axis=1)
    is_over = totals.max(axis=-1) >= rules.target
    is_over[:, -1] = True
    games, last = np.arange(_GAMES), is_over.argmax(axis=1)
    final, winners = totals[games, last], totals[games, last].argmax(axis=-1)
    if rules.has_auction and rules.both_out == "bidder":
        bidders = hands["bidder"][games, last] % sides
        winners = np.where(final[games, bidders] >= rules.target, bidders, winners)
    return before, winners == side
