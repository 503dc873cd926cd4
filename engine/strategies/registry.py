"""Every computer player, by name. Each decides from one seat's view and a seed, and nothing else."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from engine.basics.schema import unknown
from engine.errors import PinochleError
from engine.play.view import View, check_turn
from engine.simulation.calibration import Player
from engine.strategies import at_random, expert, networks, standard, veteran
from engine.strategies.decision import Decision


class Strategy(NamedTuple):
    decide: Callable[[View, int, int | None], Decision]  # takes the seed and the threads too
    simulated: Player  # who stands in for it when a simulation plays a hand out


STRATEGIES = {
    "random": Strategy(lambda view, seed, _: at_random.decide(view, seed), standard.SIMULATED),
    "standard": Strategy(lambda view, *_: standard.decide(view), standard.SIMULATED),
    "bold": Strategy(lambda view, *_: standard.decide_boldly(view), standard.SIMULATED),
    "veteran": Strategy(lambda view, *_: veteran.decide(view), veteran.SIMULATED),
    "expert": Strategy(expert.decide, networks.SIMULATED),
}


def check_strategy(name: str) -> None:
    if name not in STRATEGIES:
        raise PinochleError(unknown("strategy", name, STRATEGIES))


def decide(view: View, strategy: str = "standard", seed: int = 0, *, threads: int | None = None) -> Decision:
    """What a strategy does in the place of the seat whose view this is.

    "bold" is Standard, but bidding up to its bold figure: a second opponent to measure others against.
    """
    check_strategy(strategy)
    check_turn(view)
    return STRATEGIES[strategy].decide(view, seed, threads)
