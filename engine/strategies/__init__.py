"""The computer players. Each decides from one seat's view and a seed, and nothing else."""

from __future__ import annotations

from collections.abc import Callable

from engine.cards import SEAT_NAMES
from engine.choices import hand_to_act
from engine.errors import PinochleError
from engine.schema import unknown
from engine.strategies import at_random, standard
from engine.strategies.decision import Decision
from engine.view import View

STRATEGIES: dict[str, Callable[[View, int], Decision]] = {
    "random": at_random.decide,
    "standard": lambda view, seed: standard.decide(view),
}


def check_strategy(name: str) -> None:
    if name not in STRATEGIES:
        raise PinochleError(unknown("strategy", name, STRATEGIES))


def decide(view: View, strategy: str = "standard", seed: int = 0) -> Decision:
    """What a strategy does in the place of the seat whose view this is."""
    check_strategy(strategy)
    check_turn(view)
    return STRATEGIES[strategy](view, seed)


def check_turn(view: View) -> None:
    if not isinstance(view, View):
        raise TypeError("A strategy takes one seat's view: pass state.view(state.to_act).")
    if view.to_act and view.to_act != view.seat:
        raise PinochleError(f"It is {SEAT_NAMES[view.to_act]}'s turn, not {SEAT_NAMES[view.seat]}'s.")
    hand_to_act(view)
