"""Prepares the next few questions while the learner thinks about this one."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import partial
from typing import Generic, TypeVar

from tutor.runtime import workload
from tutor.runtime.backlog import Backlog, Job, Workers

K = TypeVar("K", bound=Hashable)
T = TypeVar("T")

DEPTH = 2
_DRAWING_SECONDS = 0.3  # seconds left to the browser, since precomputing takes every core

_WORKERS = Workers(1, "practice")


class Prefetcher(Generic[K, T]):
    """`make` gives a series' question of that number. `precompute` does early what marking it will need."""

    def __init__(self, make: Callable[[K, int], T], precompute: Callable[[T], object] | None = None) -> None:
        self._make, self._precompute, self._backlog = make, precompute, Backlog(_WORKERS)
        self._coming: dict[tuple[K, int], Job[T]] = {}
        self._precomputing: Job[object] | None = None

    def take(self, series: K, number: int) -> T:
        wanted = [(series, number + step) for step in range(1, DEPTH + 1)]
        prepared = self._coming.pop((series, number), None)
        for stale in self._coming.keys() - wanted:
            self._coming.pop(stale).drop()
        if self._precomputing:
            self._precomputing.drop()
        question = prepared.result() if prepared else self._make(series, number)
        if self._precompute:
            workload.leave_to_the_browser(_DRAWING_SECONDS)
            job = Job(partial(self._precompute, question))
            self._precomputing = self._backlog.add(job, first=True)
        for key in wanted:
            if key not in self._coming:
                self._coming[key] = self._backlog.add(Job(partial(self._make, *key)))
        return question
