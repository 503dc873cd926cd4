"""Compiles the whole kernel in one go, so that nothing stalls in the middle of a hand."""

from __future__ import annotations

import os
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numba.core import event

from engine.analysis.match import play_hand
from engine.analysis.values import analyze
from engine.kernel.cache import CACHE_VARIABLE, being_filled, cache_folder, is_complete, mark_complete
from engine.kernel.compiler import FUNCTIONS, full_name
from engine.kernel.simulation.outcome import OUTCOME
from engine.kernel.simulation.survey import SURVEYED, survey
from engine.play.dealer import deal
from engine.play.state import State
from engine.rules.encoding import kernel_rules, new_table
from engine.rules.games import PRESETS
from engine.rules.house_rules import make_rules
from engine.rules.melds import meld
from engine.rules.tricks import legal
from engine.simulation.sampler import Sampler
from engine.simulation.solve import solve
from engine.strategies import networks, standard, veteran
from engine.strategies.policy import players_for

_LOCK = threading.Lock()
_DONE = threading.Event()
_compiled_so_far: set[str] = set()


def is_compiled() -> bool:
    """Whether the machine code is on disk and sound, so that `warm_up` will be quick."""
    return _DONE.is_set() or is_complete(cache_folder())


def progress() -> float | None:
    """The share of the kernel's functions that have been compiled. None unless that is under way."""
    return len(_compiled_so_far & FUNCTIONS) / len(FUNCTIONS) if being_filled.is_set() else None


def warm_up(*, in_background: bool = False) -> None:
    """`in_background` lets other programs, and this one's other threads, have the processor first."""
    with _LOCK:
        if _DONE.is_set():
            return
        was_compiled = is_compiled()
        if not was_compiled:
            _compile_elsewhere(in_background)
        for half in _HALVES:
            half()
        if not was_compiled:
            mark_complete(cache_folder())
        _DONE.set()


def _compile_elsewhere(in_background: bool) -> None:
    """Two processes use two cores, and take the compiler's memory with them when they end."""
    being_filled.set()
    try:
        # Whatever they fail to compile is compiled here afterwards, where an error can be seen.
        with suppress(OSError):
            workers = [_start_worker(half, in_background) for half in range(len(_HALVES))]
            followers = [threading.Thread(target=_follow, args=[each], daemon=True) for each in workers]
            for follower in followers:
                follower.start()
            for follower in followers:
                follower.join()
    finally:
        being_filled.clear()


def _start_worker(half: int, in_background: bool) -> subprocess.Popen[bytes]:
    root = str(Path(__file__).parents[1])
    path = os.pathsep.join(filter(None, [root, os.environ.get("PYTHONPATH")]))
    worker = subprocess.Popen(
        [sys.executable, "-P", "-m", __name__, str(half)],
        env={**os.environ, CACHE_VARIABLE: str(cache_folder().parent), "PYTHONPATH": path},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0) if in_background else 0,
    )
    if in_background and sys.platform != "win32":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, worker.pid, os.getpriority(os.PRIO_PROCESS, 0) + 5)
    return worker


def _follow(worker: subprocess.Popen[bytes]) -> None:
    with worker:
        for line in worker.stdout or ():
            _compiled_so_far.add(line.decode(errors="replace").strip())


class _Reporter(event.Listener):  # type: ignore[misc]
    """Names each function once it is compiled. This also ends a worker whose parent has gone."""

    def on_start(self, compilation: Any) -> None:
        pass

    def on_end(self, compilation: Any) -> None:
        print(full_name(compilation.data["dispatcher"].py_func), flush=True)


def _played(base: str, strategy: str = "standard", **house: int) -> State:
    rules = make_rules(base, **house)
    return play_hand(deal(rules, 1), dict.fromkeys(rules.sides, strategy))


def _tables_and_sampler() -> None:
    # What the first lessons need comes first, so that they work while the rest compiles.
    legal("KS QS", "AS", "S")
    meld("KS QS", "S")
    _played("partnership", "random")
    _played("partnership", "standard", redeal_nines=6, min_bid=2000)
    _played("two-handed")
    for base in ("partnership", "two-handed"):
        _played(base, "veteran")
    _reasons_and_networks()
    Sampler(deal("two-handed", 1).view("N"), players_for(PRESETS["two-handed"], "N", "expert")).draw(1, 0)
    solve(next(state for state, _ in _played("partnership").history() if state.tricks), budget=1)


def _reasons_and_networks() -> None:
    for state, move in _played("partnership").history():
        view = state.view(move.seat)
        if move.phase == "auction":
            networks.learned_call(view)
            networks.estimated_limits(view.hand, view.rules)
            veteran.call_up_to(view, 0, None)
        elif len(state.tricks) == 1:
            networks.network_choice(view)
            standard.opposing_trumps(view)
    start = deal("two-handed", 1)
    for player in (standard, veteran):
        player.kept_for_meld(start.view(start.to_act or "N"))


def _play_outs() -> None:
    rules = PRESETS["partnership"]
    model = players_for(rules, "N", "expert").model
    survey(new_table(), kernel_rules(rules), model, False, 0, np.zeros(0, SURVEYED), np.zeros(0, OUTCOME))
    for state, move in _played("partnership").history():
        if move.phase == "trump" or len(state.tricks) == 10:
            analyze(state.view(move.seat), samples=1)


_HALVES = (_tables_and_sampler, _play_outs)

if __name__ == "__main__":
    event.register("numba:compile", _Reporter())
    _HALVES[int(sys.argv[1])]()
