"""Answers to drills, puzzles and practice bids, and the lessons that are done."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from tutor.data.progress.keys import moment, seconds
from tutor.data.store import Store


@dataclass(frozen=True)
class Answer:
    id: str
    at: datetime
    correct: bool
    detail: dict[str, Any]


def record_exercise(
    store: Store, kind: str, id: str, correct: bool, detail: Mapping[str, Any] | None = None
) -> None:
    """Keep one answer. Each call adds one, so make it from a callback rather than on every rerun.

    `kind` is "drill", "puzzle" or "bidding"; `id` says which drill, puzzle or sort of hand.
    `detail` is any small JSON object, and comes back in `Answer.detail`.
    """
    facts = json.dumps(dict(detail or {}), separators=(",", ":"))
    store.execute(
        "INSERT INTO exercises VALUES (?, ?, ?, ?, ?, ?)", kind, id, seconds(), bool(correct), facts
    )


def exercises(store: Store, kind: str, id: str | None = None, *, limit: int | None = None) -> list[Answer]:
    """The answers of one kind (and `id`, if given), oldest first. `limit` keeps only the latest so many."""
    rows = store.select(
        "SELECT id, at, correct, detail FROM exercises WHERE profile = ? AND kind = ? AND id = coalesce(?, id) "
        "ORDER BY at DESC, rowid DESC LIMIT ?",
        kind,
        id,
        -1 if limit is None else limit,
    )
    return [Answer(id, moment(at), bool(right), json.loads(facts)) for id, at, right, facts in reversed(rows)]


def lesson_done(store: Store, lesson: str) -> None:
    """Note that the lesson with this id was finished. Calling again changes nothing."""
    store.execute("INSERT OR IGNORE INTO lessons VALUES (?, ?, ?)", lesson, seconds())


def lessons_done(store: Store) -> set[str]:
    return {lesson for (lesson,) in store.select("SELECT id FROM lessons WHERE profile = ?")}


def exercise_totals(store: Store) -> dict[str, tuple[int, int]]:
    """By kind: how many answers were right, and how many were given."""
    rows = store.select("SELECT kind, sum(correct), count(*) FROM exercises WHERE profile = ? GROUP BY 1")
    return {kind: (right, given) for kind, right, given in rows}
