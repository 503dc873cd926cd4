"""One SQLite file, and the copy in memory that stands in for it when it cannot be used."""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

import platformdirs

from tutor.store.schema import MIGRATIONS

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]


class StoreError(Exception):
    """The data could not be read or saved. The message says why, and nothing was overwritten."""


def home() -> Path:
    return Path(os.environ.get("PINOCHLE_TUTOR_HOME") or platformdirs.user_data_dir("pinochle-tutor"))


class Database:
    """Each call is one transaction on a connection of its own, so any thread may make it."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or home() / "tutor.sqlite3"

    def read(self, work: Work[T]) -> T:
        return self._run("BEGIN", work)

    def write(self, work: Work[T]) -> T:
        return self._run("BEGIN IMMEDIATE", work)

    def _run(self, begin: str, work: Work[T]) -> T:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, timeout=10, isolation_level=None)) as db, db:
                db.execute("PRAGMA foreign_keys = ON")
                self._migrate(db)
                db.execute(begin)
                return work(db)
        except (sqlite3.Error, OSError) as failure:
            raise StoreError(f"Your saved data in {self.path} cannot be used: {failure}.") from failure

    def _migrate(self, db: sqlite3.Connection) -> None:
        if self._version(db) == len(MIGRATIONS):
            return
        db.execute("BEGIN IMMEDIATE")
        for step in MIGRATIONS[self._version(db) :]:
            for statement in step:
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
        db.commit()

    def _version(self, db: sqlite3.Connection) -> int:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise StoreError(f"Your saved data in {self.path} is from a newer release. Upgrade to open it.")
        return version
