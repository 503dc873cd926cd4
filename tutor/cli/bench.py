"""`pinochle-tutor bench`: the speed figures in the docs."""

from __future__ import annotations

import hashlib
import platform
import random
import statistics
import time
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

import engine
from engine import Rules
from engine.analysis.match import play_hand
from engine.analysis.pool import CORES
from engine.analysis.rounds import play_rounds
from engine.rules import MELD_FIGURES, PRESETS
from engine.warm_up import warm_up
from tutor.cli.common import JsonOption, compile_kernel, print_json, progress

_ROUNDS, _REFERENCE_ROUNDS, _REPEATS = 200_000, 100, 5
_BID_SAMPLES, _BID_HANDS = 10_000, 21


def bench(as_json: JsonOption = False) -> None:
    """Measure the simulator's speed. Run it on an idle machine."""
    compile_kernel()
    warm_up()
    games = {}
    with progress("Measuring", len(PRESETS)) as step:
        for name, rules in PRESETS.items():
            games[name] = _rounds_a_second(rules)
            step()
    figures: dict[str, Any] = {
        "version": engine.VERSION,
        "python": platform.python_version(),
        "cores": CORES,
        "rounds_per_second": games,
        "bid_analysis_ms": _bid_analysis_ms(),
        "signature": signature(),
    }
    if as_json:
        print_json(figures)
        return
    print(f"Full Standard rounds a second, median of {_REPEATS} runs ({CORES} cores here)")
    print(f"{'':14}{'one thread':>12}{'two threads':>13}{'scaling':>9}{'reference':>11}{'ratio':>8}")
    for name, game in games.items():
        print(
            f"{name:14}{game['one_thread']:12,.0f}{game['two_threads']:13,.0f}{game['scaling']:8.2f}x"
            f"{game['reference']:11,.0f}{game['ratio_to_reference']:7,.0f}x"
        )
    print(
        f"Bid analysis, {_BID_SAMPLES:,} deals a suit: {figures['bid_analysis_ms']:.0f} ms (median of {_BID_HANDS} hands)"
    )
    print(f"Signature of seeded decisions: {figures['signature']}")


def signature() -> str:
    """A hash that a pure speed-up leaves unchanged."""
    digest = hashlib.sha256()
    for rules in PRESETS.values():
        for number in range(5):
            hand = play_hand(engine.deal(rules, number), dict.fromkeys(rules.sides, "standard"))
            digest.update(" ".join(str(move.action) for move in hand.moves).encode())
    return digest.hexdigest()[:12]


def reference_rules(rules: Rules) -> dict[str, Any]:
    """The rules as the plain reference takes them."""
    return asdict(rules) | {"meld_values": {name: list(rules.meld_figures(name)) for name in MELD_FIGURES}}


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def _rounds_a_second(rules: Rules) -> dict[str, float]:
    import pinochle_reference

    def kernel(threads: int) -> float:
        return _ROUNDS * threads / _seconds(lambda: play_rounds(rules, _ROUNDS * threads, threads=threads))

    play_rounds(rules, 1)
    runs = [(kernel(1), kernel(2)) for _ in range(_REPEATS)]
    one, two = (statistics.median(rates) for rates in zip(*runs, strict=True))
    plain, dice = reference_rules(rules), random.Random(0)
    reference = _REFERENCE_ROUNDS / sum(
        _seconds(lambda: pinochle_reference.random_round(plain, dice)) for _ in range(_REFERENCE_ROUNDS)
    )
    return {
        "one_thread": one,
        "two_threads": two,
        "scaling": two / one,
        "reference": reference,
        "ratio_to_reference": one / reference,
    }


def _bid_analysis_ms() -> float:
    hands = iter([engine.deal("partnership", number).hands["S"] for number in range(_BID_HANDS)])
    return 1000 * statistics.median(
        _seconds(lambda: engine.bids(next(hands), samples=_BID_SAMPLES)) for _ in range(_BID_HANDS)
    )
