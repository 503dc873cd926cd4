"""Prepares the next few questions while the learner thinks about this one."""

from __future__ import annotations

import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
T = TypeVar("T")

DEPTH = 2
_DRAWING_SECONDS = 0.3  # seconds left to the browser, since precomputing takes every core

# Shared by all visitors, so that work nobody has asked for yet can never crowd out a click.
_WORKER = ThreadPoolExecutor(1, thread_name_prefix="practice")


class Prefetcher(Generic[K, T]):
    """`make` gives a series' question of that number. `precompute` does early what marking it will need."""

    def __init__(self, make: Callable[[K, int], T], precompute: Callable[[T], object] | None = None) -> None:
        self._make, self._precompute = make, precompute
        self._coming: dict[tuple[K, int], Future[T]] = {}
        self._precomputing: Future[object] | None = None

    def take(self, series: K, number: int) -> T:
        wanted = [(series, number + step) for step in range(1, DEPTH + 1)]
        begun = self._coming.pop((series, number), None)
        for stale in self._coming.keys() - wanted:
            self._coming.pop(stale).cancel()
        if self._precomputing:
            self._precomputing.cancel()
        question = begun.result() if begun and not begun.cancel() else self._make(series, number)
        if self._precompute:
            self._precomputing = _WORKER.submit(
                _not_before, time.monotonic() + _DRAWING_SECONDS, self._precompute, question
            )
        for key in wanted:
            if key not in self._coming:
                self._coming[key] = _WORKER.submit(self._make, *key)
        return question


def _not_before(moment: float, precompute: Callable[[T], object], question: T) -> object:
    time.sleep(max(moment - time.monotonic(), 0))
    return precompute(question)
