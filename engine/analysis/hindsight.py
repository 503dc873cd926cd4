"""Looks back over the play with all cards seen: what could have been taken, and where that changed."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from engine.basics.cards import Card, Cards, Seat, Side
from engine.basics.frozen import FrozenDict
from engine.basics.schema import unknown
from engine.errors import PinochleError
from engine.kernel.layout import KernelRules, Table
from engine.kernel.solver.memory import Memory, nodes_searched
from engine.play.choices import playable
from engine.play.encoding import to_table
from engine.play.position import Phase
from engine.play.state import State
from engine.rules.encoding import kernel_rules
from engine.rules.melds import meld_points
from engine.rules.scoring import Tally, counted
from engine.simulation.solve import (
    Option,
    check_all_seen,
    check_budget,
    memory_for,
    side_in_play,
    solve_table,
)

BUDGET = 25_000_000  # nodes for the whole look back


class Outlook(NamedTuple):
    """What best play by both sides leads to."""

    points: int  # the trick points that `Hindsight.side` ends the hand with
    makeable: bool | None  # whether the bidders can make their contract; None in a game without one


@dataclass(frozen=True)
class Step:
    """One card as it was played."""

    trick: int  # counted from 1
    seat: Seat
    card: Card
    best: Cards  # the cards that take the most trick points for that seat's side; `card` alone if it is one
    before: Outlook
    after: Outlook

    @property
    def cost(self) -> int:
        """The trick points that the card lost for whoever played it."""
        return abs(self.after.points - self.before.points)


@dataclass(frozen=True)
class Hindsight:
    side: Side
    exact_from: int | None  # the first trick that `steps` covers; None if the budget reached no trick's lead
    steps: tuple[Step, ...]  # every card from that trick's lead on
    now: Outlook | None  # after the last card played; None if even that was beyond the budget

    @property
    def start(self) -> Outlook | None:
        """The outlook at the lead to trick `exact_from`."""
        return None if self.exact_from is None else self.steps[0].before if self.steps else self.now

    @property
    def turning_points(self) -> tuple[Step, ...]:
        """The cards at which the contract slipped away or was handed over."""
        return tuple(step for step in self.steps if step.before.makeable != step.after.makeable)

    @property
    def slipped(self) -> Step | None:
        """The bidders' card that lost the contract for good."""
        return next((step for step in self.turning_points[-1:] if step.before.makeable), None)

    @property
    def handed_over(self) -> Step | None:
        """The defender's card that gave the contract away for good."""
        return next((step for step in self.turning_points[-1:] if step.after.makeable), None)


def hindsight(
    state: State, side: Side | None = None, *, budget: int = BUDGET, contract_only: bool = False
) -> Hindsight:
    """Solve the position before each card, from the last back, for as long as the budget lasts.

    Points are the bidders', or South's in two-handed, unless a side or one of its seats is named.
    A hand that was thrown in is solved at its first lead. With `contract_only`, which reaches much further, a
    better card is looked for only where it would make or set the contract, so the points are not exact.
    """
    check_budget(budget)
    line = _line_of_play(state)
    side = _side(state, side)
    judge = _Judge(line[0], side, budget, contract_only)
    solved: list[_Solved] = []
    for position in reversed(line):
        found = judge.solved(position, solved[0] if solved else None)
        if found is None:
            break
        solved.insert(0, found)

    now = solved[-1].outlook if solved else None
    while solved and solved[0].position.trick.cards:
        del solved[0]
    steps = tuple(_step(before, after) for before, after in pairwise(solved))
    return Hindsight(side, len(solved[0].position.tricks) + 1 if solved else None, steps, now)


class _Solved(NamedTuple):
    position: State
    outlook: Outlook
    best: Cards


def _step(before: _Solved, after: _Solved) -> Step:
    position = before.position
    assert position.to_act
    card = after.position.play[len(position.play)]
    return Step(len(position.tricks) + 1, position.to_act, card, before.best, before.outlook, after.outlook)


def _line_of_play(state: State) -> list[State]:
    """The position before each card that can be solved, and then the one after the last."""
    if state.stock_left:
        raise PinochleError("A two-handed deal can be solved only once the stock is gone.")
    states = (*(before for before, _ in state.history()), state)
    latest = {
        len(each.play): each
        for each in states
        if not each.stock_left and (each.phase is Phase.PLAY or len(each.tricks) == each.rules.tricks_in_hand)
    }
    if not latest:
        raise PinochleError("There is no play to look back on: the hand has not come to its first lead.")
    line = list(latest.values())
    last = line[-1]
    if len(last.tricks) < last.rules.tricks_in_hand:
        check_all_seen(last)
    # A card that has been played was seen, even if the record left its hand out.
    return [_with_hands(position, last) for position in line]


def _with_hands(position: State, last: State) -> State:
    hands = {
        seat: last.played_by(seat).without(position.played_by(seat)).plus(last.hands.get(seat, ()))
        for seat in position.rules.seats
    }
    to_act = position.first_leader if position.awaits_bidder else position.to_act
    return replace(position, hands=FrozenDict(hands), to_act=to_act)


