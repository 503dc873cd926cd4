"""Fits the count's round figures, so that bidding by them wins most against a mixed field."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeAlias

import numpy as np

from engine.analysis.contest import Entrant, contest
from engine.kernel.veteran.count import terms
from engine.play.dealer import deal
from engine.rules.count import FIGURE_NAMES, HELP_TERMS, TRICK_TERMS, to_figures
from engine.rules.encoding import kernel_rules, to_hand, to_suit
from engine.rules.games import Rules
from engine.rules.melds import meld_points
from engine.simulation.bids import bids
from engine.simulation.regression import Floats

Tens: TypeAlias = Mapping[str, int]  # the count's figures by name, on the tens scale

MOST_SET = 0.21  # a point inside the 22% aimed at, which must hold on fresh deals too
_COST_OF_SETS = 1000  # points a hand for each share above that
_PUSH = 30  # how much higher one Veteran of the field bids
_STEP, _SURE = 10, 1.5  # a step is taken if it gains this many standard errors
_HANDS, _ROUNDS = 400, 200  # for learning how Standard bids
_NOT_STANDARDS = (
    "throw-in-when-hopeless",
    "ask-for-meld",
    "take-over-with-much-more",
    "leave-the-dealer-stuck",
)


class Trial(NamedTuple):
    margins: Floats  # on each deal, averaged over the field
    by_opponent: dict[str, float]
    set_share: float

    @property
    def merits(self) -> Floats:
        return self.margins - _COST_OF_SETS * max(self.set_share - MOST_SET, 0)


def standards(rules: Rules, usual_meld: int) -> dict[str, Entrant]:
    """Standard and bold, each with the count that comes closest to its simulated ceilings."""
    rows, ceilings = [], []
    for number in range(_HANDS):
        hand = deal(rules, number).hands["S"]
        outlook = bids(hand, rules, samples=_ROUNDS)
        if outlook.trump and (best := outlook.suits[outlook.trump]).standard:
            meld = meld_points(hand, outlook.trump, rules)
            rows.append(terms(to_hand(hand), to_suit(outlook.trump), kernel_rules(rules)))
            ceilings.append((best.standard - meld, best.bold - meld))
    fits = np.linalg.lstsq(np.array(rows, float), np.array(ceilings, float), rcond=None)[0].T.round()
    return {
        name: Entrant(np.array([*fit, rules.scaled(usual_meld), 0, 0], np.int64), _NOT_STANDARDS, True)
        for name, fit in zip(("standard", "bold"), fits, strict=True)
    }


def field_around(figures: Tens, rules: Rules, others: Mapping[str, Entrant]) -> dict[str, Entrant]:
    higher = {**figures, "help": figures["help"] + _PUSH}
    return {
        **others,
        "veteran": Entrant(to_figures(figures, rules)),
        "veteran, higher": Entrant(to_figures(higher, rules)),
    }


def trial(figures: Tens, rules: Rules, field: Mapping[str, Entrant], deals: int, seed: int) -> Trial:
    entrant = Entrant(to_figures(figures, rules))
    played = {name: contest(entrant, other, rules, deals, seed) for name, other in field.items()}
    return Trial(
        np.mean([each.margins for each in played.values()], axis=0),
        {name: round(float(each.margins.mean()), 1) for name, each in played.items()},
        sum(each.sets for each in played.values()) / max(sum(each.contracts for each in played.values()), 1),
    )


def _neighbours(name: str, rules: Rules) -> Iterator[dict[str, int]]:
    """A step each way in one figure, alone or paid for out of the help."""
    if name in HELP_TERMS[1:] and not (rules.pass_cards or rules.widow_size):
        return  # no card is to come
    for step in (_STEP, -_STEP):
        yield {name: step * (2 if name == "hope" else 1)}
        if name in TRICK_TERMS:
            yield {name: step, "help": -2 * step, "hope": -3 * step}
        elif name in HELP_TERMS[1:]:
            yield {name: 2 * step, "help": -step}


def fit_count(start: Tens, rules: Rules, others: Mapping[str, Entrant], deals: int, passes: int = 2) -> Tens:
    """Climbs a figure at a time. Each pass has its own deals, and Veterans that bid by the last one's count."""
    figures = dict(start)
    for seed in range(passes):
        field, before = field_around(figures, rules, others), figures
        best = trial(figures, rules, field, deals, seed).merits
        for steps in (steps for name in FIGURE_NAMES for steps in _neighbours(name, rules)):
            tried = {name: figure + steps.get(name, 0) for name, figure in figures.items()}
            if min(tried.values()) >= 0:
                merits = trial(tried, rules, field, deals, seed).merits
                if (merits - best).mean() > _SURE * (merits - best).std() / deals**0.5:
                    figures, best = tried, merits
        if figures == before:
            break
    return figures
