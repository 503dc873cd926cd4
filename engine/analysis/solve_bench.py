"""Times the solver on a fixed set of whole partnership deals."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from itertools import count, islice
from typing import NamedTuple

import numpy as np

from engine.play.dealer import deal
from engine.play.position import Phase
from engine.play.state import State
from engine.simulation.solve import solve
from engine.strategies import decide

DEALS = 40


class SolveTimes(NamedTuple):
    """What it takes to solve all the opening leads of one deal."""

    deals: int
    unfinished: int  # those that stopped at the budget, which count with the time that they took
    median_seconds: float
    p95_seconds: float
    median_nodes: int
    p95_nodes: int


def opening_leads() -> Iterator[State]:
    """Deals 1, 2, 3 and so on at the first lead, after Standard's bidding and passing."""
    for number in count(1):
        state = deal("partnership", number)
        while state.to_act and state.phase is not Phase.PLAY:
            state = state.apply(decide(state.view(state.to_act)).action)
        if state.to_act:
            yield state


def time_solver(deals: int = DEALS, step: Callable[[], object] = lambda: None) -> SolveTimes:
    """Seconds are this thread's processor time. `step` is called after each deal."""
    solve(next(opening_leads()), budget=1)  # compiling is not solving
    seconds, solutions = [], []
    for state in islice(opening_leads(), deals):
        start = time.thread_time()
        solutions.append(solve(state))
        seconds.append(time.thread_time() - start)
        step()
    median_seconds, p95_seconds = map(float, np.percentile(seconds, (50, 95)))
    median_nodes, p95_nodes = map(int, np.percentile([each.nodes for each in solutions], (50, 95)))
    unfinished = sum(not each.finished for each in solutions)
    return SolveTimes(deals, unfinished, median_seconds, p95_seconds, median_nodes, p95_nodes)
