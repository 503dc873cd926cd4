"""Whether a position's best answer stands clear of the rest."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine import Phase, Rules, View
from engine.analysis.margins import LARGE, SMALL, band, is_clearly_better
from engine.analysis.values import Analysis, analyze
from engine.play.position import Action

MOST_ANSWERS = 3
_LIKELY = 0.5


class Bar(NamedTuple):
    near: int  # how near the best an answer must be, on the tens scale
    is_behind: Callable[
        [float, float, Rules], bool
    ]  # what the gap to anything else, and its error, must pass


def _trails_by(tens: int, stderrs: float) -> Callable[[float, float, Rules], bool]:
    return lambda gap, stderr, rules: gap >= max(band(tens, rules), stderrs * stderr)


STANDING = Bar(15, is_clearly_better)
# A new puzzle must clear a higher bar than an old one, or chance alone would unseat many at each check.
NEW = Bar(SMALL, _trails_by(20, 3))
PROMISING = Bar(SMALL, _trails_by(LARGE, 1.5))  # on a few deals


def precompute(view: View, answers: Sequence[Action], seed: int, threads: int | None = None) -> Analysis:
    # The value of a call swings by the whole contract, so it takes more deals.
    samples = 1200 if view.phase is Phase.AUCTION else 500
    return analyze(view, samples=samples, seed=seed, also=answers, threads=threads)


def near_best(view: View, analysis: Analysis) -> tuple[Action, ...]:
    least = analysis.best.value - band(NEW.near, view.rules)
    return tuple(option.action for option in analysis.options if option.value > least)


def margin(view: View, answers: Sequence[Action], analysis: Analysis, bar: Bar) -> float | None:
    """How far the best wrong answer trails, or None if these answers do not clear the bar."""
    gaps = {option.action: analysis.best.value - option.value for option in analysis.options}
    wrong = [option for option in analysis.options if option.action not in answers]
    if not wrong or any(gaps[answer] >= band(bar.near, view.rules) for answer in answers):
        return None
    if not all(bar.is_behind(gaps[each.action], each.stderr, view.rules) for each in wrong):
        return None
    return gaps[wrong[0].action]


def holds_at_other_tables(view: View, answers: Sequence[Action], analysis: Analysis, seed: int) -> bool:
    """Rules out an answer that is best only because of how the simulated players behave."""
    if isinstance(answers[0], int) and (analysis.option(answers[0]).make_chance or 0) < _LIKELY:
        return False
    plain = analyze(view, samples=400, seed=seed, policy="standard", also=answers)
    return answers[0] in near_best(view, plain)
