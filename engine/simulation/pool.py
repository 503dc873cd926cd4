"""One thread pool for all simulation. The kernel releases the GIL, so threads use every core."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from typing import TypeAlias, TypeVar

from engine.errors import PinochleError

J = TypeVar("J")
# Entered around each job. It may wait, or raise to stop the work, but it has no say in a result.
Turn: TypeAlias = Callable[[], AbstractContextManager[object]]

MOST_THREADS = 64
MOST_SAMPLES = 1_000_000

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1

_POOL = ThreadPoolExecutor(MOST_THREADS, thread_name_prefix="simulator")
_scheduler: Callable[[], Turn] | None = None


def set_scheduler(scheduler: Callable[[], Turn] | None) -> None:
    """For a server that shares out its cores. `scheduler` is called on the thread that asks for the work."""
    global _scheduler
    _scheduler = scheduler


def turns() -> Turn:
    """What to enter around each batch of one piece of work."""
    return _scheduler() if _scheduler else nullcontext


def check_budget(samples: int, threads: int | None) -> None:
    if not 1 <= samples <= MOST_SAMPLES:
        raise PinochleError(f"samples must be from 1 to {MOST_SAMPLES:,}, not {samples:,}.")
    if threads is not None and not 1 <= threads <= MOST_THREADS:
        raise PinochleError(f"threads must be from 1 to {MOST_THREADS}, not {threads}.")


def spread(work: Callable[[J], object], jobs: Sequence[J], threads: int | None = None) -> None:
    """Do every job, on this thread and on the pool's. Each job must write to a place of its own."""
    waiting, turn = iter(jobs), turns()

    def drain() -> None:
        try:
            for job in waiting:
                with turn():
                    work(job)
        finally:
            deque(waiting, maxlen=0)  # after a failure or Ctrl+C, the other threads find nothing left

    helpers = [_POOL.submit(drain) for _ in range(min(threads or CORES, MOST_THREADS, len(jobs)) - 1)]
    drain()
    for helper in helpers:
        if not helper.cancel():
            helper.result()
