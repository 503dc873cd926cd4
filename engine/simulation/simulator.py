"""Tries plans on the same sampled deals, batch by batch, and races them."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from engine.basics.seeds import seed_from
from engine.kernel.simulation.plans import PLAY_CARD
from engine.kernel.simulation.rollout import NOBODY
from engine.play.position import DECLARE_OUT, Action
from engine.play.view import View
from engine.rules.encoding import CARD_OF
from engine.rules.scoring import counted
from engine.simulation.calibration import Floats
from engine.simulation.evidence import add_up
from engine.simulation.open_ending import exact_trick_points, is_open_ending
from engine.simulation.plans import Plan, outcomes_of, pack_auction, pack_plans
from engine.simulation.players import players_for
from engine.simulation.pool import spread
from engine.simulation.sampler import Sampler
from engine.simulation.utility import Stakes

_DEALS_A_BATCH, _TRIES_A_BATCH = 128, 8192
_ENDS_OFTEN = 0.05  # the share of deals that must end the game for winning it to be what counts


@dataclass
class Tally:
    """How some plans have done. Every array has a row for each plan."""

    plans: list[Plan]
    values: Floats  # a column for each deal
    sums: Floats  # the fields of `Evidence`, then the chance of winning the game, if they were asked for

    @property
    def deals(self) -> int:
        return int(self.values.shape[1])

    @property
    def means(self) -> Floats:
        means: Floats = self.values.mean(axis=1)
        return means

    def stderr_against(self, row: int) -> Floats:
        """The standard error of each plan's paired difference from this one."""
        if self.deals < 2:
            return np.zeros(len(self.plans))
        return np.array([(each - self.values[row]).std(ddof=1) for each in self.values]) / self.deals**0.5  # type: ignore[no-any-return]

    def only(self, rows: Sequence[int]) -> Tally:
        return Tally([self.plans[row] for row in rows], self.values[list(rows)], self.sums[list(rows)])


class Trial:
    """One decision under study. Each call samples fresh deals, and the same calls give the same answers."""

    def __init__(self, view: View, policy: str, seed: int, threads: int | None) -> None:
        self.view, self.players = view, players_for(view.rules, policy)
        self.stakes, self.for_game = Stakes(view, self.players), False
        self._sampler, self._auction = Sampler(view, self.players), pack_auction(view)
        self._exact = exact_trick_points(view) if policy == "expert" and is_open_ending(view) else {}
        self._seed, self._threads, self._batches = seed, threads, 0

    def weigh_the_game(self, plans: Sequence[Plan]) -> None:
        """Play to win the game, not for points, if this hand may well end it."""
        if any(plan.action == DECLARE_OUT for plan in plans):
            self.for_game = True
        elif self.stakes.end_is_in_sight():
            # A seed of its own, so that what is at stake does not depend on the caller's.
            outcomes = self._outcomes(pack_plans(self.view, plans[:16]), _DEALS_A_BATCH, 0)
            self.for_game = bool(self.stakes.ends_game(outcomes).mean(axis=1).max() >= _ENDS_OFTEN)

    def run(self, plans: Sequence[Plan], deals: int, *, explain: bool = False) -> Tally:
        packed, size = pack_plans(self.view, plans), max(min(_DEALS_A_BATCH, _TRIES_A_BATCH // len(plans)), 4)
        starts, first = range(0, deals, size), self._batches
        self._batches += len(starts)
        values, sums = np.empty((len(plans), deals)), dict[int, Floats]()

        def batch(start: int) -> None:
            outcomes = self._outcomes(
                packed, min(size, deals - start), seed_from(self._seed, first + start // size)
            )
            values[:, start : start + size] = (
                self.stakes.value_of_game(outcomes) if self.for_game else self.stakes.net(outcomes["score"])
            )
            if explain:
                wins = self.stakes.win_chance(outcomes).sum(axis=1) if self.for_game else np.zeros(len(plans))
                sums[start] = np.column_stack([add_up(self.view, self.stakes, outcomes), wins])

        spread(batch, starts, self._threads)
        total = sum((sums[start] for start in sorted(sums)), np.zeros((len(plans), 1)))
        return Tally(list(plans), values, total)

    def extend(self, tally: Tally, deals: int, *, explain: bool = False) -> Tally:
        more = self.run(tally.plans, deals, explain=explain)
        return Tally(tally.plans, np.hstack([tally.values, more.values]), tally.sums + more.sums)

    def race(
        self, plans: Sequence[Plan], places: int, first: int, most: int, kept: Collection[Action] = ()
    ) -> list[Plan]:
        """The best plan for each of the leading actions, best first, and for each action that is `kept`.

        The field is cut after `first` deals, and again each time that the deals have been trebled.
        """
        actions = len({plan.action for plan in plans})
        if len(plans) == actions <= places:
            return list(plans)
        tally = self.run(plans, min(first, most))
        while True:
            means = tally.means
            order = [int(row) for row in np.argsort(-means, kind="stable")]
            leaders = list({tally.plans[row].action: row for row in reversed(order)}.values())
            leaders.sort(key=order.index)
            safe = [
                row for rank, row in enumerate(leaders) if rank < places or tally.plans[row].action in kept
            ]
            if len(tally.plans) == len(safe) or tally.deals >= most:
                return [tally.plans[row] for row in safe]
            # Several plans for one bid share their play-outs, so cutting them would save nothing.
            field = order if len(plans) > actions else order[: max(len(order) // 4, 4 * places)]
            in_reach = means + 3 * tally.stderr_against(order[0]) >= means[order[0]]
            tally = tally.only(sorted({*safe, *(row for row in field if in_reach[row])}))
            if len(tally.plans) > len(safe):
                tally = self.extend(tally, min(2 * tally.deals, most - tally.deals))

    def _outcomes(self, packed: Any, deals: int, seed: int) -> Any:
        worlds = self._sampler.tables(deals, seed)
        outcomes = outcomes_of(packed, worlds, self.view.rules, self.players.model, self._auction)
        if self._exact:
            self._make_exact(packed, outcomes)
        return outcomes

    def _make_exact(self, packed: Any, outcomes: Any) -> None:
        """Put the solver's scores in place of those that the play-outs came to."""
        view, rules = self.view, self.view.rules
        for row in np.flatnonzero(packed["kind"] == PLAY_CARD):
            ours = self._exact[CARD_OF[packed["choice"][row]]]
            for place, side in enumerate(rules.sides):
                points, so_far = (
                    ours if side == view.seat else rules.all_trick_points - ours,
                    view.tally(side),
                )
                tricks = so_far.tricks + (points > so_far.trick_points)
                meld, points = counted(so_far._replace(trick_points=points, tricks=tricks), rules)
                for key, figure in (("meld", meld), ("points", points), ("score", meld + points)):
                    outcomes[key][row, :, place] = figure
            outcomes["declared"][row] = NOBODY
