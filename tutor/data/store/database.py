"""Transactions on one file, and the copy in memory that stands in for it when it cannot be used."""

from __future__ import annotations

import logging
import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from tutor.data.store import disk, faults
from tutor.data.store.faults import StoreError
from tutor.runtime.folders import home

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

FILE_NAME = "tutor.sqlite3"
_log = logging.getLogger(__name__)
_FAULTS = (sqlite3.Error, OSError)
_DAMAGED_DOCUMENTS = "FROM documents WHERE typeof(body) != 'text' OR NOT json_valid(body)"


class Database:
    """Each call is one transaction, and any thread may make it.

    A fault raises `StoreError`. Given `on_trouble`, it carries on in memory instead, with whatever could
    still be read, and passes `trouble` to that function at each use. `allowance` bounds the file, in bytes, and is for
    a visitor's file on a server, whose path goes to the log and stays out of the messages.
    """

    def __init__(
        self,
        path: Path | None = None,
        *,
        on_trouble: Callable[[str], None] | None = None,
        allowance: int | None = None,
    ) -> None:
        self.path = path or home() / FILE_NAME
        self.allowance = allowance
        self.trouble = ""
        self._on_trouble = on_trouble
        self._lock = threading.RLock()
        self._memory: sqlite3.Connection | None = None
        self._copied: tuple[int, int] | None = None  # the file's stamp, if memory began as a whole copy of it

    def read(self, work: Work[T]) -> T:
        return self._run(work, to_write=False, may_fall_back=True)

    def write(self, work: Work[T], *, may_fall_back: bool = True) -> T:
        """When this returns, the change is on the disk, unless there is `trouble`."""
        return self._run(work, to_write=True, may_fall_back=may_fall_back)

    def report(self, trouble: str) -> None:
        """Pass on a reason why something was not saved."""
        if self._on_trouble is None:
            raise StoreError(trouble)
        self._on_trouble(trouble)

    def keep_in_memory(self, why: str) -> None:
        """Start empty, and leave the disk alone."""
        memory = disk.connect(":memory:")
        disk.migrate(memory)
        self._memory, self.trouble = memory, why

    def resume(self) -> None:
        """Go back to the disk if it can now be used.

        What was done meanwhile is saved if the file is gone or is still the one that was copied.
        Any other file is taken as it is, and never overwritten.
        """
        with self._lock:
            if self._memory is None:
                return
            try:
                is_ours = disk.stamp(self.path) in (None, self._copied)
                if is_ours and self.allowance and _size(self._memory) > self.allowance:
                    return
                with disk.opened(self.path, to_write=True) as db:
                    if is_ours:
                        try:
                            self._memory.backup(db)
                        finally:  # a rollback touches the file too
                            self._copied = disk.stamp(self.path)
                    else:
                        disk.check(db)
                        if db.execute(f"SELECT 1 {_DAMAGED_DOCUMENTS}").fetchone():
                            return
            except _FAULTS as failure:
                self.trouble = self._explain(failure)
            else:
                self._memory.close()
                self._memory, self.trouble = None, ""

    def _run(self, work: Work[T], *, to_write: bool, may_fall_back: bool) -> T:
        if self._memory is None:
            try:
                with disk.opened(self.path, to_write=to_write) as db:
                    return _transact(db, work, to_write, self.allowance)
            except _FAULTS as failure:
                if not (self._on_trouble and may_fall_back):
                    raise StoreError(self._explain(failure)) from failure
                self._fall_back(self._explain(failure))
        if self._on_trouble:
            self._on_trouble(self.trouble)
        with self._lock:
            if self._memory is None:  # another thread has just resumed
                return self._run(work, to_write=to_write, may_fall_back=may_fall_back)
            try:
                # Some room past the allowance lets a visitor who has reached it play on.
                return _transact(self._memory, work, to_write, self.allowance and self.allowance * 5 // 4)
            except sqlite3.Error as failure:
                raise StoreError(self._explain(failure)) from failure

    def _fall_back(self, why: str) -> None:
        with self._lock:
            if self._memory is not None:
                return
            memory = disk.connect(":memory:")
            with suppress(*_FAULTS):
                stamp = disk.stamp(self.path)
                # As it is: a file from an earlier release is brought up to date in the copy.
                with closing(disk.connect(self.path if stamp else ":memory:")) as db:
                    # Take the read lock first: a backup would wait for it without end.
                    db.execute("BEGIN")
                    db.execute("SELECT count(*) FROM sqlite_master").fetchall()
                    db.backup(memory)
                disk.check(memory)
                disk.migrate(memory)
                self._copied = None if memory.execute(f"DELETE {_DAMAGED_DOCUMENTS}").rowcount else stamp
                self._memory, self.trouble = memory, why
                return
            memory.close()
            self._copied = None
            self.keep_in_memory(why)

    def _explain(self, failure: Exception) -> str:
        if self.allowance is None:
            return f"Your saved data in {self.path} cannot be used: {faults.cause(failure)}"
        # SQLite has one code for a full disk and for a file at its allowance.
        if faults.is_full(failure) and disk.free_bytes(self.path) >= self.allowance:
            _log.warning("A visitor's data in %s has reached its allowance.", self.path)
            return (
                f"There is no more room for your data on this server, which allows {self.allowance // 10**6} MB "
                "each. On the Progress page you can download a backup, and then delete a profile."
            )
        _log.warning("A visitor's data in %s cannot be used: %s", self.path, faults.cause(failure))
        return f"Your saved data cannot be used. Tell whoever runs this server that {faults.cause(failure)}"


def _transact(db: sqlite3.Connection, work: Work[T], to_write: bool, allowance: int | None) -> T:
    if to_write and allowance:
        db.execute(f"PRAGMA max_page_count = {allowance // disk.PAGE_BYTES}")
    with db:
        db.execute("BEGIN IMMEDIATE" if to_write else "BEGIN")
        return work(db)


def _size(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA page_count").fetchone()[0]) * disk.PAGE_BYTES
