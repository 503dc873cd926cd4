"""One profile's data, and its JSON documents."""

from __future__ import annotations

import json
import secrets
import sqlite3
from pathlib import Path
from typing import Any

from tutor.data.store.database import Database, T, Work
from tutor.data.store.faults import StaleError

FIRST_PROFILE = 1
ABSENT = 0  # the revision of a document that is not there

_ONE = "profile = ? AND kind = ? AND name = ?"
_DELETED = "This profile was deleted in another tab. Reload the page."


class _DeletedError(Exception):
    pass


def new_revision() -> int:
    # Not a count, which would start again after a delete or an import and let a stale save through.
    return 1 + secrets.randbits(62)


class Store:
    """One profile's data. Pages get theirs from `tutor.ui.visitor.current_store()`. Any thread may use it."""

    def __init__(self, where: Path | Database | None = None, profile: int = FIRST_PROFILE) -> None:
        self.database = where if isinstance(where, Database) else Database(where)
        self.profile = profile
        # Once another tab deletes the profile, this tab's last clicks go here rather than bring it back.
        self._stand_in: Database | None = None

    @property
    def path(self) -> Path:
        return self.database.path

    def load(self, kind: str, name: str = "") -> Any:
        """The document, or None if there is none."""
        return self.load_with_revision(kind, name)[0]

    def load_with_revision(self, kind: str, name: str = "") -> tuple[Any, int]:
        """The document and the revision to hand to `save`; (None, 0) if there is none."""

        def fetch(db: sqlite3.Connection) -> tuple[Any, int]:
            key = self.profile, kind, name
            row = db.execute(f"SELECT body, revision FROM documents WHERE {_ONE}", key).fetchone()
            try:
                return (json.loads(row[0]), row[1]) if row else (None, ABSENT)
            except ValueError as failure:
                raise sqlite3.DatabaseError("a document is damaged") from failure

        return self.read(fetch)

    def names(self, kind: str) -> list[str]:
        rows = self.select("SELECT name FROM documents WHERE profile = ? AND kind = ? ORDER BY 1", kind)
        return [name for (name,) in rows]

    def save(
        self, kind: str, name: str, body: Any, *, revision: int | None = None, also: Work[None] | None = None
    ) -> int:
        """Keep a document, and give its new revision.

        Given the `revision` that was loaded, it raises `StaleError` if another tab has saved since:
        load again and show that. Without one, the last to save wins.
        `also` is a change that stands or falls with this one.
        """
        key, text, following = (self.profile, kind, name), json.dumps(body, allow_nan=False), new_revision()

        def swap(db: sqlite3.Connection) -> None:
            row = db.execute(f"SELECT revision FROM documents WHERE {_ONE}", key).fetchone()
            if revision is not None and revision != (row[0] if row else ABSENT):
                raise StaleError("This was changed in another tab.")
            db.execute("INSERT OR REPLACE INTO documents VALUES (?, ?, ?, ?, ?)", (*key, text, following))
            if also:
                also(db)

        self.change(swap)
        return following

    def delete(self, kind: str, name: str = "") -> None:
        self.execute(f"DELETE FROM documents WHERE {_ONE}", kind, name)

    def select(self, sql: str, *values: object) -> list[Any]:
        """The rows of a query whose first parameter is the profile."""
        return self.read(lambda db: db.execute(sql, (self.profile, *values)).fetchall())

    def execute(self, sql: str, *values: object) -> None:
        """Make a change whose first parameter is the profile."""
        self.change(lambda db: db.execute(sql, (self.profile, *values)).close())

    def read(self, work: Work[T]) -> T:
        return (self._stand_in or self.database).read(work)

    def change(self, work: Work[T]) -> T:
        """Do `work` in one transaction."""

        def if_there(db: sqlite3.Connection) -> T:
            if not db.execute("SELECT 1 FROM profiles WHERE id = ?", (self.profile,)).fetchone():
                raise _DeletedError
            return work(db)

        if self._stand_in is None:
            try:
                return self.database.write(if_there)
            except _DeletedError:
                self.database.report(_DELETED)
                memory = Database(self.path, allowance=self.database.allowance)
                memory.keep_in_memory(_DELETED)
                memory.write(lambda db: db.execute("UPDATE profiles SET id = ?", (self.profile,)).close())
                self._stand_in = memory
        return self._stand_in.write(work)
