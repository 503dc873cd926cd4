"""Samples whole deals from one seat's view."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import numpy as np

from engine.basics.frozen import FrozenDict
from engine.errors import PinochleError
from engine.kernel.layout import TABLE
from engine.kernel.simulation.deals import draw_worlds
from engine.kernel.simulation.hidden import count_deals
from engine.kernel.simulation.self_play import NEVER_OUT
from engine.play.encoding import to_table
from engine.play.position import Phase
from engine.play.view import View
from engine.rules.encoding import kernel_rules, to_mask
from engine.rules.tricks import Trick
from engine.simulation.constraints import cannot_hold, find_holders, hidden_cards, meld_is_down
from engine.simulation.likelihood import gather_clues
from engine.simulation.players import Players

# Each deal kept is the pick of this many. No deal can therefore weigh more than that many times the
# average, however odd the bidding was.
_PICK_OF = {Phase.AUCTION: 10, Phase.TRUMP: 8, Phase.PASS: 24, Phase.RETURN: 12, Phase.BURY: 8}
_PICK_OF_IN_PLAY = 4
_TRIES_A_DEAL, _LEAST_TRIES = 200, 200_000

_NO_DEAL = "No deal fits everything in this hand. Check the meld shown, the cards known and the play."


class Sampler:
    """Deals that agree with all that the view holds. Unless `plain`, likelier ones come more often."""

    def __init__(self, view: View, players: Players, *, plain: bool = False) -> None:
        self._rules, self._model = kernel_rules(view.rules), players.model
        holders, unseen = find_holders(view)
        self._hidden = hidden_cards(view, holders, unseen)
        self._clues = gather_clues(view, [] if plain else holders, players.model, self._hidden)
        self._pick_of = 1 if plain else _PICK_OF.get(view.phase, _PICK_OF_IN_PLAY)
        self._start = _starting_table(view)
        if not count_deals(self._hidden, self._rules):
            raise PinochleError(_NO_DEAL)

    def tables(self, count: int, seed: int) -> Any:
        """An array of kernel tables, each at the view's position with every card filled in."""
        wanted = count * self._pick_of
        worlds, ranks = np.empty(wanted, TABLE), np.empty(wanted)
        tries = max(wanted * _TRIES_A_DEAL, _LEAST_TRIES)
        drawn = draw_worlds(
            self._start, self._rules, self._model, self._hidden, self._clues, seed, tries, worlds, ranks
        )
        if not drawn:
            raise PinochleError(_NO_DEAL)
        # In the order drawn, so that any first few are as fair a sample as the whole.
        kept = np.sort(np.argsort(-ranks[:drawn], kind="stable")[:count])
        return worlds.take(np.resize(kept, count))


def _starting_table(view: View) -> Any:
    """The kernel replays the tricks on each deal, so that it can weigh every card."""
    rules, position = view.rules, view
    if meld_is_down(view):
        holding = FrozenDict({view.seat: view.hand.plus(view.played_by(view.seat))})
        position = replace(view, hands=holding, tricks=(), trick=Trick())
    start = np.zeros(1, TABLE)
    start[0] = to_table(position)
    table = start[0]
    table["bid"] = view.bid or 0
    table["points"][table["bidder"]] += sum(map(rules.card_points, view.buried or ()))
    if not rules.has_auction:
        for place, seat in enumerate(rules.seats):
            table["lacks"][place] = to_mask(cannot_hold(view, seat))
            table["needs"][place] = NEVER_OUT if rules.single_deal else view.target - view.scores[seat]
        table["played_by"][table["cards_played"] - 1] = rules.seats.index((view.trick.seats or "N")[0])
    return start
