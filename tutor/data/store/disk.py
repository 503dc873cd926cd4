"""One SQLite file: opening it, and refusing to write to one that is not sound."""

from __future__ import annotations

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from tutor.data.store.schema import MIGRATIONS

PAGE_BYTES = 4096

# Checking reads the whole file, so it is done once, before this process first writes to it.
_found_sound: set[Path] = set()


class NewerReleaseError(sqlite3.DatabaseError):
    pass


@contextmanager
def opened(path: Path, *, to_write: bool) -> Iterator[sqlite3.Connection]:
    """A connection with today's schema. Reading a file that is not there does not create it."""
    if to_write:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        with closing(connect(path if to_write or path.exists() else ":memory:")) as db:
            version = _version(db)
            is_outdated = 0 < version < len(MIGRATIONS)  # and so about to be written to
            if (to_write or is_outdated) and path not in _found_sound:
                check(db)
                _found_sound.add(path)
            if version < len(MIGRATIONS):
                migrate(db)
            yield db
    except sqlite3.Error:
        _found_sound.discard(path)
        raise


def connect(target: Path | str) -> sqlite3.Connection:
    db = sqlite3.connect(target, timeout=20, isolation_level=None, check_same_thread=False)
    db.execute("PRAGMA foreign_keys = ON")
    db.execute("PRAGMA secure_delete = ON")
    return db


def check(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise sqlite3.DatabaseError("the file is damaged")


def migrate(db: sqlite3.Connection) -> None:
    version = _version(db)
    if version == len(MIGRATIONS):
        return
    if version == 0:
        db.execute(f"PRAGMA page_size = {PAGE_BYTES}")
        db.execute("PRAGMA auto_vacuum = FULL")  # so that deleting gives the room back
    with db:
        db.execute("BEGIN IMMEDIATE")
        for step in MIGRATIONS[_version(db) :]:  # asked again: another connection may have got here first
            for statement in step:
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _version(db: sqlite3.Connection) -> int:
    version, tables = db.execute(
        "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    ).fetchone()
    if version > len(MIGRATIONS):
        raise NewerReleaseError
    if version < 0 or (version == 0 and tables):
        raise sqlite3.DatabaseError("the file belongs to another program")
    return int(version)


def free_bytes(path: Path) -> int:
    try:
        return shutil.disk_usage(path.parent).free
    except OSError:  # there was no room even for the folder
        return 0


def stamp(path: Path) -> tuple[int, int] | None:
    """Changes whenever the file does. None if there is no file."""
    try:
        facts = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return facts.st_mtime_ns, facts.st_size