def _side(state: State, named: Side | None) -> Side:
    sides = {seat: side_in_play(state, seat) for seat in state.rules.seats}
    sides |= {side: side for side in sides.values()}
    named = (state.bidder or "S") if named is None else named
    if named not in sides:
        raise PinochleError(unknown("side", named, sides))
    return sides[named]


class _OutOfBudgetError(Exception):
    pass


class _Judge:
    """Solves the positions of one hand out of one budget."""

    def __init__(self, first: State, side: Side, budget: int, contract_only: bool) -> None:
        self._rules, self._side, self._budget = first.rules, side, budget
        self._memory, self._tricks_memory = (memory_for(first, best_only=True) for _ in range(2))
        self._bidders = self._rules.side_of(first.bidder) if first.bidder else ""
        self._meld = sum(meld_points(first.hands[seat], first.trump, self._rules) for seat in self._bidders)
        unburied = (*first.play, *(card for hand in first.hands.values() for card in hand))
        self._buried = sum(map(self._rules.card_points, self._rules.pack.without(unburied)))
        self._needed = self._points_needed(first.bid) if contract_only and first.bid else None

    def _points_needed(self, bid: int) -> int:
        """The fewest trick points that prove the contract made; more than there are if none would."""
        beyond = self._rules.all_trick_points + 1
        enough = (points for points in range(self._buried + 1, beyond) if self._total(points, 1) >= bid)
        return next(enough, beyond)

    def _total(self, points: int, tricks: int) -> int:
        return sum(counted(Tally(self._meld, points, tricks), self._rules))

    def solved(self, position: State, following: _Solved | None) -> _Solved | None:
        """None once the budget has run out."""
        if position.to_act is None:
            bidders = position.bidder or self._side
            points = position.tally(self._rules.side_of(bidders)).trick_points
            return _Solved(position, self._outlook(position, bidders, points), Cards())
        try:
            points, best = self._best_play(position, following)
            return _Solved(position, self._outlook(position, position.to_act, points), best)
        except _OutOfBudgetError:
            return None

    def _best_play(self, position: State, following: _Solved | None) -> tuple[int, Cards]:
        """The most points that the mover's side can end with, and `Step.best`."""
        table, rules = to_table(position), kernel_rules(self._rules)
        if following is None:
            options = self._options(table, rules, self._memory)
        else:
            # The card that was played has been solved already, so only a better one is looked for.
            assert position.to_act
            points = following.outlook.points
            points = points if position.to_act in self._side else self._rules.all_trick_points - points
            played = Option(following.position.play[len(position.play)], points)
            wanted = self._worth_finding(position, points)
            may_do_better = wanted > points and len(playable(position).cards) > 1
            options = (self._options(table, rules, self._memory, wanted) if may_do_better else ()) or (
                played,
            )
        return options[0].points, Cards(card for card, points in options if points == options[0].points)

    def _worth_finding(self, position: State, points: int) -> int:
        """The points that another card must bring the mover's side, beside one that brings these."""
        if self._needed is None or position.moon:
            return points + 1
        assert position.to_act
        return (
            self._needed
            if position.to_act in self._bidders
            else self._rules.all_trick_points - self._needed + 1
        )

    def _options(
        self, table: Table, rules: KernelRules, memory: Memory, wanted: int = 0
    ) -> tuple[Option, ...]:
        options = solve_table(table, rules, memory, self._budget, wanted)
        self._budget -= nodes_searched(memory)
        if options is None:
            raise _OutOfBudgetError
        return options

    def _outlook(self, position: State, seat: Seat, points: int) -> Outlook:
        """The outlook when this seat's side ends with these points."""
        rest = self._rules.all_trick_points - points
        makeable = (
            self._makeable(position, points if seat in self._bidders else rest) if self._bidders else None
        )
        return Outlook(points if seat in self._side else rest, makeable)

    def _makeable(self, position: State, points: int) -> bool:
        if position.moon:
            return self._bidders_tricks(position) == self._rules.tricks_in_hand
        assert position.bid
        with_trick, without = (self._total(points, tricks) >= position.bid for tricks in (1, 0))
        if without or not with_trick:
            return without
        # The meld needs a trick to save it, and any points beyond the buried ones prove that there is one.
        return points > self._buried or self._bidders_tricks(position) > 0

    def _bidders_tricks(self, position: State) -> int:
        """The tricks that the bidders end with when both sides play for tricks."""
        won = position.tally(self._bidders).tricks
        if position.to_act is None:
            return won
        # With every card worth one point and nothing else worth any, points count tricks.
        rules: Any = np.array([kernel_rules(self._rules)])[0]
        rules["card_points"], rules["last_trick"], rules["widow_size"] = 1, 0, 0
        table = to_table(position)
        table["points"], table["on_table"] = 0, table["in_trick"]
        tricks = self._options(table, rules, self._tricks_memory)[0].points // len(self._rules.seats)
        return won + (tricks if position.to_act in self._bidders else int(table["tricks_left"]) - tricks)
