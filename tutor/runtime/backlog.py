"""One tab's background work. Tabs take turns at the workers, a job at a time, so none can crowd out another."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Generic, TypeVar

from tutor.runtime import workload

T = TypeVar("T")

USUAL_WAIT_MS, _LONGEST_WAIT_MS = 250, 4000
_TABS_FOR_A_LONGER_WAIT = 3  # for each worker


class Job(Generic[T]):
    """It is done once: by a worker, or by whoever needs it before a worker has begun."""

    def __init__(self, work: Callable[[], T]) -> None:
        self.outcome: Future[T] = Future()
        self._work = work
        self._claim, self._begun = workload.Claim(is_awaited=False), threading.Lock()

    @property
    def is_done(self) -> bool:
        return self.outcome.done()

    def run(self) -> None:
        """For a worker."""
        workload.wait_for_the_browser(self._claim)
        self._run_unless_begun()

    def result(self) -> T:
        """Now, as part of the click that asks."""
        if not self.is_done:
            self._claim.hurry()
            self._run_unless_begun()
        return self.outcome.result()

    def hurry(self, head_start: float = 0) -> None:
        """Likewise, for a click that will not wait to the end."""
        if not (self.is_done or self._claim.is_awaited):
            self._claim.hurry(head_start)
            threading.Thread(target=self._run_unless_begun, name="hurried", daemon=True).start()

    def drop(self) -> None:
        """If it is under way, it stops at its next batch of simulation."""
        self._claim.is_unwanted = True
        self.drop_unless_begun()

    def drop_unless_begun(self) -> bool:
        return self._begun.acquire(blocking=False) and self.outcome.cancel()

    def _run_unless_begun(self) -> None:
        if self._begun.acquire(blocking=False):
            try:
                with workload.under(self._claim):
                    self.outcome.set_result(self._work())
            except Exception as failure:
                self.outcome.set_exception(failure)


class Workers:
    """Threads that all visitors share."""

    def __init__(self, count: int, name: str) -> None:
        self._count, self._threads = count, ThreadPoolExecutor(count, thread_name_prefix=name)
        self.busy: set[Backlog] = set()

    def submit(self, turn: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # the server is stopping
            self._threads.submit(turn)

    @property
    def wait_ms(self) -> int:
        """How long a browser should wait before asking for a result. Asking takes time from the work itself."""
        doublings = (len(self.busy) // (_TABS_FOR_A_LONGER_WAIT * self._count)).bit_length()
        return min(USUAL_WAIT_MS << doublings, _LONGEST_WAIT_MS)


class Backlog:
    """Its jobs are done even if the tab is closed, unless they are dropped."""

    def __init__(self, workers: Workers) -> None:
        self.workers, self._lock = workers, threading.Lock()
        self._jobs: deque[Job[Any]] = deque()

    def __len__(self) -> int:
        return len(self._jobs)

    def add(self, job: Job[T], *, first: bool = False) -> Job[T]:
        with self._lock:
            (self._jobs.appendleft if first else self._jobs.append)(job)
            if self not in self.workers.busy:
                self.workers.busy.add(self)
                self.workers.submit(self._take_turn)
        return job

    def _take_turn(self) -> None:
        with self._lock:
            job = self._jobs.popleft()
            while job.is_done and self._jobs:  # dropped, or done by a click
                job = self._jobs.popleft()
        job.run()
        with self._lock:
            if self._jobs:
                self.workers.submit(self._take_turn)
            else:
                self.workers.busy.discard(self)
