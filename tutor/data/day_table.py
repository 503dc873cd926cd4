"""On a club's server, the scores at a day's deals of those who have given a name for them.

They are in a file of their own, which is all that visitors share: a document for each entry, whose kind is the day.
"""

from __future__ import annotations

import hashlib
import json
import sqlite3
from dataclasses import asdict, dataclass
from datetime import UTC, date, datetime, timedelta

from engine import PinochleError
from tutor.data.saved import Format
from tutor.data.store import Database, Store, home, profiles
from tutor.runtime.hosting import is_hosting

FILE_NAME = "day-tables.sqlite3"
DAYS_KEPT = 7
LONGEST_NAME = 24

_ALLOWANCE = 20_000_000  # bytes


@dataclass(frozen=True)
class Entry:
    name: str
    score: float


@dataclass(frozen=True)
class Row:
    rank: int
    entry: Entry
    is_yours: bool


ENTRY: Format[Entry] = Format("entry", 1, asdict, lambda kept: Entry(str(kept["name"]), float(kept["score"])))


def is_open(when: date) -> bool:
    """Whether it is that day anywhere, give or take some hours."""
    return is_hosting() and abs(when - datetime.now(UTC).date()) <= timedelta(1)


def rows(store: Store, day: str) -> list[Row]:
    """Best first. `day` starts with the date, and tells one set of rules from another."""
    query = "SELECT name, body FROM documents WHERE profile = ? AND kind = ? ORDER BY rowid"
    entries = [(who, ENTRY.from_document(json.loads(body))) for who, body in _shared().select(query, day)]
    entries.sort(key=lambda each: -each[1].score)
    ranks: dict[float, int] = {}
    return [
        Row(ranks.setdefault(entry.score, place), entry, who == _who(store))
        for place, (who, entry) in enumerate(entries, 1)
    ]


def join(store: Store, day: str, name: str, score: float) -> None:
    name, shared = profiles.tidy_name(name), _shared()
    if store.database.trouble:
        raise PinochleError("Your data is not being saved, so you could not take your name off again.")
    if not 1 <= len(name) <= LONGEST_NAME:
        raise PinochleError(f"Give a name of 1 to {LONGEST_NAME} characters.")

    def check_and_prune(db: sqlite3.Connection) -> None:
        query = "SELECT json_extract(body, '$.name') FROM documents WHERE kind = ? AND name != ?"
        if name.casefold() in {taken.casefold() for (taken,) in db.execute(query, (day, _who(store)))}:
            raise PinochleError(f"“{name}” is in the table already. Choose another name.")
        db.execute(
            "DELETE FROM documents WHERE kind < ?", (str(datetime.now(UTC).date() - timedelta(DAYS_KEPT)),)
        )

    shared.save(day, _who(store), ENTRY.to_document(Entry(name, score)), also=check_and_prune)


def last_name(store: Store) -> str:
    query = "SELECT json_extract(body, '$.name') FROM documents WHERE profile = ? AND name = ? ORDER BY kind DESC LIMIT 1"
    return next((name for (name,) in _shared().select(query, _who(store))), "")


def leave(store: Store) -> None:
    """Take this profile out of every day's table."""
    if is_hosting() and last_name(store):
        _shared().execute("DELETE FROM documents WHERE profile = ? AND name = ?", _who(store))


def _shared() -> Store:
    return Store(Database(home() / FILE_NAME, allowance=_ALLOWANCE))


def _who(store: Store) -> str:
    """Says nothing of the visitor's token, or of which file is theirs."""
    return hashlib.sha256(f"{store.path.name} {store.profile}".encode()).hexdigest()[:32]
