"""A puzzle's rating, from which of the computer's players solve it."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, partial
from statistics import fmean

import engine
from engine.analysis.judgement import Judgement
from engine.analysis.values import analyze
from engine.play.position import GIVING
from tutor.features.practice.deals import quick_action
from tutor.features.practice.puzzles.proof import answers_in, is_accepted
from tutor.features.practice.puzzles.rating import chance_of_solving

# These figures set the scale. "hasty" tries each move on a handful of deals, so it finds only what is glaring.
PANEL = {"random": 600, "standard": 1000, "hasty": 1300, "veteran": 1500, "networks": 1700, "expert": 2000}
RATINGS = range(400, 2401, 10)

_HASTY_DEALS, _HASTY_TRIES, _EXPERT_TRIES = 4, 5, 2


def solved_by(judgement: Judgement) -> dict[str, float]:
    """The share of each player's tries that would be accepted."""
    view, accepts = judgement.view, cache(partial(is_accepted, judgement))
    tries = {
        "standard": [engine.decide(view, "standard").action],
        "hasty": [
            analyze(view, samples=_HASTY_DEALS, seed=seed, policy="standard", threads=1).best.action
            for seed in range(_HASTY_TRIES)
        ],
        "veteran": [judgement.veteran.action],
        "networks": [quick_action(view)],
        "expert": [engine.decide(view, "expert", seed, threads=1).action for seed in range(_EXPERT_TRIES)],
    }
    choices = view.legal_actions() if view.phase in GIVING else judgement.options
    shares = {name: fmean(map(accepts, actions)) for name, actions in tries.items()}
    return {"random": round(len(answers_in(judgement)) / len(choices), 2), **shares}


def rating_from(shares: Mapping[str, float]) -> int:
    """The likeliest rating: that at which the panel is expected to solve it as often as it did."""

    def surprise(rating: int) -> float:
        return abs(sum(share - chance_of_solving(PANEL[name], rating) for name, share in shares.items()))

    return min(RATINGS, key=surprise)
