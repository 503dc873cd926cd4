"""Trains one game's networks by self-play: try every option, learn which did best, and play again."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeAlias

import numpy as np

from engine.fitting.call_examples import gather_calls
from engine.fitting.descent import Network
from engine.fitting.examples import EXAMPLE, ROOM, gather_examples
from engine.kernel.layout import TABLE
from engine.kernel.simulation.model import CALL_NET, GIVE_NET, PLAY_NET, STOCK_NET, Model
from engine.kernel.simulation.outcome import OUTCOME
from engine.kernel.simulation.self_play import NEVER_OUT
from engine.rules.conventions import kernel_ladder, replay
from engine.rules.encoding import kernel_rules
from engine.rules.games import Rules
from engine.rules.house_rules import make_rules
from engine.simulation.pool import spread

# For each network in each round.
_EXAMPLES = {PLAY_NET: 200_000, GIVE_NET: 50_000, STOCK_NET: 100_000, CALL_NET: 200_000}
_FIRST_RATE, _LAST_RATE = 3e-3, 1e-4
_JOBS = 4
# Playing costs more than learning, so each round also goes over this many of the latest rounds' examples again.
_REPEATED, _ROUNDS_KEPT = 2, 20

OnRound: TypeAlias = Callable[[int], object] | None


def train_networks(base: str, model: Model, rounds: int, effort: float = 1, on_round: OnRound = None) -> None:
    """Fill in the networks for cards and passes. The evaluator, which chooses the bidder and trump, must be fitted."""
    _train(base, model, (PLAY_NET, STOCK_NET if base == "two-handed" else GIVE_NET), rounds, effort, on_round)


def train_calls(base: str, model: Model, rounds: int, effort: float = 1, on_round: OnRound = None) -> None:
    """Fill in the network for calls. The others must be trained, and every kind of player fitted."""
    _train(base, model, (CALL_NET,), rounds, effort, on_round)


def _train(
    base: str, model: Model, nets: Sequence[int], rounds: int, effort: float, on_round: OnRound
) -> None:
    dice = np.random.default_rng(0)
    networks = {net: (Network(dice), deque[Any](maxlen=_ROUNDS_KEPT)) for net in nets}
    for done in range(rounds):
        rate = _LAST_RATE + (_FIRST_RATE - _LAST_RATE) * (1 - done / rounds) ** 2
        for net, (network, kept) in networks.items():
            visits = _tables_to_visit(base, net, dice)
            kept.append(
                np.concatenate(
                    [
                        _gather(rules, model, net, _EXAMPLES[net] * share * effort, dice)
                        for rules, share in visits
                    ]
                )
            )
            # Early examples come from players who are soon outgrown.
            earlier = dice.integers(min(len(kept), done // 4 + 1), size=_REPEATED)
            network.learn(np.concatenate([kept[-1], *(kept[-1 - int(age)] for age in earlier)]), rate, dice)
            model["weights"][net], model["outputs"][net] = network.whole_numbers()
        if on_round:
            on_round(done)


def _gather(rules: Rules, model: Model, net: int, wanted: float, dice: np.random.Generator) -> Any:
    batches = {
        int(seed): np.zeros(int(wanted / _JOBS) + ROOM, EXAMPLE) for seed in dice.integers(2**62, size=_JOBS)
    }

    def fill(seed: int) -> None:
        batches[seed] = batches[seed][: fill_examples(rules, model, net, seed, batches[seed])]

    spread(fill, list(batches))
    examples = np.concatenate(list(batches.values()))
    examples["outcome"] *= 10 / rules.scaled(10)
    return examples


def fill_examples(rules: Rules, model: Model, net: int, seed: int, examples: Any) -> int:
    """Returns how many there are."""
    if net != CALL_NET:
        return gather_examples(np.zeros(2, TABLE), kernel_rules(rules), model, net, seed, examples)
    calls = np.repeat(replay((), rules.seats[0], rules)[0], 2)
    calls["to_win"] = NEVER_OUT
    room = np.zeros(5, TABLE), np.zeros(4, OUTCOME), calls
    return gather_calls(*room, kernel_rules(rules), model, kernel_ladder(rules), seed, examples)


def _tables_to_visit(base: str, net: int, dice: np.random.Generator) -> Iterator[tuple[Rules, float]]:
    """Mostly the usual rules, and some house rules that change good play."""
    if net == CALL_NET:
        yield make_rules(base), 1
        return
    house: dict[str, Any] = {"must_beat": str(dice.choice(["always", "trump-leads", "never"]))}
    if base != "double-deck":
        house["trick_points"] = str(dice.choice(["counters", "classic", "fives"]))
    if base in ("partnership", "double-deck"):
        house["pass_cards"] = int(dice.integers(net == GIVE_NET, 5))
    if base != "double-deck" or net != GIVE_NET:
        yield make_rules(base), 0.8
    yield make_rules(base, **house), 0.2
