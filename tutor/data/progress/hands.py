"""Hands kept to be opened again in a review."""

from __future__ import annotations

import json
import sqlite3
from dataclasses import dataclass
from datetime import datetime

from engine import State, from_record, to_record
from engine.basics.cards import Seat
from tutor.data.progress.keys import hand_key, moment, seconds
from tutor.data.store import Store
from tutor.data.store.database import Work


@dataclass(frozen=True)
class KeptHand:
    id: str
    at: datetime
    source: str
    title: str
    seat: Seat
    record: str  # JSON
    policy: str  # who was seated; empty if that was not kept

    @property
    def state(self) -> State:
        return from_record(self.record)


def keeping_hand(
    store: Store, state: State, seat: Seat = "S", *, title: str = "", policy: str = "", if_new: bool = False
) -> Work[None]:
    """The change that lists a hand on the Progress page. `seat` is the learner's, and `title` is plain text.

    Keep it only once it is over, since its review shows every card. Each playing of a deal gets an id of
    its own, and a kept hand never changes. With `if_new`, the very same moves are not kept twice.
    """
    deal, record = hand_key(state.view(seat)), json.dumps(to_record(state), separators=(",", ":"))

    def insert(db: sqlite3.Connection) -> None:
        query = "SELECT record FROM hands WHERE profile = ? AND hand GLOB ?"
        earlier = [kept for (kept,) in db.execute(query, (store.profile, f"{deal}*"))]
        if if_new and record in earlier:
            return
        id, name = deal, title
        if earlier:
            id, name = f"{deal}-{len(earlier) + 1}", title and f"{title}, played again"
        row = store.profile, id, seconds(), name, seat, record, policy
        db.execute("INSERT OR IGNORE INTO hands VALUES (?, ?, ?, 'play', ?, ?, ?, ?)", row)

    return insert


def kept_hands(store: Store, limit: int = 20, skip: int = 0) -> list[KeptHand]:
    """Newest first."""
    rows = store.select(
        "SELECT hand, at, source, title, seat, record, policy FROM hands WHERE profile = ? "
        "ORDER BY at DESC, rowid DESC LIMIT ? OFFSET ?",
        limit,
        skip,
    )
    return [KeptHand(hand, moment(at), *rest) for hand, at, *rest in rows]


def count_hands(store: Store) -> int:
    return int(store.select("SELECT count(*) FROM hands WHERE profile = ?")[0][0])
