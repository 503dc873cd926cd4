"""What a strategy does, or the coach would advise."""

from __future__ import annotations

from engine import strategies
from engine.analysis.judgement import judge
from engine.basics.schema import unknown
from engine.errors import PinochleError
from engine.play.view import View
from engine.strategies.decision import Decision
from engine.strategies.policy import PolicyLike

COACH = "coach"


def decide(
    view: View,
    strategy: str = "standard",
    seed: int = 0,
    *,
    policy: PolicyLike = "expert",
    threads: int | None = None,
) -> Decision:
    """In the place of the seat whose view this is. `policy` is the table that the coach assumes."""
    if strategy == COACH:
        return judge(view, policy, seed, threads=threads).coach
    if strategy not in strategies.STRATEGIES:
        raise PinochleError(unknown("strategy", strategy, [*strategies.STRATEGIES, COACH]))
    return strategies.decide(view, strategy, seed, threads=threads)
