"""Tries plans on the same sampled deals, batch by batch, and races them."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from engine.basics.seeds import seed_from
from engine.kernel.simulation.model import NETWORKS
from engine.kernel.simulation.plans import PLAY_CARD
from engine.kernel.simulation.rollout import NOBODY
from engine.play.position import DECLARE_OUT, Action, Phase
from engine.play.view import View
from engine.rules.encoding import CARD_OF
from engine.rules.scoring import counted
from engine.simulation.evidence import add_up
from engine.simulation.open_ending import exact_trick_points, is_open_ending
from engine.simulation.plans import Plan, outcomes_of, pack_auction, pack_plans
from engine.simulation.players import Players
from engine.simulation.pool import spread
from engine.simulation.regression import Floats, times
from engine.simulation.results import Batch, Results
from engine.simulation.sampler import Sampler
from engine.simulation.utility import Utility

_DEALS_A_BATCH, _TRIES_A_BATCH = 256, 16384
_WORK_A_TRY, _WORK_A_CARD_GIVEN = 32, 4  # beside playing one card
_ENDS_OFTEN = 0.05  # the share of deals that must end the game for winning it to be what counts
_SETTLED_GAME = 0.01  # within this of won or lost whatever is done, points count again


class Simulation:
    """One decision under study. The same calls give the same answers, on any number of threads."""

    def __init__(self, view: View, players: Players, seed: int, threads: int | None = None) -> None:
        self.view, self.players = view, players
        self.utility, self.for_game = Utility(view, players), False
        self._sampler, self._auction = Sampler(view, players), pack_auction(view)
        solves = is_open_ending(view) and all(each.kind == NETWORKS for each in players.at(view.seat))
        self._exact = exact_trick_points(view) if solves else {}
        self._seed, self._threads = seed, threads

    def at_most(self, deals: int) -> int:
        """Fewer, where deals that fit are slow to find."""
        return min(deals, self._sampler.affordable)

    def work(self, plans: Sequence[Plan]) -> int:
        """About what it costs to find one deal and try these plans on it, counted in cards played."""
        rules, plays = self.view.rules, len(plans)
        cards = rules.tricks_in_hand * len(rules.seats) - len(self.view.play)
        if self.view.phase is Phase.AUCTION:  # the calls share their contracts
            plays = min(plays, len(rules.seats))
        if self.view.phase is not Phase.PLAY:
            cards += _WORK_A_CARD_GIVEN * (rules.pass_cards + rules.widow_size)
        return round(self._sampler.tries_a_deal * _WORK_A_TRY) + plays * cards

    def weigh_the_game(self, plans: Sequence[Plan]) -> None:
        """Play to win the game, not for points, if this hand may well end it and it is not all but settled."""
        if any(plan.action == DECLARE_OUT for plan in plans):
            self.for_game = True
        elif self.utility.end_is_in_sight():
            # A seed of its own, so that what is at stake does not depend on the caller's.
            outcomes, weights = self._outcomes(pack_plans(self.view, plans[:16]), Batch(0, _DEALS_A_BATCH))
            shares = weights / weights.sum()
            chances = times(self.utility.win_chance(outcomes), shares)
            is_open = chances.max() >= _SETTLED_GAME and chances.min() <= 1 - _SETTLED_GAME
            self.for_game = bool(
                is_open and times(self.utility.ends_game(outcomes), shares).max() >= _ENDS_OFTEN
            )

    def run(
        self,
        plans: Sequence[Plan],
        deals: int,
        stage: object = "measure",
        *,
        explain: bool = False,
        measure: Callable[[Any], Floats] | None = None,
    ) -> Results:
        """Each `stage` has deals of its own. `measure` turns outcomes into values, in place of their utility."""
        size = max(min(_DEALS_A_BATCH, _TRIES_A_BATCH // len(plans), (deals + 1) // 2), 4)
        batches = [
            Batch(seed_from(self._seed, stage, start), min(size, deals - start))
            for start in range(0, deals, size)
        ]
        return self._run(plans, batches, explain, measure)

    def extend(self, results: Results, deals: int) -> Results:
        """The same plans on more deals."""
        more = self.run(results.plans, deals, results.batches[-1].seed, explain=results.sums.shape[1] > 1)
        weights, values = np.hstack([results.weights, more.weights]), np.hstack([results.values, more.values])
        batches, sums = results.batches + more.batches, results.sums + more.sums
        return replace(results, batches=batches, weights=weights, values=values, sums=sums)

    def race(
        self, plans: Sequence[Plan], places: int, first: int, most: int, kept: Collection[Action] = ()
    ) -> list[Plan]:
        """The best plan for each of the leading actions, best first, and for each action that is `kept`.

        The field is cut after `first` deals, and again each time that the deals have been trebled.
        """
        actions = len({plan.action for plan in plans})
        if len(plans) == actions <= places:
            return list(plans)
        results = self.run(plans, min(first, most), "race")
        while True:
            means = results.means
            order = [int(row) for row in np.argsort(-means, kind="stable")]
            leaders = list({results.plans[row].action: row for row in reversed(order)}.values())
            leaders.sort(key=order.index)
            safe = [
                row for rank, row in enumerate(leaders) if rank < places or results.plans[row].action in kept
            ]
            if len(results.plans) == len(safe) or results.deals >= most:
                return [results.plans[row] for row in safe]
            # Several plans for one bid share their play-outs, so cutting them would save nothing.
            field = order if len(plans) > actions else order[: max(len(order) // 4, 4 * places)]
            results = results.only(sorted({*safe, *field}))
            leader = int(results.means.argmax())
            in_reach = results.means + 3 * results.stderr_against(leader) >= results.means[leader]
            results = results.only(np.flatnonzero(in_reach | np.isin(sorted({*safe, *field}), safe)).tolist())
            if len(results.plans) > len(safe):
                results = self.extend(results, min(2 * results.deals, most - results.deals))

    def _run(
        self,
        plans: Sequence[Plan],
        batches: list[Batch],
        explain: bool,
        measure: Callable[[Any], Floats] | None,
    ) -> Results:
        packed, done = pack_plans(self.view, plans), dict[Batch, tuple[Floats, Floats, Floats]]()
        value_of = measure or (self.utility.value_of_game if self.for_game else self.utility.points)

        def play(batch: Batch) -> None:
            outcomes, weights = self._outcomes(packed, batch)
            sums = np.zeros((len(plans), 1))
            if explain:
                wins = times(self.utility.win_chance(outcomes), weights) if self.for_game else sums
                sums = np.column_stack([add_up(self.view, self.utility, outcomes, weights), wins])
            done[batch] = weights, value_of(outcomes), sums

        spread(play, batches, self._threads)
        weights, values, sums = zip(*map(done.pop, batches), strict=True)
        view = self.view
        is_known = len(view.tricks) == view.rules.tricks_in_hand - 1 or not (
            view.rules.has_auction or view.stock_left
        )
        swing = 0 if is_known else view.rules.all_trick_points
        return Results(
            list(plans), batches, np.hstack(weights), np.hstack(values), np.sum(sums, axis=0), swing
        )

    def _outcomes(self, packed: Any, batch: Batch) -> tuple[Any, Floats]:
        tables, weights = self._sampler.draw(batch.deals, batch.seed)
        outcomes = outcomes_of(packed, tables, self.view.rules, self.players.model, self._auction)
        if self._exact:
            self._make_exact(packed, outcomes)
        return outcomes, weights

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
