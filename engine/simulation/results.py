"""Plans' values on weighted deals: their means, and how far those can be trusted."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from engine.play.position import Action
from engine.simulation.evidence import Evidence
from engine.simulation.plans import Plan
from engine.simulation.regression import Floats, times
from engine.simulation.sampler import effective_size

_DECIMALS = 9  # so that what is the same on every deal comes out exactly


class Batch(NamedTuple):
    seed: int
    deals: int


@dataclass(frozen=True)
class Results:
    """How some plans have done. `values` and `sums` have a row for each plan."""

    plans: list[Plan]
    batches: list[Batch]
    weights: Floats  # one for each deal
    values: Floats  # a column for each deal
    sums: Floats  # weighted: the fields of `Evidence`, then the chance of winning the game, if asked for
    rare_swing: (
        float  # what a deal too rare to have been drawn might do to a difference; 0 if nothing is hidden
    )

    @property
    def deals(self) -> int:
        return sum(batch.deals for batch in self.batches)

    @cached_property
    def means(self) -> Floats:
        return times(self.values, self.weights / self.weights.sum()).round(_DECIMALS)

    def evidence(self, row: int) -> tuple[Evidence, float]:
        """Why the plan did as it did, and its chance of winning the game."""
        *facts, wins = (self.sums[row] / self.weights.sum()).round(_DECIMALS).tolist()
        return Evidence(*facts), wins

    def stderr_against(self, row: int) -> Floats:
        """The standard error of each plan's paired difference from this one, allowing for one deal not drawn."""
        seen = [standard_error(each - self.values[row], self.weights) for each in self.values]
        errors: Floats = np.hypot(seen, self.rare_swing / effective_size(self.weights))
        errors[row] = 0
        return errors

    def row_of(self, action: Action) -> int:
        return [plan.action for plan in self.plans].index(action)

    def only(self, rows: Sequence[int]) -> Results:
        plans = [self.plans[row] for row in rows]
        return replace(self, plans=plans, values=self.values[list(rows)], sums=self.sums[list(rows)])


def standard_error(values: Floats, weights: Floats) -> float:
    """Of a weighted mean; 0 for one deal.

    It is taken from the effective sample size, or from the heavy deals' own spread if that says more.
    """
    if len(values) < 2:
        return 0.0
    shares, size = weights / weights.sum(), effective_size(weights)
    squares = shares * (values - (shares * values).sum()) ** 2
    return math.sqrt(max(squares.sum(), size * (shares * squares).sum()) / max(size - 1, 1e-3))
