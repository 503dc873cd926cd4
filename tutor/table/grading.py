"""Grades the person's decisions, in the background unless they asked to be warned, and records them."""

from __future__ import annotations

import logging
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from threading import BoundedSemaphore, Event
from typing import NamedTuple

from engine import View
from engine.analysis.grades import Grade, grade
from engine.simulation.pool import CORES
from tutor import coach
from tutor.data import progress
from tutor.data.store import Store, StoreError
from tutor.runtime import workload
from tutor.table import coaching
from tutor.table.game import Comment, TableState
from tutor.table.scene import Note

MOST_FOR_ONE_TABLE, MOST_FOR_ALL_TABLES = 8, 128
_SECONDS_TO_REDRAW = 0.12  # the browser, often on this very computer, gets the cores first

# Half of the cores at most, so that grading never holds up a redraw.
_WORKERS = ThreadPoolExecutor(max(CORES // 2, 1), thread_name_prefix="grader")
_PLACES = BoundedSemaphore(MOST_FOR_ALL_TABLES)


class _Job(NamedTuple):
    note: Future[Note]
    unwanted: Event


class Grader:
    """One for each tab. A decision that finds no place in the queue is offered again at the next redraw."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._jobs: dict[int, _Job] = {}  # by the position at which the decision was made

    def follow(self, table: TableState) -> None:
        """Start on the table's ungraded decisions, newest first, and drop work that it no longer needs."""
        start_at = time.monotonic() + _SECONDS_TO_REDRAW
        wanted = {each.position: each for each in reversed(table.comments) if not each.graded}
        for position in self._jobs.keys() - wanted.keys():
            job = self._jobs.pop(position)
            job.note.cancel()
            job.unwanted.set()
        for position, comment in wanted.items():
            if position in self._jobs:
                continue
            if len(self._jobs) >= MOST_FOR_ONE_TABLE or not _PLACES.acquire(blocking=False):
                return
            view, unwanted = table.view_before(comment.move), Event()
            note = _WORKERS.submit(self._note, view, comment, table.options.yardstick, unwanted, start_at)
            note.add_done_callback(lambda _: _PLACES.release())
            self._jobs[position] = _Job(note, unwanted)

    def finished(self) -> dict[int, Note]:
        done = [position for position, job in self._jobs.items() if job.note.done()]
        return {position: self._jobs.pop(position).note.result() for position in done}

    def let_finish(self) -> None:
        """The hand is over. Its last grades are no longer awaited, but they still belong in the progress."""
        self._jobs.clear()

    def record(self, view: View, graded: Grade, *, assisted: bool) -> None:
        theme = coach.explain_grade(view, graded).theme or ""
        with suppress(StoreError):  # saving the game meets the same fault, and reports it
            progress.record_decision(self._store, view, graded, theme=theme, source="play", assisted=assisted)

    def _note(self, view: View, comment: Comment, against: str, unwanted: Event, start_at: float) -> Note:
        unwanted.wait(start_at - time.monotonic())
        try:
            with workload.until(unwanted):
                graded = grade(view, comment.action, against, threads=1)
            self.record(view, graded, assisted=comment.assisted)
            return coaching.graded_note(view, graded)
        except workload.AbandonedError:
            return comment.note
        except Exception:
            # The game must go on, and the table must stop waiting for this grade.
            logging.getLogger(__name__).exception("A decision could not be graded")
            return replace(comment.note, about=f"{comment.note.about} · could not be graded")
