"""Judges a decision while the person thinks, then grades their move and records it, all in the background."""

from __future__ import annotations

import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial

from engine import View
from engine.analysis.grades import Grade, is_forced
from engine.analysis.judgement import Judgement
from engine.simulation.pool import CORES
from engine.strategies.policy import Policy
from tutor import coach
from tutor.data import progress
from tutor.data.store import Store, StoreError
from tutor.runtime import workload
from tutor.runtime.backlog import Backlog, Job, Workers
from tutor.table import coaching
from tutor.table.game import Comment, TableState
from tutor.table.judging import book_of
from tutor.table.scene import Note

MOST_FOR_ONE_TABLE = 1000  # jobs: an evening's play, should the server never catch up
_SECONDS_TO_REDRAW = 0.25

# A core is left for drawing.
_WORKERS = Workers(max(CORES - 1, 1), "grader")


class Grader:
    """One for each tab. However far behind the server is, every move is graded in the end, and alike."""

    def __init__(self, store: Store) -> None:
        self._store, self._backlog, self.book = store, Backlog(_WORKERS), book_of(store)
        # By the position at which the decision is made.
        self._judgements: dict[int, Job[Judgement]] = {}
        self._grades: dict[int, Job[Note]] = {}

    @property
    def wait_ms(self) -> int:
        return self._backlog.workers.wait_ms

    def follow(self, table: TableState) -> None:
        """Start on the ungraded moves, newest first, then on the decision to come. Drop what is not needed."""
        ungraded = {each.position: each for each in table.comments if not each.graded}
        for position in self._grades.keys() - ungraded.keys():
            self._grades.pop(position).drop()
        for position in self._judgements.keys() - {table.position}:
            if position not in ungraded:
                self._judgements.pop(position).drop()
            elif self._judgements[position].drop_unless_begun():  # the grade will make it
                del self._judgements[position]
        for position, comment in ungraded.items():
            if position not in self._grades and len(self._backlog) < MOST_FOR_ONE_TABLE:
                asked = table.view_before(comment.move), comment, table.policy, table.options.yardstick
                # The first grade of a position stands, so a replay's must not overtake the first playing's.
                job = Job(partial(self._note, *asked))
                self._grades[position] = self._backlog.add(job, first=not table.replayed)
        is_new = table.is_deciding and table.position not in self._judgements and not is_forced(table.view)
        if is_new and len(self._backlog) < MOST_FOR_ONE_TABLE:
            judging = Job(partial(self.book.judge, table.view, table.policy, threads=1))
            self._judgements[table.position] = self._backlog.add(judging)

    def give_way(self) -> None:
        """To a click's replies, and to the redraw that follows."""
        workload.as_a_move()
        workload.leave_to_the_browser(_SECONDS_TO_REDRAW)

    def wait_for_judgement(self, table: TableState) -> None:
        """One that is under way is not made twice. One that is not is left to the caller, who has every core."""
        if (job := self._judgements.get(table.position)) and not job.drop_unless_begun():
            with suppress(Exception):  # it is met again, and reported, by whatever asks for it next
                job.result()

    def finished(self) -> dict[int, Note]:
        done = [position for position, job in self._grades.items() if job.is_done]
        return {position: self._grades.pop(position).result() for position in done}

    def let_finish(self) -> None:
        """The hand is over. Its last grades are no longer awaited, but they still belong in the progress."""
        self._grades.clear()
        self._judgements.clear()

    def record(self, view: View, graded: Grade, *, assisted: bool) -> None:
        theme = coach.explain_grade(view, graded).theme or ""
        with suppress(StoreError):  # saving the game meets the same fault, and reports it
            progress.record_decision(self._store, view, graded, theme=theme, source="play", assisted=assisted)

    def _note(self, view: View, comment: Comment, policy: Policy, yardstick: str) -> Note:
        try:
            graded = self.book.grade(view, comment.action, policy, yardstick, threads=1)
            if comment.counted:
                self.record(view, graded, assisted=comment.assisted)
            return coaching.graded_note(view, graded)
        except workload.AbandonedError:
            return comment.note
        except Exception:
            # The game must go on, and the table must stop waiting for this grade.
            logging.getLogger(__name__).exception("A decision could not be graded")
            return replace(comment.note, about=f"{comment.note.about} · could not be graded")
