"""Many whole rounds on random deals, by Standard or by Veteran."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from engine.kernel.bid_rounds import COLUMNS, simulate
from engine.kernel.stock_rounds import simulate_stock_rounds
from engine.kernel.veteran.rounds import simulate_veteran
from engine.rules.encoding import kernel_rules, new_table, to_hand
from engine.rules.games import Rules
from engine.simulation.pool import spread

_ROUNDS_A_JOB = 5000


def play_rounds(
    rules: Rules, count: int, *, seed: int = 0, threads: int | None = None, veteran: bool = False
) -> NDArray[np.int64]:
    """A row for each round, with the kernel's columns. The bidder and the trump are chosen blind."""
    rounds, packed = np.zeros((count, COLUMNS), np.int64), kernel_rules(rules)

    def run(start: int) -> None:
        rows = rounds[start : start + _ROUNDS_A_JOB]
        if veteran:
            simulate_veteran(new_table(), packed, seed, start, rows)
        elif rules.has_auction:
            simulate(new_table(), packed, to_hand(()), 0, seed, start, rows)
        else:
            simulate_stock_rounds(new_table(), packed, seed, start, rows)

    spread(run, range(0, count, _ROUNDS_A_JOB), threads)
    return rounds
