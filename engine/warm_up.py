"""Compiles the whole kernel in one go, so that nothing stalls in the middle of a hand."""

from __future__ import annotations

import os
import subprocess
import sys
import threading
from pathlib import Path
from typing import Any

import numpy as np

from engine.analysis.match import play_hand
from engine.analysis.values import analyze
from engine.kernel.compiler import CACHE_VARIABLE, cache_folder
from engine.kernel.simulation.outcome import OUTCOME
from engine.kernel.simulation.survey import SURVEYED, survey
from engine.play.dealer import deal
from engine.play.state import State
from engine.rules.encoding import kernel_rules, new_table
from engine.rules.games import PRESETS
from engine.rules.house_rules import make_rules
from engine.rules.melds import meld
from engine.simulation.sampler import Sampler
from engine.simulation.solve import solve
from engine.strategies.policy import players_for

_LOCK = threading.Lock()
_DONE = threading.Event()


def is_compiled() -> bool:
    """Whether the machine code is on disk, so that `warm_up` will be quick."""
    return (cache_folder() / "complete").exists()


def warm_up() -> None:
    with _LOCK:
        if _DONE.is_set():
            return
        if not is_compiled():
            _compile_elsewhere()
        for half in _HALVES:
            half()
        (cache_folder() / "complete").touch()
        _DONE.set()


def _compile_elsewhere() -> None:
    """Two processes use two cores, and take the compiler's memory with them when they end."""
    root = str(Path(__file__).parents[1])
    settings = {**os.environ, CACHE_VARIABLE: str(cache_folder().parent), "PYTHONPATH": root}
    command = [sys.executable, "-P", "-m", __name__]
    quiet: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    # Whatever they fail to compile is compiled here afterwards, where an error can be seen.
    for worker in [subprocess.Popen([*command, str(half)], env=settings, **quiet) for half in (0, 1)]:
        worker.wait()


def _played(base: str, strategy: str = "standard", **house: int) -> State:
    rules = make_rules(base, **house)
    return play_hand(deal(rules, 1), dict.fromkeys(rules.sides, strategy))


def _tables_and_sampler() -> None:
    meld("KS QS", "S")
    _played("partnership", "standard", redeal_nines=6, min_bid=2000)
    _played("two-handed")
    for base in ("partnership", "two-handed"):
        _played(base, "veteran")
    Sampler(deal("two-handed", 1).view("N"), players_for(PRESETS["two-handed"], "N", "expert")).draw(1, 0)
    solve(next(state for state, _ in _played("partnership").history() if state.tricks), budget=1)


def _play_outs() -> None:
    rules = PRESETS["partnership"]
    model = players_for(rules, "N", "expert").model
    survey(new_table(), kernel_rules(rules), model, False, 0, np.zeros(0, SURVEYED), np.zeros(0, OUTCOME))
    for state, move in _played("partnership").history():
        if move.phase == "trump" or len(state.tricks) == 10:
            analyze(state.view(move.seat), samples=1)


_HALVES = (_tables_and_sampler, _play_outs)

if __name__ == "__main__":
    _HALVES[int(sys.argv[1])]()
