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
from engine import Rules, View
from engine.analysis import solve_bench
from engine.analysis.grades import is_forced
from engine.analysis.match import play_hand
from engine.rules.games import COMBINATIONS, MELD_FIGURES, PRESETS
from engine.simulation.pool import CORES
from engine.simulation.rounds import play_rounds
from engine.warm_up import warm_up
from tutor.cli.common import JsonOption, compile_kernel, print_json, progress

_ROUNDS, _REFERENCE_ROUNDS, _REPEATS = 100_000, 100, 15
_BID_SAMPLES, _BID_HANDS = 10_000, 21
_EXPERT_HANDS = 3
_RUNS = ((1, False), (2, False), (1, True))  # the threads, and whether Veteran plays


def bench(as_json: JsonOption = False) -> None:
    """Measure the simulator's speed. Run it on an idle machine."""
    compile_kernel()
    warm_up()
    runs: dict[str, list[tuple[float, ...]]] = {name: [] for name in PRESETS}
    with progress("Measuring", _REPEATS) as step:
        # The games take turns, so that a slow spell on a shared machine does not fall on one of them.
        for _ in range(_REPEATS):
            for name, rules in PRESETS.items():
                runs[name].append(tuple(_rounds_a_second(rules, *each) for each in _RUNS))
            step()
        games = {name: _speeds(rules, runs[name]) for name, rules in PRESETS.items()}
    with progress("Solving", solve_bench.DEALS) as step:
        solver = solve_bench.time_solver(solve_bench.DEALS, step)
    figures: dict[str, Any] = {
        "version": engine.VERSION,
        "python": platform.python_version(),
        "cores": CORES,
        "rounds_per_second": games,
        "bid_analysis_ms": _bid_analysis_ms(),
        "expert_decision_ms": _expert_decision_ms(),
        "solver": solver._asdict(),
        "signature": signature(),
    }
    if as_json:
        print_json(figures)
        return
    print(f"Full Standard rounds a second, median of {_REPEATS} runs ({CORES} cores here)")
    print(
        f"{'':14}{'one thread':>12}{'two threads':>13}{'scaling':>9}{'reference':>11}{'ratio':>8}{'Veteran':>18}"
    )
    for name, game in games.items():
        print(
            f"{name:14}{game['one_thread']:12,.0f}{game['two_threads']:13,.0f}{game['scaling']:8.2f}x"
            f"{game['reference']:11,.0f}{game['ratio_to_reference']:7,.0f}x"
            f"{game['veteran']:12,.0f} {game['veteran'] / game['one_thread']:5.0%}"
        )
    print(
        f"Bid analysis, {_BID_SAMPLES:,} deals a suit: {figures['bid_analysis_ms']:.0f} ms (median of {_BID_HANDS} hands)"
    )
    expert = figures["expert_decision_ms"]
    print(f"Expert's decision: median {expert['median']:.0f} ms, 95th percentile {expert['p95']:.0f} ms")
    print(
        f"Solver, all opening leads on one thread: median {solver.median_seconds:.2f} s, "
        f"95th percentile {solver.p95_seconds:.2f} s ({solver.deals} deals, {solver.unfinished} unfinished)"
    )
    print(f"Signature of seeded decisions: {figures['signature']}")


def signature() -> str:
    """A hash of Standard's and Expert's decisions, which a pure speed-up leaves unchanged."""
    digest = hashlib.sha256()
    for rules in PRESETS.values():
        for number in range(6):
            players = dict.fromkeys(rules.sides, "standard") | (
                {} if number else {rules.side_of("S"): "expert"}
            )
            hand = play_hand(engine.deal(rules, number), players)
            digest.update(" ".join(str(move.action) for move in hand.moves).encode())
    return digest.hexdigest()[:12]


def reference_rules(rules: Rules) -> dict[str, Any]:
    """The rules as the plain reference takes them."""
    return asdict(rules) | {
        "meld_values": {name: list(rules.meld_figures(name)) for name in (*MELD_FIGURES, *COMBINATIONS)}
    }


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def _rounds_a_second(rules: Rules, threads: int, veteran: bool) -> float:
    rounds = _ROUNDS * threads
    play_rounds(rules, 1, veteran=veteran)  # loading the code is not playing
    return rounds / _seconds(lambda: play_rounds(rules, rounds, threads=threads, veteran=veteran))


def _speeds(rules: Rules, runs: list[tuple[float, ...]]) -> dict[str, float]:
    import pinochle_reference

    one, two, veteran = (statistics.median(rates) for rates in zip(*runs, strict=True))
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
        "veteran": veteran,
    }


def _bid_analysis_ms() -> float:
    hands = iter([engine.deal("partnership", number).hands["S"] for number in range(_BID_HANDS)])
    return 1000 * statistics.median(
        _seconds(lambda: engine.bids(next(hands), samples=_BID_SAMPLES)) for _ in range(_BID_HANDS)
    )


def _expert_decision_ms() -> dict[str, float]:
    """Over the unforced decisions of four Experts in partnership."""
    taken = []

    def timed(view: View, seed: int) -> int | str:
        start, action = time.perf_counter(), engine.decide(view, "expert", seed).action
        if not is_forced(view):
            taken.append(1000 * (time.perf_counter() - start))
        return action

    for number in range(_EXPERT_HANDS):
        play_hand(engine.deal("partnership", number), {"NS": timed, "EW": timed})
    return {"median": statistics.median(taken), "p95": statistics.quantiles(taken, n=20)[-1]}
