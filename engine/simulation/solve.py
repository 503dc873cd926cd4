"""The exact trick points of every legal card, when all hands are seen."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from engine.basics.cards import FACES, SEAT_NAMES, Card, Seat, Side
from engine.errors import PinochleError
from engine.kernel.layout import KernelRules, Table
from engine.kernel.solver.memory import Memory, new_memory, nodes_searched
from engine.kernel.solver.root import begin_search, search_on
from engine.play.encoding import to_table
from engine.play.position import Phase, Position
from engine.rules.encoding import NUMBER_OF, kernel_rules
from engine.simulation.pool import turns

BUDGET = 100_000_000  # in nodes, a node being one card played in the search

_NODES_A_BATCH = 250_000  # between batches, others get a turn and the search can be stopped
_NO_VALUE = -1
_FEWEST_BITS, _MOST_BITS = 8, 20


class Option(NamedTuple):
    action: Card
    points: int  # the trick points that the side ends the hand with, those already won included


@dataclass(frozen=True)
class Solution:
    seat: Seat
    side: Side  # in three-handed, the two defenders are one side
    options: tuple[Option, ...]  # best first; none if the search stopped at its budget
    nodes: int

    @property
    def finished(self) -> bool:
        return bool(self.options)

    @property
    def stopped(self) -> str | None:
        """Why there are no options, if there are none."""
        if self.finished:
            return None
        return (
            f"This position is too large to solve: the search stopped at its budget of {self.nodes:,} nodes."
        )


def solve(state: Position, *, budget: int = BUDGET) -> Solution:
    """What each legal card is worth when everyone sees all the cards and plays for trick points."""
    check_budget(budget)
    if state.phase is Phase.OVER:
        raise PinochleError("The hand is over: there is nothing left to solve.")
    if state.stock_left:
        raise PinochleError("A two-handed deal can be solved only once the stock is gone.")
    if state.phase is not Phase.PLAY:
        raise PinochleError("A hand can be solved only in play, once trump is named and the meld is down.")
    check_all_seen(state)
    if state.awaits_bidder:
        state = replace(state, to_act=state.first_leader)
    assert state.to_act
    memory = memory_for(state)
    options = solve_table(to_table(state), kernel_rules(state.rules), memory, budget) or ()
    return Solution(state.to_act, side_in_play(state, state.to_act), options, nodes_searched(memory))


def solve_table(
    table: Table, rules: KernelRules, memory: Memory, budget: int, wanted: int = 0
) -> tuple[Option, ...] | None:
    """The options that are worth at least `wanted`, best first, or None if the budget is too small."""
    points, turn = np.full(len(FACES), _NO_VALUE, np.int64), turns()
    begin_search(table, rules, memory, wanted)
    for spent in range(0, budget, _NODES_A_BATCH):
        with turn():
            if search_on(rules, memory, min(spent + _NODES_A_BATCH, budget), points):
                break
    else:
        return None
    options = (Option(card, int(points[NUMBER_OF[card]])) for card in FACES)
    return tuple(
        sorted((each for each in options if each.points != _NO_VALUE), key=lambda each: -each.points)
    )


def memory_for(position: Position, *, best_only: bool = False) -> Memory:
    """Room to suit the cards that are left: fresh memory costs time, so an ending gets little."""
    tricks = max(map(len, position.hands.values()))
    return new_memory(min(_FEWEST_BITS + tricks * len(position.hands) // 4, _MOST_BITS), best_only=best_only)


def side_in_play(position: Position, seat: Seat) -> Side:
    """The seats that play together with this one."""
    rules = position.rules
    if len(rules.sides) == 3 and seat != position.bidder:
        return "".join(other for other in rules.seats if other != position.bidder)
    return rules.side_of(seat)


def check_all_seen(position: Position) -> None:
    if unseen := [SEAT_NAMES[seat] for seat in position.rules.seats if seat not in position.hands]:
        raise PinochleError(
            f"Solving needs every hand, but the cards of {' and '.join(unseen)} are not known."
        )


def check_budget(budget: int) -> None:
    if type(budget) is not int or budget < 1:
        raise PinochleError(f"A budget is a whole number of nodes, 1 or more, not {budget!r}.")
