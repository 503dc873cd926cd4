"""The computer players. Each decides from one seat's view and a seed, and nothing else."""

from __future__ import annotations

from collections.abc import Callable

from engine.errors import PinochleError
from engine.schema import unknown
from engine.strategies import at_random, expert, standard
from engine.strategies.decision import Decision
from engine.view import View, check_turn

STRATEGIES: dict[str, Callable[[View, int], Decision]] = {
    "random": at_random.decide,
    "standard": lambda view, seed: standard.decide(view),
    "expert": expert.decide,
}


def check_strategy(name: str) -> None:
    if name not in STRATEGIES:
        raise PinochleError(unknown("strategy", name, STRATEGIES))


def decide(view: View, strategy: str = "standard", seed: int = 0) -> Decision:
    """What a strategy does in the place of the seat whose view this is."""
    check_strategy(strategy)
    check_turn(view)
    return STRATEGIES[strategy](view, seed)
