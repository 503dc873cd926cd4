"""The learner's own mistakes, which come back on a spaced schedule."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta

import fsrs

from engine import PinochleError, View, from_record
from engine.analysis.grades import YARDSTICKS
from engine.play import referee
from engine.play.position import Action
from engine.strategies.policy import Policy, make_policy
from tutor.data.progress.keys import moment, seconds
from tutor.data.store import Store

# A right answer puts a position off for days. Minutes later it would only test the memory of a card.
_SCHEDULER = fsrs.Scheduler(
    learning_steps=(), relearning_steps=(timedelta(minutes=10),), enable_fuzzing=False
)


@dataclass(frozen=True)
class Mistake:
    id: str  # for `review_mistake`
    view: View  # what the learner saw, with their seat to act
    action: Action  # what they chose
    best: Action  # the coach's move; others may be as good, so grade an answer rather than compare it
    loss: float  # on the scale of `view.rules`; not in points if `for_game`
    for_game: bool
    theme: str
    at: datetime  # when it was made
    due: datetime
    policy: Policy  # the players that its grade assumed
    against: str  # and its yardstick


def due_mistakes(store: Store, limit: int = 20, *, now: datetime | None = None) -> list[Mistake]:
    """The mistakes to try again now, longest due first. A new one is due at once."""
    return _mistakes(store, "due <= ? ORDER BY due LIMIT ?", seconds(now), limit)


def find_mistake(store: Store, id: str) -> Mistake | None:
    """Whether it is due or not."""
    return next(iter(_mistakes(store, "position = ?", id)), None)


def _mistakes(store: Store, condition: str, *values: object) -> list[Mistake]:
    rows = store.select(
        "SELECT position, record, seat, action, best, loss, for_game, theme, at, due, policy, against "
        f"FROM mistakes JOIN decisions USING (profile, position) WHERE profile = ? AND {condition}",
        *values,
    )
    mistakes = []
    for id, record, seat, action, best, loss, for_game, theme, at, due, policy, against in rows:
        with suppress(PinochleError):  # one that cannot be read does not hide the rest
            view = from_record(record).view(seat)
            chosen, better = referee.checked(view, action), referee.checked(view, best)
            assumed = make_policy(policy), against if against in YARDSTICKS else "veteran"
            mistakes.append(
                Mistake(
                    id, view, chosen, better, loss, bool(for_game), theme, moment(at), moment(due), *assumed
                )
            )
    return mistakes


def review_mistake(store: Store, id: str, correct: bool, *, now: datetime | None = None) -> datetime | None:
    """Report the first answer to a mistake that came back. Gives when it is next due, or None if it is gone."""
    key, when = (store.profile, id), moment(seconds(now))

    def reschedule(db: sqlite3.Connection) -> datetime | None:
        row = db.execute("SELECT card FROM mistakes WHERE profile = ? AND position = ?", key).fetchone()
        if row is None:
            return None
        card = fsrs.Card.from_dict(json.loads(row[0])) if row[0] else fsrs.Card(card_id=0, due=when)
        card, _ = _SCHEDULER.review_card(card, fsrs.Rating.Good if correct else fsrs.Rating.Again, when)
        db.execute(
            "UPDATE mistakes SET due = ?, card = ? WHERE profile = ? AND position = ?",
            (seconds(card.due), json.dumps(card.to_dict()), *key),
        )
        return card.due

    return store.change(reschedule)


def due_after(first: datetime, answers: Iterable[tuple[datetime, bool]]) -> datetime:
    """The same schedule for something else that was first due then, from when it was answered and whether rightly."""
    card = fsrs.Card(card_id=0, due=first)
    for when, correct in answers:
        card, _ = _SCHEDULER.review_card(card, fsrs.Rating.Good if correct else fsrs.Rating.Again, when)
    return card.due


def mistakes_waiting(store: Store, *, now: datetime | None = None) -> tuple[int, datetime | None]:
    """How many are due, and when the first of the others will be."""
    [(due, first)] = store.select(
        "SELECT total(due <= ?2), min(CASE WHEN due > ?2 THEN due END) FROM mistakes WHERE profile = ?1",
        seconds(now),
    )
    return int(due), None if first is None else moment(first)
