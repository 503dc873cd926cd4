"""Fast matches between versions of Veteran, and by them the worth of each of its principles."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from engine.kernel.veteran import contest as kernel
from engine.kernel.veteran.count import Figures
from engine.kernel.veteran.principles import Principle as Code
from engine.rules.bidding import ladder
from engine.rules.conventions import replay
from engine.rules.count import figures_for
from engine.rules.encoding import kernel_rules, new_table
from engine.rules.games import Rules
from engine.simulation.pool import spread
from engine.simulation.regression import Floats
from engine.strategies.principles import Principle, Worth

_DEALS_A_JOB = 2000
_NEVER = 1 << 40


class Entrant(NamedTuple):
    figures: Figures
    without: tuple[str, ...] = ()  # the principles that it does not use
    as_standard: bool = False  # in its passes and cards

    @property
    def off(self) -> int:
        return sum(1 << Code[name.upper().replace("-", "_")] for name in self.without)


@dataclass(frozen=True)
class Contest:
    """From the first entrant's side."""

    margins: Floats  # net points a hand on each deal, on the tens scale
    contracts: int
    sets: int
    unbid: float  # the share of auctions in which nobody bid


def contest(
    first: Entrant, second: Entrant, rules: Rules, deals: int, seed: int = 0, threads: int | None = None
) -> Contest:
    """Each deal is played from every side, with no game score."""
    entrants = np.array(
        [(each.figures, each.off, each.as_standard) for each in (first, second)], kernel.ENTRANT
    )
    rows, packed, bids = (
        np.zeros((deals, kernel.COLUMNS), np.int64),
        kernel_rules(rules),
        np.array(ladder(rules)),
    )

    def run(start: int) -> None:
        calls, _ = replay((), rules.seats[0], rules)
        calls["to_win"] = _NEVER
        kernel.play_contest(
            new_table(), packed, calls, bids, entrants, seed, start, rows[start : start + _DEALS_A_JOB]
        )

    spread(run, range(0, deals, _DEALS_A_JOB), threads)
    sides, totals = len(rules.sides), rows.sum(axis=0).tolist()
    net = rows[:, kernel.OWN_SCORE] - rows[:, kernel.OTHERS_SCORE] / (sides - 1)
    return Contest(
        net / sides * 10 / rules.scaled(10),
        totals[kernel.CONTRACTS],
        totals[kernel.SETS],
        totals[kernel.UNBID] / (deals * sides),
    )


def measure(
    principle: Principle, rules: Rules, deals: int, seed: int = 0, threads: int | None = None
) -> Worth:
    """What Veteran wins from a Veteran that lacks this one principle. A convention is switched on for it."""
    if principle.convention:
        rules = replace(rules, **{principle.convention: True})  # type: ignore[arg-type]
    whole = Entrant(figures_for(rules))
    margins = contest(whole, whole._replace(without=(principle.name,)), rules, deals, seed, threads).margins
    return Worth(round(float(margins.mean()), 2), round(1.96 * float(margins.std(ddof=1)) / deals**0.5, 2))
