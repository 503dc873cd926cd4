"""Matches between two strategies, each deal played from every side so that the cards' luck cancels."""

from __future__ import annotations

import statistics
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from engine.cards import Side
from engine.dealer import DEAL_NUMBERS, deal
from engine.errors import PinochleError
from engine.house_rules import RulesLike, make_rules
from engine.rules import Rules
from engine.seeds import seed_from
from engine.state import State
from engine.strategies import check_strategy, decide

MOST_DEALS = 1_000_000


@dataclass(frozen=True)
class MatchResult:
    margin: float  # the first strategy's net points a hand
    stderr: float
    deals: int


def net_score(scores: Mapping[Side, int], side: Side) -> float:
    """The side's score less the mean of the others'."""
    return scores[side] - statistics.fmean(score for other, score in scores.items() if other != side)


def play_hand(state: State, strategies: Mapping[Side, str], seed: int = 0) -> State:
    while seat := state.to_act:
        state = state.apply(decide(state.view(seat), strategies[state.rules.side_of(seat)], seed).action)
    return state


def deal_margin(first: str, second: str, rules: Rules, seed: int, index: int) -> float:
    """The first strategy's mean net score on one deal, taking each side in turn against the second."""
    start, margins = deal(rules, seed_from("match", seed, index) % DEAL_NUMBERS), []
    for side in rules.sides:
        result = play_hand(
            start, {**dict.fromkeys(rules.sides, second), side: first}, seed_from(seed, index)
        ).result
        assert result
        margins.append(net_score(result.scores, side))
    return statistics.fmean(margins)


def match(
    first: str,
    second: str,
    rules: RulesLike = "partnership",
    *,
    deals: int = 200,
    seed: int = 0,
    on_deal: Callable[[], object] | None = None,
) -> MatchResult:
    """Play a match. `on_deal` is called after each deal, for a progress bar."""
    rules = make_rules(rules)
    check_strategy(first)
    check_strategy(second)
    if not 2 <= deals <= MOST_DEALS:
        raise PinochleError(f"A match takes from 2 to {MOST_DEALS:,} deals, not {deals:,}.")
    margins = []
    for index in range(deals):
        margins.append(deal_margin(first, second, rules, seed, index))
        if on_deal:
            on_deal()
    return MatchResult(statistics.fmean(margins), statistics.stdev(margins) / deals**0.5, deals)
