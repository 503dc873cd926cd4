"""Shares the cores among visitors: a click goes first, long work takes turns, and abandoned work stops."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from enum import IntEnum

from engine.simulation import pool
from tutor.runtime.hosting import is_hosting

# Seconds of processor time for which a move keeps its rank, and for which any click ranks above long work.
MOVE_SECONDS, ANSWER_SECONDS = 0.5, 10.0
# Up to here it always ends, so that a second click cannot cost a move its replies.
QUICK = 0.5
_KEPT_SECONDS = 0.05  # a core is kept for work that is between one batch and the next
_NAP_SECONDS = 0.03  # work that is held back may be hurried meanwhile


class AbandonedError(Exception):
    """Nobody wants the result any more."""


class Rank(IntEnum):
    MOVE = 0
    ANSWER = 1
    LONG = 2


class Claim:
    """One piece of work's claim on the cores. It weakens as the work goes on."""

    def __init__(self, *, is_awaited: bool) -> None:
        self.is_awaited, self.is_unwanted, self.spent = is_awaited, False, 0.0
        self.is_move = False
        self.head_start = 0.0  # seconds that are not held against it among answers

    @property
    def rank(self) -> Rank:
        if not self.is_awaited or self.spent > ANSWER_SECONDS:
            return Rank.LONG
        return Rank.MOVE if self.is_move and self.spent <= MOVE_SECONDS else Rank.ANSWER

    def hurry(self, head_start: float = 0) -> None:
        """Somebody has begun to wait for this background work, so it counts as their click."""
        self.is_awaited, self.spent, self.head_start = True, 0.0, head_start
        _CORES.call_next()


class _Batch:
    def __init__(self, claim: Claim) -> None:
        self.claim, self.rank, self.called = claim, claim.rank, threading.Event()

    def order(self) -> tuple[Rank, float]:
        """The click that has had least is likely to need least. Long work goes round, a batch at a time."""
        claim, rank = self.claim, self.claim.rank
        return rank, 0.0 if rank is Rank.LONG else claim.spent - claim.head_start


class _Cores:
    """A place for each core. A batch does not wait for one of a lesser rank to end, but shares its core."""

    def __init__(self, places: int) -> None:
        self._places, self._lock = places, threading.Lock()
        self._running: list[_Batch] = []
        self._waiting: list[_Batch] = []  # in the order of arrival
        self._kept_until = dict.fromkeys(Rank, 0.0)

    @contextmanager
    def place_for(self, claim: Claim) -> Iterator[None]:
        batch = _Batch(claim)
        with self._lock:
            self._waiting.append(batch)
        self.call_next()
        batch.called.wait()
        try:
            yield
        finally:
            with self._lock:
                self._running.remove(batch)
                self._kept_until[batch.rank] = time.monotonic() + _KEPT_SECONDS
            self.call_next()

    def call_next(self) -> None:
        with self._lock:
            while self._waiting:
                batch = min(self._waiting, key=_Batch.order)
                batch.rank = batch.claim.rank
                if not self._has_room(batch.rank):
                    return
                self._waiting.remove(batch)
                self._running.append(batch)
                batch.called.set()

    def _has_room(self, rank: Rank) -> bool:
        now = time.monotonic()
        is_kept = any(now < until for better, until in self._kept_until.items() if better < rank)
        return sum(each.rank <= rank for each in self._running) < max(self._places - is_kept, 1)


class _ThisThread(threading.local):
    """Streamlit starts a thread for each click, so each click starts afresh."""

    def __init__(self) -> None:
        self.claim = self.click = Claim(is_awaited=True)
        self.in_batch = False


_this = _ThisThread()
_CORES = _Cores(pool.CORES)
_drawn_by = 0.0  # the moment at which the browser should have finished


def share_cores(stop_if_abandoned: Callable[[], None]) -> None:
    """`stop_if_abandoned` is called between batches of long work, on the thread that asked, and may raise."""
    pool.set_scheduler(lambda: _schedule(stop_if_abandoned))


@contextmanager
def under(claim: Claim) -> Iterator[None]:
    """For work that outlasts a click. It stops, with `AbandonedError`, only once the claim is unwanted."""
    before, _this.claim = _this.claim, claim
    try:
        yield
    finally:
        _this.claim = before


def as_a_move() -> None:
    """This click is at a game's table, where a pause is felt most."""
    _this.click.is_move = True


def leave_to_the_browser(seconds: float) -> None:
    """Hold background work back while a browser on this very computer draws."""
    global _drawn_by
    if not is_hosting():
        _drawn_by = max(_drawn_by, time.monotonic() + seconds)


def wait_for_the_browser(claim: Claim) -> None:
    while not claim.is_awaited and (left := _drawn_by - time.monotonic()) > 0:
        time.sleep(min(left, _NAP_SECONDS))


def _schedule(stop_if_abandoned: Callable[[], None]) -> pool.Turn:
    if _this.in_batch:  # it has a place already, and would wait for itself
        return nullcontext
    claim = _this.claim

    @contextmanager
    def turn() -> Iterator[None]:
        wait_for_the_browser(claim)
        if claim.is_unwanted:
            raise AbandonedError
        if claim is _this.click and claim.spent > QUICK:
            stop_if_abandoned()
        with _CORES.place_for(claim):
            _this.in_batch, start = True, time.thread_time()
            try:
                yield
            finally:
                _this.in_batch = False
                claim.spent += time.thread_time() - start

    return turn
