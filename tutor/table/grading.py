"""Judges a decision while the person thinks, then grades their move and records it, all in the background."""

from __future__ import annotations

import logging
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass, replace
from threading import BoundedSemaphore, Event
from typing import Generic, TypeVar

from engine import View
from engine.analysis.grades import Grade, is_forced
from engine.analysis.judgement import Judgement, judge
from engine.simulation.pool import CORES
from engine.strategies.policy import Policy
from tutor import coach
from tutor.data import progress
from tutor.data.store import Store, StoreError
from tutor.runtime import workload
from tutor.table import coaching
from tutor.table.game import Comment, TableState
from tutor.table.judging import grade_at
from tutor.table.scene import Note

T = TypeVar("T")

MOST_FOR_ONE_TABLE, MOST_FOR_ALL_TABLES = 8, 128
_SECONDS_TO_REDRAW = 0.12  # the browser, often on this very computer, gets the cores first

# Half of the cores at most, so that grading never holds up a redraw.
_WORKERS = ThreadPoolExecutor(max(CORES // 2, 1), thread_name_prefix="grader")
_PLACES = BoundedSemaphore(MOST_FOR_ALL_TABLES)


@dataclass(frozen=True)
class _Job(Generic[T]):
    outcome: Future[T]
    unwanted: Event

    def drop(self) -> None:
        self.outcome.cancel()
        self.unwanted.set()

    def wait_if_begun(self) -> None:
        """Work that is under way is not done twice. Work that is still in the queue is left to the caller."""
        if not self.outcome.cancel():
            wait([self.outcome])


def _start(work: Callable[..., T], *arguments: object) -> _Job[T] | None:
    """None if the queue is full."""
    if not _PLACES.acquire(blocking=False):
        return None
    unwanted, start_at = Event(), time.monotonic() + _SECONDS_TO_REDRAW

    def run() -> T:
        unwanted.wait(start_at - time.monotonic())
        with workload.until(unwanted):
            return work(*arguments)

    outcome = _WORKERS.submit(run)
    outcome.add_done_callback(lambda _: _PLACES.release())
    return _Job(outcome, unwanted)


class Grader:
    """One for each tab. A decision that finds no place in the queue is offered again at the next redraw."""

    def __init__(self, store: Store) -> None:
        self._store = store
        # By the position at which the decision is made.
        self._judgements: dict[int, _Job[Judgement]] = {}
        self._grades: dict[int, _Job[Note]] = {}

    def follow(self, table: TableState) -> None:
        """Start on the ungraded moves, newest first, then on the decision to come. Drop what is not needed."""
        ungraded = {each.position: each for each in reversed(table.comments) if not each.graded}
        for position in self._grades.keys() - ungraded.keys():
            self._grades.pop(position).drop()
        for position in self._judgements.keys() - {table.position, *ungraded}:
            self._judgements.pop(position).drop()
        for position, comment in ungraded.items():
            if position not in self._grades and len(self._grades) < MOST_FOR_ONE_TABLE:
                asked = table.view_before(comment.move), comment, table.policy, table.options.yardstick
                if grading := _start(self._note, *asked, self._judgements.get(position)):
                    self._grades[position] = grading
        is_new = table.is_deciding and table.position not in self._judgements and not is_forced(table.view)
        if is_new and (judging := _start(_judge, table.view, table.policy)):
            self._judgements[table.position] = judging

    def judgement_if_ready(self, table: TableState) -> Judgement | None:
        job = self._judgements.get(table.position)
        if not job or not job.outcome.done() or job.outcome.cancelled() or job.outcome.exception():
            return None
        found = job.outcome.result()
        return found if found.view == table.view else None

    def wait_for_judgement(self, table: TableState) -> None:
        if job := self._judgements.get(table.position):
            job.wait_if_begun()

    def finished(self) -> dict[int, Note]:
        done = [position for position, job in self._grades.items() if job.outcome.done()]
        return {position: self._grades.pop(position).outcome.result() for position in done}

    def let_finish(self) -> None:
        """The hand is over. Its last grades are no longer awaited, but they still belong in the progress."""
        self._grades.clear()
        self._judgements.clear()

    def record(self, view: View, graded: Grade, *, assisted: bool) -> None:
        theme = coach.explain_grade(view, graded).theme or ""
        with suppress(StoreError):  # saving the game meets the same fault, and reports it
            progress.record_decision(self._store, view, graded, theme=theme, source="play", assisted=assisted)

    def _note(
        self, view: View, comment: Comment, policy: Policy, yardstick: str, judging: _Job[Judgement] | None
    ) -> Note:
        if judging:
            judging.wait_if_begun()
        try:
            graded = grade_at(view, comment.action, policy, yardstick, threads=1)
            if comment.counted:
                self.record(view, graded, assisted=comment.assisted)
            return coaching.graded_note(view, graded)
        except workload.AbandonedError:
            return comment.note
        except Exception:
            # The game must go on, and the table must stop waiting for this grade.
            logging.getLogger(__name__).exception("A decision could not be graded")
            return replace(comment.note, about=f"{comment.note.about} · could not be graded")


def _judge(view: View, policy: Policy) -> Judgement:
    """The engine remembers it. A failure here is met again, and reported, by whatever asks for it next."""
    return judge(view, policy, threads=1)
