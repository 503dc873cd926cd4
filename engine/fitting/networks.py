"""Trains one game's networks by self-play: try every card, learn which did best, and play again."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from engine.fitting.descent import Network
from engine.fitting.examples import EXAMPLE, gather_examples
from engine.kernel.layout import TABLE
from engine.kernel.simulation.model import GIVE_NET, PLAY_NET, STOCK_NET, Model
from engine.rules.encoding import kernel_rules
from engine.rules.games import Rules
from engine.rules.house_rules import make_rules

_EXAMPLES = {PLAY_NET: 200_000, GIVE_NET: 50_000, STOCK_NET: 100_000}  # for each network in each round
_FIRST_RATE, _LAST_RATE = 3e-3, 1e-4


def train_networks(
    base: str, model: Model, rounds: int, effort: float = 1, on_round: Callable[[int], object] | None = None
) -> None:
    """Fill in the model's networks. Its evaluator, which chooses the bidder and trump, must be fitted."""
    dice, tables = np.random.default_rng(0), np.zeros(2, TABLE)
    networks = {net: Network(dice) for net in (PLAY_NET, STOCK_NET if base == "two-handed" else GIVE_NET)}
    for done in range(rounds):
        rate = _LAST_RATE + (_FIRST_RATE - _LAST_RATE) * (1 - done / rounds) ** 2
        for net, network in networks.items():
            batches = []
            for rules, share in _tables_to_visit(base, net, dice):
                examples = np.zeros(int(_EXAMPLES[net] * share * effort), EXAMPLE)
                filled = gather_examples(
                    tables, kernel_rules(rules), model, net, int(dice.integers(2**62)), examples
                )
                examples["outcome"] *= 10 / rules.scaled(10)
                batches.append(examples[:filled])
            network.learn(np.concatenate(batches), rate, dice)
            model["weights"][net], model["outputs"][net] = network.whole_numbers()
        if on_round:
            on_round(done)


def _tables_to_visit(base: str, net: int, dice: np.random.Generator) -> Iterator[tuple[Rules, float]]:
    """Mostly the usual rules, and some house rules that change good play."""
    house: dict[str, Any] = {"must_beat": str(dice.choice(["always", "trump-leads", "never"]))}
    if base != "double-deck":
        house["trick_points"] = str(dice.choice(["counters", "classic", "fives"]))
    if base in ("partnership", "double-deck"):
        house["pass_cards"] = int(dice.integers(net == GIVE_NET, 5))
    if base != "double-deck" or net != GIVE_NET:
        yield make_rules(base), 0.8
    yield make_rules(base, **house), 0.2
