"""Samples whole deals from one seat's view."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from engine.basics.frozen import FrozenDict
from engine.errors import PinochleError
from engine.kernel.layout import TABLE
from engine.kernel.simulation.deals import draw_deals
from engine.kernel.simulation.hidden import count_deals
from engine.kernel.simulation.self_play import NEVER_OUT
from engine.play.encoding import to_table
from engine.play.view import View
from engine.rules.encoding import kernel_rules, to_mask
from engine.rules.tricks import Trick
from engine.simulation.constraints import cannot_hold, find_holders, hidden_cards, meld_is_down
from engine.simulation.likelihood import nothing_observed, observe
from engine.simulation.players import Players
from engine.simulation.regression import Floats

# However strong the evidence, at least this share of the deals is kept at each bar. The rest of the
# evidence then shows in the weights, and so in the error.
_LEAST_KEPT = 1 / 24
_PILOT_DEALS, _LEAST_PILOT_SIZE = (96, 768), 8
_MOST_TRIES = 400_000
_TRIES_WORTH_WAITING_FOR = 1_000_000  # a second or two

_NO_DEAL = "No deal fits everything in this hand. Check the meld shown, the cards known and the play."


class Sample(NamedTuple):
    """Independent deals. Weights from one sampler are on one scale, so its samples can be pooled."""

    tables: Any  # kernel tables, each at the view's position with every card filled in
    weights: Floats


def effective_size(weights: Floats) -> float:
    """How many equally weighted deals would give the same accuracy."""
    shares = weights / weights.sum()
    return float(1 / (shares**2).sum())


class Sampler:
    """Deals that agree with all that the view holds. Unless `plain`, they are weighed by how likely they are."""

    def __init__(self, view: View, players: Players, *, plain: bool = False) -> None:
        self._rules, self._model = kernel_rules(view.rules), players.model
        holders, unseen = find_holders(view)
        self._hidden = hidden_cards(view, holders, unseen)
        self._observed = nothing_observed(view) if plain else observe(view, holders, players, self._hidden)
        self._start, self._bars = _starting_table(view), np.zeros(2)
        self._kept = 1.0  # the share of the deals that pass both bars
        if not count_deals(self._hidden, self._rules):
            raise PinochleError(_NO_DEAL)
        if not plain:
            self._set_bars()

    @property
    def affordable(self) -> int:
        """How many deals can be had in good time. Strong evidence leaves few of those tried."""
        return int(_TRIES_WORTH_WAITING_FOR * self._kept)

    @property
    def tries_a_deal(self) -> float:
        return 1 / self._kept

    def draw(self, count: int, seed: int) -> Sample:
        """Fewer than `count` if hardly any deal fits."""
        tables, weights = np.empty(count, TABLE), np.empty(count)
        known = self._start, self._rules, self._model, self._hidden, self._observed
        drawn = draw_deals(*known, self._bars, seed, _MOST_TRIES, tables, weights)
        if not drawn:
            raise PinochleError(_NO_DEAL)
        return Sample(tables[:drawn], weights[:drawn])

    def _set_bars(self) -> None:
        weigh_cards_from, cards_played = self._observed["weigh_cards_from"], self._observed["cards_played"]
        self._observed["weigh_cards_from"] = cards_played
        self._bars[0] = self._bar()
        if self._observed["meld_is_down"] and cards_played:
            self._observed["weigh_cards_from"] = weigh_cards_from
            self._bars[1] = self._bar()

    def _bar(self) -> float:
        """The weight of a typical deal once all are weighed, which keeps about as many as they are worth."""
        for deals in _PILOT_DEALS:
            weights = self.draw(deals, 0).weights
            if len(weights) < deals or effective_size(weights) >= _LEAST_PILOT_SIZE:
                break
        bar = float(np.average(weights, weights=weights / weights.max()))
        while (kept := float(np.minimum(weights / bar, 1).mean())) < _LEAST_KEPT:
            bar /= 1.5
        self._kept *= kept
        return bar


def _starting_table(view: View) -> Any:
    """The kernel replays the tricks on each deal, so that it can weigh every card."""
    rules, position = view.rules, view
    if meld_is_down(view):
        holding = FrozenDict({view.seat: view.hand.plus(view.played_by(view.seat))})
        position = replace(view, hands=holding, tricks=(), trick=Trick())
    start = np.zeros(1, TABLE)
    start[0] = to_table(position)
    table = start[0]
    table["points"][kernel_rules(rules)["side"][table["bidder"]]] += sum(
        map(rules.card_points, view.buried or ())
    )
    if not rules.has_auction:
        for place, seat in enumerate(rules.seats):
            table["lacks"][place] = to_mask(cannot_hold(view, seat))
            table["needs"][place] = NEVER_OUT if rules.deals else view.target - view.scores[seat]
        table["played_by"][table["cards_played"] - 1] = rules.seats.index((view.trick.seats or "N")[0])
    return start
