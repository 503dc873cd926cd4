"""The computer players. Each decides from one seat's view and a seed, and nothing else."""

from __future__ import annotations

from engine.basics.schema import unknown
from engine.errors import PinochleError
from engine.play.choices import announcements
from engine.play.position import REDEAL, Phase
from engine.play.view import View, check_turn
from engine.simulation.bids import BOLD
from engine.strategies import at_random, expert, standard, standard_bidding
from engine.strategies.decision import Decision

STRATEGIES = ("random", "standard", "bold", "expert")


def check_strategy(name: str) -> None:
    if name not in STRATEGIES:
        raise PinochleError(unknown("strategy", name, STRATEGIES))


def decide(view: View, strategy: str = "standard", seed: int = 0, *, threads: int | None = None) -> Decision:
    """What a strategy does in the place of the seat whose view this is.

    "bold" is Standard, but bidding up to its bold figure: a second opponent to measure others against.
    """
    check_strategy(strategy)
    check_turn(view)
    if strategy == "random":
        return at_random.decide(view, seed)
    if strategy == "expert":
        return expert.decide(view, seed, threads)
    if strategy == "bold" and view.phase is Phase.AUCTION and REDEAL not in announcements(view):
        return Decision(*standard_bidding.call(view, BOLD)[:2])
    return standard.decide(view)
