"""What an outcome is worth to a side: its net score, or near the end of a game its chance of winning."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, lru_cache, partial
from typing import Any

import numpy as np

from engine.basics.frozen import FrozenDict
from engine.kernel.simulation.rollout import NOBODY
from engine.play import choices
from engine.play.position import MOON
from engine.play.view import View
from engine.rules.games import Rules
from engine.rules.scoring import Ending, Result, Standing, deals_left, standing_after
from engine.simulation.game_odds import GameOdds, game_odds, may_be_over
from engine.simulation.players import Players
from engine.simulation.regression import Floats

_POINTS_AS_TIE_BREAK = 0.02


class Utility:
    def __init__(self, view: View, players: Players) -> None:
        self._rules, self._before, self._players = view.rules, view.standing, players
        self.side = view.rules.sides.index(view.rules.side_of(view.seat))
        self._scores = np.array(list(view.scores.values()))
        self._deals_left = deals_left(view.standing, view.rules)
        self._moon_decides = view.rules.moon_wins and (view.moon or MOON in choices.announcements(view))

    @cached_property
    def _odds(self) -> GameOdds:
        return game_odds(self._players, self.side)

    def end_is_in_sight(self) -> bool:
        rules = self._rules
        if self._deals_left == 1 or self._moon_decides:
            return True
        if rules.lose_at is not None and self._scores.min() - rules.lose_at <= 2 * rules.min_bid:
            return True  # one set could do it
        if rules.deals:
            return False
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

    def _deals_left_after(self, outcomes: Any) -> Any:
        is_scored = (outcomes["bidder"] != NOBODY) | outcomes["score"].any(axis=-1)
        return None if self._deals_left is None else self._deals_left - is_scored

    def ends_game(self, outcomes: Any) -> Any:
        after = self._scores + outcomes["score"][..., : len(self._scores)]
        return (
            may_be_over(after, self._rules, self._before.target, self._deals_left_after(outcomes))
            | (outcomes["declared"] != NOBODY)
            | (self._rules.moon_wins & (outcomes["moon"] != 0))
        )

    def win_chance(self, outcomes: Any) -> Floats:
        """1 or 0 where the hand ends the game. Elsewhere, the chance from the scores that it leaves."""
        scores = outcomes["score"][..., : len(self._scores)]
        chance = self._odds.chance(
            self._scores + scores, self._before.target, self._deals_left_after(outcomes)
        )
        ends = self.ends_game(outcomes)
        endings = np.column_stack(
            [scores[ends], *(outcomes[key][ends] for key in ("bidder", "declared", "moon"))]
        )
        share = _known_shares(self._rules, self._before, self.side)
        shares = np.array([share(*each) for each in endings.tolist()])
        chance[ends] = np.where(np.isnan(shares), chance[ends], shares)
        return chance

    def value_of_game(self, outcomes: Any) -> Floats:
        """The chance of winning on the scale of points, so that one set of grade bands serves for both."""
        game = (self.win_chance(outcomes) - 0.5) * self._odds.game_in_points
        return game + _POINTS_AS_TIE_BREAK * self.points(outcomes)


@lru_cache(maxsize=16)
def _known_shares(rules: Rules, before: Standing, ours: int) -> Callable[..., float]:
    """A cache for each standing, since hashing the rules for every deal would cost more than the play-outs."""
    return lru_cache(maxsize=1 << 12)(partial(_share, rules, before, ours))


def _share(rules: Rules, before: Standing, ours: int, *ending: int) -> float:
    """1 for a win, a half for a draw and 0 for a loss; not a number if the game goes on."""
    *scores, bidder, declared, moon = ending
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
        made, failed = (Ending.MOON_MADE, Ending.MOON_LOST) if moon else (Ending.MADE, Ending.SET)
        how = made if by_side[side] > 0 else failed
    after, us = standing_after(before, Result(how, by_side, FrozenDict(), side), rules), rules.sides[ours]
    if not after.is_over:
        return np.nan
    if after.winner:
        return float(after.winner == us)
    # Those who draw are level, so a side whose score is unlike any other's has lost.
    return 0.5 * (list(after.scores.values()).count(after.scores[us]) > 1)
