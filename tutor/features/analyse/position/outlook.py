"""What a contract comes to, with one figure for it wherever it is shown."""

from __future__ import annotations

from typing import NamedTuple

from engine.analysis.values import Option
from engine.analysis.what_if import Forecast

_SELDOM = 0.002  # keeps the odds finite


class Outlook(NamedTuple):
    make_chance: float
    meld: float  # these two are the side's own, on average
    trick_points: float
    net: float

    @classmethod
    def of(cls, found: Forecast | Option) -> Outlook:
        if isinstance(found, Forecast):
            return cls(found.make_chance or 0, found.meld, found.trick_points, found.value)
        return cls(found.make_chance or 0, found.evidence.our_meld, found.evidence.our_tricks, found.points)


class Baseline(NamedTuple):
    """The hand as it was, measured twice. A what-if measures a change well, and the judgement says from where."""

    tried: Outlook  # on the what-ifs' deals
    shown: Outlook  # the judgement's or the limit's, if there is one

    def beside(self, forecast: Forecast) -> Outlook:
        """A forecast on the same deals, moved by as much as it takes to make `tried` into `shown`."""
        found = Outlook.of(forecast)
        if found == self.tried:
            return self.shown
        _, *points = (each + now - then for each, then, now in zip(found, *self, strict=True))
        meld, tricks, net = points
        return Outlook(self._chance(found.make_chance), max(meld, 0), max(tricks, 0), net)

    def _chance(self, chance: float) -> float:
        if chance == self.tried.make_chance:
            return self.shown.make_chance
        factor = _odds(self.shown.make_chance) / _odds(self.tried.make_chance)
        return factor * chance / (factor * chance + 1 - chance)


def _odds(chance: float) -> float:
    chance = min(max(chance, _SELDOM), 1 - _SELDOM)
    return chance / (1 - chance)
