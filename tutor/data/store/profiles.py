"""The people who share one file. There is always one, and the first needs no name."""

from __future__ import annotations

import sqlite3
import unicodedata
from itertools import count

from engine import PinochleError
from tutor.data.store.database import Database
from tutor.data.store.documents import Store
from tutor.plain_text import JOINERS, without_controls

LONGEST_NAME = 40
MOST_PROFILES = 50
UNNAMED = "Me"


def names(database: Database) -> dict[int, str]:
    """By id, oldest first."""
    return database.read(names_in)


def last_chosen(database: Database) -> Store:
    query = "SELECT id FROM profiles ORDER BY chosen DESC, id"
    return Store(database, database.read(lambda db: db.execute(query).fetchone()[0]))


def choose(store: Store) -> None:
    """Make this the profile that a new tab opens with."""
    store.execute("UPDATE profiles SET chosen = (id = ?)")


def add(database: Database, name: str) -> Store:
    return Store(database, database.write(lambda db: insert(db, _unused(db, name))))


def rename(store: Store, name: str) -> None:
    def update(db: sqlite3.Connection) -> None:
        db.execute(
            "UPDATE profiles SET name = ? WHERE id = ?", (_unused(db, name, store.profile), store.profile)
        )

    store.change(update)


def delete(store: Store) -> None:
    """Remove the profile and all that is in it. An empty one takes the place of the last."""

    def remove(db: sqlite3.Connection) -> None:
        db.execute("DELETE FROM profiles WHERE id = ?", (store.profile,))
        if not names_in(db):
            insert(db, "")

    store.change(remove)


def names_in(db: sqlite3.Connection) -> dict[int, str]:
    return {id: name or UNNAMED for id, name in db.execute("SELECT id, name FROM profiles ORDER BY id")}


def insert(db: sqlite3.Connection, name: str) -> int:
    if len(names_in(db)) >= MOST_PROFILES:
        raise PinochleError(f"There can be at most {MOST_PROFILES} profiles. Delete one first.")
    return int(db.execute("INSERT INTO profiles (name, chosen) VALUES (?, 0)", (name,)).lastrowid or 0)


def numbered(db: sqlite3.Connection, name: str) -> str:
    """The name, with a number after it if it is taken."""
    name, taken = tidy_name(name) or UNNAMED, {each.casefold() for each in names_in(db).values()}
    tries = (name if number == 1 else f"{name[: LONGEST_NAME - 5]} ({number})" for number in count(1))
    return next(each for each in tries if each.casefold() not in taken)


def _unused(db: sqlite3.Connection, name: str, own: int | None = None) -> str:
    name = tidy_name(name)
    if not 1 <= len(name) <= LONGEST_NAME:
        raise PinochleError(f"Give the profile a name of 1 to {LONGEST_NAME} characters.")
    if any(id != own and taken.casefold() == name.casefold() for id, taken in names_in(db).items()):
        raise PinochleError(f"There is already a profile called “{name}”.")
    return name


def tidy_name(name: str) -> str:
    # A Mac may write an accent apart from its letter, which would give two names that look alike.
    return " ".join(unicodedata.normalize("NFC", without_controls(name)).split()).strip(JOINERS)
