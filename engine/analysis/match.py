"""Matches between two strategies, each deal played from every side so that the cards' luck cancels."""

from __future__ import annotations

import statistics
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeAlias

from engine.basics.cards import Side
from engine.basics.seeds import seed_from
from engine.errors import PinochleError
from engine.play.dealer import DEAL_NUMBERS, deal
from engine.play.referee import ActionLike
from engine.play.state import State
from engine.play.view import View
from engine.rules.games import Rules
from engine.rules.house_rules import RulesLike, make_rules
from engine.simulation.pool import CORES, check_budget
from engine.strategies import check_strategy, decide

MOST_DEALS = 1_000_000

# A strategy's name, or anything that answers a view and a seed with an action.
Player: TypeAlias = str | Callable[[View, int], ActionLike]


@dataclass(frozen=True)
class MatchResult:
    margin: float  # the first strategy's net points a hand
    stderr: float
    deals: int

    @classmethod
    def of(cls, margins: Sequence[float]) -> MatchResult:
        """From two or more deals."""
        return cls(statistics.fmean(margins), statistics.stdev(margins) / len(margins) ** 0.5, len(margins))


def net_score(scores: Mapping[Side, int], side: Side) -> float:
    """The side's score less the mean of the others'."""
    return scores[side] - statistics.fmean(score for other, score in scores.items() if other != side)


def play_hand(
    state: State, players: Mapping[Side, Player], seed: int = 0, threads: int | None = None
) -> State:
    while seat := state.to_act:
        player, view = players[state.rules.side_of(seat)], state.view(seat)
        state = state.apply(
            player(view, seed) if callable(player) else decide(view, player, seed, threads=threads).action
        )
    return state


def deal_margin(first: Player, second: Player, rules: Rules, seed: int, index: int) -> float:
    """The first player's mean net score on one deal, taking each side in turn against the second."""
    start, margins = deal(rules, seed_from("match", seed, index) % DEAL_NUMBERS), []
    for side in rules.sides:
        players = {**dict.fromkeys(rules.sides, second), side: first}
        result = play_hand(start, players, seed_from(seed, index), threads=1).result
        assert result
        margins.append(net_score(result.scores, side))
    return statistics.fmean(margins)


def deal_margins(
    first: Player, second: Player, rules: Rules, deals: range, seed: int = 0, threads: int | None = None
) -> Iterator[float]:
    """The margin on each of these deals of a match, in order. A deal's depends on its number alone, so a
    match can be stopped and taken up again. Each thread plays whole deals."""
    check_budget(1, threads)
    workers = threads or CORES
    with ThreadPoolExecutor(workers, thread_name_prefix="match") as pool:
        under_way: deque[Future[float]] = deque()
        for index in deals:
            under_way.append(pool.submit(deal_margin, first, second, rules, seed, index))
            if len(under_way) >= 2 * workers - 1:
                yield under_way.popleft().result()
        yield from (future.result() for future in under_way)


def check_match(first: Player, second: Player, deals: int) -> None:
    for player in (first, second):
        if not callable(player):
            check_strategy(player)
    if not 2 <= deals <= MOST_DEALS:
        raise PinochleError(f"A match takes from 2 to {MOST_DEALS:,} deals, not {deals:,}.")


def match(
    first: Player,
    second: Player,
    rules: RulesLike = "partnership",
    *,
    deals: int = 200,
    seed: int = 0,
    threads: int | None = None,
    on_deal: Callable[[], object] | None = None,
) -> MatchResult:
    """Play a match. `on_deal` is called after each deal, for a progress bar."""
    check_match(first, second, deals)
    margins = []
    for margin in deal_margins(first, second, make_rules(rules), range(deals), seed, threads):
        margins.append(margin)
        if on_deal:
            on_deal()
    return MatchResult.of(margins)
