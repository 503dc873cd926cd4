"""The one way that the app grades a move, so that the table, the review and practice never disagree."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import lru_cache

from engine import View
from engine.analysis.grades import Grade, grade_move
from engine.analysis.judgement import JUDGEMENT_SAMPLES, judge
from engine.play import referee
from engine.play.position import Action
from engine.strategies.policy import Policy, PolicyLike, make_policy


@dataclass(frozen=True)
class _Move:
    view: View
    action: Action
    policy: Policy
    yardstick: str
    seed: int
    samples: int
    threads: int | None = field(compare=False)


def grade_at(
    view: View,
    action: Action,
    policy: PolicyLike,
    yardstick: str = "veteran",
    *,
    seed: int = 0,
    samples: int = JUDGEMENT_SAMPLES,
    threads: int | None = None,
) -> Grade:
    """Remembered, so that the review of a hand just played has nothing left to simulate."""
    action = referee.checked(view, action)
    return _graded(_Move(view, action, make_policy(policy), yardstick, seed, samples, threads))


@lru_cache(maxsize=1024)
def _graded(move: _Move) -> Grade:
    judgement = judge(move.view, move.policy, move.seed, samples=move.samples, threads=move.threads)
    return grade_move(judgement, move.action, move.yardstick, threads=move.threads)
