"""What an outcome is worth to a side: its net score, or near the end of a game its chance of winning."""

from __future__ import annotations

from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from engine.basics.frozen import FrozenDict
from engine.kernel.simulation.rollout import NOBODY
from engine.play.view import View
from engine.rules.games import Rules
from engine.rules.scoring import Ending, Result, Standing, standing_after
from engine.simulation.game_odds import GameOdds, game_odds
from engine.simulation.players import Players
from engine.simulation.regression import Floats

_POINTS_AS_TIE_BREAK = 0.02


class Utility:
    def __init__(self, view: View, players: Players) -> None:
        self._rules, self._before, self._players = view.rules, view.standing, players
        self.side = view.rules.sides.index(view.rules.side_of(view.seat))
        self._scores = np.array(list(view.scores.values()))

    @cached_property
    def _odds(self) -> GameOdds:
        return game_odds(self._players, self.side)

    def end_is_in_sight(self) -> bool:
        if self._rules.single_deal:
            return True
        gap = self._before.target - self._scores.max()
        # The first test spares most hands the survey that the pace needs.
        return bool(gap <= 4 * self._rules.all_trick_points and gap <= 3 * self._odds.pace)

    def points(self, outcomes: Any) -> Floats:
        return self.net(outcomes["score"])

    def net(self, by_side: Any) -> Floats:
        """Ours less the mean of the others'."""
        sides = len(self._scores)
        ours = by_side[..., self.side]
        net: Floats = ours - (by_side[..., :sides].sum(axis=-1) - ours) / (sides - 1)
        return net

    def ends_game(self, outcomes: Any) -> Any:
        after = self._scores + outcomes["score"][..., : len(self._scores)]
        return (
            self._rules.single_deal
            | (after.max(axis=-1) >= self._before.target)
            | (outcomes["declared"] != NOBODY)
        )

    def win_chance(self, outcomes: Any) -> Floats:
        """1 or 0 where the hand ends the game. Elsewhere, the chance from the scores that it leaves."""
        scores = outcomes["score"][..., : len(self._scores)]
        chance = self._odds.chance(self._scores + scores, self._before.target)
        ends = self.ends_game(outcomes)
        endings = np.concatenate(
            [scores[ends], outcomes["bidder"][ends, None], outcomes["declared"][ends, None]], 1
        )
        winners = np.array([_winner(self._rules, self._before, *ending) for ending in endings.tolist()])
        chance[ends] = np.where(winners == NOBODY, chance[ends], winners == self.side)
        return chance

    def value_of_game(self, outcomes: Any) -> Floats:
        """The chance of winning on the scale of points, so that one set of grade bands serves for both."""
        game = (self.win_chance(outcomes) - 0.5) * self._odds.game_in_points
        return game + _POINTS_AS_TIE_BREAK * self.points(outcomes)


@lru_cache(maxsize=1 << 14)
def _winner(rules: Rules, before: Standing, *ending: int) -> int:
    """The side that wins the game, or NOBODY, given each side's score, the bidder and whoever declared out."""
    *scores, bidder, declared = ending
    by_side, how, side = FrozenDict(zip(rules.sides, scores, strict=True)), Ending.PLAYED_OUT, None
    if declared != NOBODY:
        side = rules.seats[declared]
        how = (
            Ending.DECLARED_OUT
            if before.scores[side] + by_side[side] >= before.target
            else Ending.DECLARED_SHORT
        )
    elif bidder != NOBODY:
        side = rules.side_of(rules.seats[bidder])
        how = Ending.MADE if by_side[side] > 0 else Ending.SET
    winner = standing_after(before, Result(how, by_side, FrozenDict(), side), rules).winner
    return rules.sides.index(winner) if winner else NOBODY
