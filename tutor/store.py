"""The learner's data: JSON documents in one SQLite file, in the user's data folder."""

from __future__ import annotations

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import platformdirs

# Step n takes a database from schema version n to n + 1. Released steps never change.
_MIGRATIONS = (
    ("CREATE TABLE documents (kind TEXT, name TEXT, body TEXT NOT NULL, PRIMARY KEY (kind, name))",),
)


class StoreError(Exception):
    """The data could not be read or saved. The message says why, and nothing was overwritten."""


def home() -> Path:
    return Path(os.environ.get("PINOCHLE_TUTOR_HOME") or platformdirs.user_data_dir("pinochle-tutor"))


class Store:
    """Each call is one transaction on a connection of its own, so any thread may make it."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or home() / "tutor.sqlite3"

    def load(self, kind: str, name: str = "") -> Any:
        """The document, or None if there is none."""
        with self._transaction() as db:
            row = db.execute(
                "SELECT body FROM documents WHERE kind = ? AND name = ?", (kind, name)
            ).fetchone()
            return json.loads(row[0]) if row else None

    def names(self, kind: str) -> list[str]:
        with self._transaction() as db:
            return [
                name
                for (name,) in db.execute("SELECT name FROM documents WHERE kind = ? ORDER BY 1", (kind,))
            ]

    def save(self, kind: str, name: str, body: Any) -> None:
        with self._transaction() as db:
            db.execute("INSERT OR REPLACE INTO documents VALUES (?, ?, ?)", (kind, name, json.dumps(body)))

    def delete(self, kind: str, name: str = "") -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM documents WHERE kind = ? AND name = ?", (kind, name))

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, timeout=10)) as db, db:
                self._migrate(db)
                yield db
        except (sqlite3.Error, OSError, json.JSONDecodeError, UnicodeDecodeError) as failure:
            raise StoreError(f"Your saved data in {self.path} cannot be used: {failure}.") from failure

    def _migrate(self, db: sqlite3.Connection) -> None:
        if self._version(db) == len(_MIGRATIONS):
            return
        db.execute("BEGIN IMMEDIATE")
        for step in _MIGRATIONS[self._version(db) :]:
            for statement in step:
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(_MIGRATIONS)}")

    def _version(self, db: sqlite3.Connection) -> int:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        if version > len(_MIGRATIONS):
            raise StoreError(f"Your saved data in {self.path} is from a newer release. Upgrade to open it.")
        return version
