"""Days in a row on which the learner has done something."""

from __future__ import annotations

import sqlite3
from datetime import timedelta

from tutor.data.progress.keys import DAY, seconds
from tutor.data.store import Store


def has_a_past(store: Store) -> bool:
    tables = ("decisions", "exercises", "lessons")
    return any(store.select(f"SELECT 1 FROM {table} WHERE profile = ? LIMIT 1") for table in tables)


def days_in_a_row(store: Store, offset: timedelta = timedelta()) -> int:
    """A day counts if it has a decision, an answer or a lesson. A run that reached yesterday is still alive.

    Days end at midnight on a clock that is `offset` ahead of UTC.
    """
    ahead = int(offset.total_seconds())

    def run(db: sqlite3.Connection) -> int:
        query = f"SELECT DISTINCT (at + ?) / {DAY} FROM {{}} WHERE profile = ?"
        studied = {
            day
            for table in ("exercises", "lessons")
            for (day,) in db.execute(query.format(table), (ahead, store.profile))
        }

        def counts(day: int) -> bool:
            # Decisions are many, so the index is asked about one day at a time.
            played = "SELECT 1 FROM decisions WHERE profile = ? AND at >= ? AND at < ? LIMIT 1"
            start = day * DAY - ahead
            return day in studied or bool(db.execute(played, (store.profile, start, start + DAY)).fetchone())

        today = (seconds() + ahead) // DAY
        last = day = today if counts(today) else today - 1
        while counts(day):
            day -= 1
        return last - day

    return store.read(run)
