"""Shares the cores among visitors: quick work goes at once, long work takes turns, abandoned work stops."""

from __future__ import annotations

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

from engine.simulation import pool
from tutor.runtime.hosting import is_hosting

# Seconds of processor time that one click may simulate before it counts as long work.
QUICK = 0.5


class AbandonedError(Exception):
    """Nobody wants the result any more."""


class _FairQueue:
    """First come, first served. A semaphore would let the thread that has just left walk straight back in."""

    def __init__(self, places: int) -> None:
        self._free, self._lock = places, threading.Lock()
        self._waiting: deque[threading.Event] = deque()

    def __enter__(self) -> None:
        with self._lock:
            if self._free:
                self._free -= 1
                return
            called = threading.Event()
            self._waiting.append(called)
        called.wait()

    def __exit__(self, *_: object) -> None:
        with self._lock:
            if self._waiting:
                self._waiting.popleft().set()
            else:
                self._free += 1


class _ThisThread(threading.local):
    """Streamlit starts a thread for each click, so each click starts afresh."""

    spent = 0.0
    in_batch = False
    unwanted: threading.Event | None = None


_this = _ThisThread()
# A club's server keeps a core out of the reach of long work.
_LONG_WORK = {False: _FairQueue(pool.CORES), True: _FairQueue(max(pool.CORES - 1, 1))}
_QUICK_WORK = _FairQueue(2 * pool.CORES)


def share_cores(stop_if_abandoned: Callable[[], None]) -> None:
    """`stop_if_abandoned` is called between batches of long work, on the thread that asked, and may raise."""
    pool.set_scheduler(lambda: _schedule(stop_if_abandoned))


@contextmanager
def until(unwanted: threading.Event) -> Iterator[None]:
    """For a worker whose own pool bounds it. Once the event is set, the next batch raises `AbandonedError`."""
    _this.unwanted = unwanted
    try:
        yield
    finally:
        _this.unwanted = None


def _schedule(stop_if_abandoned: Callable[[], None]) -> pool.Turn:
    if _this.in_batch:  # it has a place already, and would wait for itself
        return nullcontext
    asker, unwanted, is_long = threading.get_ident(), _this.unwanted, _this.spent > QUICK

    @contextmanager
    def turn() -> Iterator[None]:
        nonlocal is_long
        if unwanted and unwanted.is_set():
            raise AbandonedError
        is_asker = threading.get_ident() == asker
        # Quick work always ends, so that a second click cannot cost a move its replies.
        if is_asker and is_long:
            stop_if_abandoned()
        with nullcontext() if unwanted else _LONG_WORK[is_hosting()] if is_long else _QUICK_WORK:
            _this.in_batch, start = True, time.thread_time()
            try:
                yield
            finally:
                _this.in_batch = False
        if is_asker:
            _this.spent += time.thread_time() - start
            is_long = _this.spent > QUICK

    return turn
