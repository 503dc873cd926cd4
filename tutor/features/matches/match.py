"""A match on the page, which can be stopped and carried on."""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import dataclass, field

import numpy as np

from engine import Rules
from engine.analysis.match import MatchResult, deal_margins
from engine.simulation.regression import Floats
from tutor.coach.rules import rules_title
from tutor.features.matches.players import DESCRIPTIONS

LENGTHS = (20, 100, 500, 2000)
ENOUGH_DEALS = 10  # for an interval to mean anything
_Z_95 = 1.96


@dataclass
class Match:
    first: str
    second: str
    rules: Rules
    deals: int
    seed: int
    margins: list[float] = field(default_factory=list)

    @property
    def is_over(self) -> bool:
        return len(self.margins) >= self.deals

    @property
    def title(self) -> str:
        first, second = (DESCRIPTIONS[player].name for player in (self.first, self.second))
        return f"{first} against {second}, {self.deals:,} deals of {rules_title(self.rules)}"

    def play(self) -> Generator[int, None, None]:
        """Yields the deals played after each. One thread leaves room for everyone else at the tables."""
        rest = range(len(self.margins), self.deals)
        for margin in deal_margins(self.first, self.second, self.rules, rest, self.seed, threads=1):
            self.margins.append(margin)
            yield len(self.margins)

    def curve(self) -> tuple[Floats, Floats, Floats]:
        """The deals played, the margin until then, and half the width of its 95% interval."""
        margins, deals = np.array(self.margins), np.arange(1.0, len(self.margins) + 1)
        means = margins.cumsum() / deals
        spread = np.maximum((margins**2).cumsum() - deals * means**2, 0) / np.maximum(deals - 1, 1)
        shown = slice(ENOUGH_DEALS - 1, None)
        return deals[shown], means[shown], _Z_95 * np.sqrt(spread / deals)[shown]

    def verdict(self) -> str:
        if len(self.margins) < ENOUGH_DEALS:
            return f"It takes {ENOUGH_DEALS} deals to say anything."
        result = MatchResult.of(self.margins)
        names = [DESCRIPTIONS[player].name for player in (self.first, self.second)]
        ahead, behind = names if result.margin >= 0 else reversed(names)
        lead, error, digits = abs(result.margin), _Z_95 * result.stderr, int(self.rules.scale == "ones")
        if not lead:
            return f"After {result.deals} deals the two are level."
        text = (
            f"After {result.deals} deals {ahead} leads {behind} by {lead:.{digits}f} points a hand, "
            f"give or take {error:.{digits}f}."
        )
        return text if lead > error else f"{text} That could still be luck."
