"""Everything in a database as gzipped JSON Lines, and back. Both ways stream, so size costs little memory."""

from __future__ import annotations

import gzip
import io
import json
import sqlite3
import zlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from typing import Any, TypeAlias

from pydantic import BaseModel, ValidationError

from engine import VERSION, PinochleError
from engine.basics.schema import quoted
from engine.text.files import decode
from tutor.data.progress.backup_format import BACKUP_FORMAT, TABLES, TITLE, Profile
from tutor.data.store import Database, Store, profiles
from tutor.data.store.documents import new_revision

Edit: TypeAlias = Callable[[object], object]  # gives what to write in its place, or None for nothing

MOST_BYTES = 500_000_000  # once unpacked
LONGEST_LINE = 2_000_000
# By table, the column that with the time tells one thing done from every other. These never change.
_HISTORY = {"lessons": "id", "exercises": "id", "hands": "hand", "decisions": "position"}
_UNTOUCHED = " AND ".join(
    ["name = ''", *(f"NOT EXISTS (SELECT 1 FROM {table} WHERE profile = profiles.id)" for table in TABLES)]
)
_NOT_A_BACKUP = "This is not a backup made by Pinochle Tutor."
_CUT_SHORT = "The backup is damaged or cut short. Download or copy it again."


class BackupError(PinochleError):
    pass


@dataclass(frozen=True)
class Duplicate:
    """A profile in a backup that is already here."""

    name: str
    name_here: str
    lacking: int  # how many of its lessons, answers, hands and decisions the one here does not have


def export_all(
    database: Database, edits: Mapping[str, Edit] | None = None, *, only: int | None = None
) -> bytes:
    """Every profile, or `only` the one with that id, as it stood at one moment.

    `edits` are for the documents of some kinds.
    """

    def pack(db: sqlite3.Connection) -> bytes:
        packed = io.BytesIO()
        with gzip.open(packed, "wt", compresslevel=3, encoding="ascii", newline="\n") as file:
            rows = 0
            print(json.dumps({"file": TITLE, "format": BACKUP_FORMAT, "version": VERSION}), file=file)
            for row in _edited(_rows(db, only), edits or {}):
                file.write(json.dumps(row, separators=(",", ":")) + "\n")
                rows += 1
            print(json.dumps({"table": "end", "rows": rows}), file=file)
        return packed.getvalue()

    return database.read(pack)


def duplicates(database: Database, data: bytes) -> dict[int, Duplicate]:
    """The backup's profiles that are already here, by their place in the file.

    A profile is known by what was done in it, so a new name does not hide it and a stranger of the same name
    is not taken for it. One in which nothing was done is known by its name.
    """

    def histories(db: sqlite3.Connection) -> list[tuple[str, set[str]]]:
        untouched = {id for (id,) in db.execute(f"SELECT id FROM profiles WHERE {_UNTOUCHED}")}
        return [(name, _history(db, id)) for id, name in profiles.names_in(db).items() if id not in untouched]

    if not (here := database.read(histories)):
        return {}
    theirs: list[tuple[str, set[str]]] = []
    for _, table, row in _checked_rows(data, database.allowance):
        if table == "profiles":
            theirs.append((row["name"], set()))
        elif table in _HISTORY:
            theirs[-1][1].add(f"{table} {row[_HISTORY[table]]} {row['at']}")
    found = {}
    for place, (name, done) in enumerate(theirs):
        shared, is_namesake, name_here = max(
            (len(done & ours), other.casefold() == name.casefold(), other) for other, ours in here
        )
        if shared or (is_namesake and not done):
            found[place] = Duplicate(name, name_here, len(done) - shared)
    return found


def import_all(database: Database, data: bytes, wanted: Callable[[int], bool] | None = None) -> list[int]:
    """Add the backup's profiles beside those that are here, and give their ids. A bad file adds nothing.

    `wanted` chooses among them, by their place in the file.
    """

    def restore(db: sqlite3.Connection) -> list[int]:
        added: list[int] = []
        places, is_wanted = count(), False
        for number, table, row in _checked_rows(data, database.allowance):
            if table == "profiles":
                is_wanted = wanted is None or wanted(next(places))
                if is_wanted:
                    # On a new computer, the empty first profile would only be in the way.
                    db.execute(f"DELETE FROM profiles WHERE {_UNTOUCHED}")
                    added.append(profiles.insert(db, profiles.numbered(db, row["name"])))
            elif is_wanted:
                _insert(db, table, {"profile": added[-1], **row}, number)
        return added

    return database.write(restore, may_fall_back=False)


def has_history(store: Store) -> bool:
    return any(store.select(f"SELECT 1 FROM {table} WHERE profile = ? LIMIT 1") for table in _HISTORY)


def _history(db: sqlite3.Connection, profile: int) -> set[str]:
    return {
        f"{table} {key} {at}"
        for table, column in _HISTORY.items()
        for key, at in db.execute(f"SELECT {column}, at FROM {table} WHERE profile = ?", (profile,))
    }


def _checked_rows(data: bytes, allowance: int | None) -> Iterator[tuple[int, str, dict[str, Any]]]:
    """Each line's number, table and columns. The first is a profile."""
    lines, seen = _lines(data, min(MOST_BYTES, 2 * (allowance or MOST_BYTES))), 0
    _check_heading(next(lines, (1, {}))[1])
    for rows, (number, line) in enumerate(lines):
        table = line.pop("table", None)
        if table == "end":
            if line.get("rows") != rows or not rows or next(lines, None):
                raise BackupError("Lines have been added to this backup, or lost from it.")
            return
        if table == "profiles":
            if (seen := seen + 1) > profiles.MOST_PROFILES:
                raise BackupError(f"There can be at most {profiles.MOST_PROFILES} profiles in a backup.")
            yield number, table, _read(Profile, line, number)
        elif rows and isinstance(table, str) and table in TABLES:
            yield number, table, _read(TABLES[table], line, number)
        else:
            raise BackupError(f"Line {number} of the backup is out of place, with table {quoted(table)}.")
    raise BackupError(_CUT_SHORT)


def _rows(db: sqlite3.Connection, only: int | None) -> Iterator[dict[str, Any]]:
    for profile, name in profiles.names_in(db).items():
        if only not in (None, profile):
            continue
        yield {"table": "profiles", "name": name}
        for table, model in TABLES.items():
            columns = list(model.model_fields)
            query = f"SELECT {', '.join(columns)} FROM {table} WHERE profile = ? ORDER BY rowid"
            for row in db.execute(query, (profile,)):
                yield {"table": table, **dict(zip(columns, row, strict=True))}


def _edited(rows: Iterator[dict[str, Any]], edits: Mapping[str, Edit]) -> Iterator[dict[str, Any]]:
    for row in rows:
        if row["table"] != "documents" or row["kind"] not in edits:
            yield row
        elif (document := edits[row["kind"]](json.loads(row["body"]))) is not None:
            yield {**row, "body": json.dumps(document)}


def _lines(data: bytes, most_bytes: int) -> Iterator[tuple[int, dict[str, Any]]]:
    # Some browsers unpack a download, and then an editor may save it in its own way.
    file = gzip.GzipFile(fileobj=io.BytesIO(data)) if data.startswith(b"\x1f\x8b") else _plain(data)
    number = size = 0
    try:
        while line := file.readline(LONGEST_LINE + 1):
            number, size = number + 1, size + max(len(line), 100)  # so that blank lines cannot go on for ever
            if len(line) > LONGEST_LINE or size > most_bytes:
                raise BackupError(
                    f"The backup is too large: it may hold {most_bytes // 10**6} MB, 2 MB to a line."
                )
            if line.strip():
                yield number, _object(line, number)
    except (OSError, EOFError, zlib.error):
        raise BackupError(_CUT_SHORT) from None


def _plain(data: bytes) -> io.BytesIO:
    try:
        return io.BytesIO(decode(data).encode())
    except PinochleError:
        raise BackupError(_NOT_A_BACKUP) from None


def _object(line: bytes, number: int) -> dict[str, Any]:
    try:
        value = json.loads(line)
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise BackupError(
            _NOT_A_BACKUP if number == 1 else f"Line {number} of the backup is damaged or cut short."
        )
    return value


def _check_heading(heading: dict[str, Any]) -> None:
    written = heading.get("format")
    if heading.get("file") != TITLE or not isinstance(written, int) or written < 1:
        raise BackupError(_NOT_A_BACKUP)
    if written > BACKUP_FORMAT:
        raise BackupError("This backup is from a newer release. Upgrade Pinochle Tutor to open it.")


def _read(model: type[BaseModel], line: dict[str, Any], number: int) -> dict[str, Any]:
    try:
        return vars(model.model_validate(line))
    except ValidationError as failure:
        key = next(iter(failure.errors()[0]["loc"]), "")
        raise BackupError(f"Line {number} of the backup has a missing or unusable {quoted(key)}.") from None
    except RecursionError:
        raise BackupError(f"Line {number} of the backup is nested too deeply.") from None


def _insert(db: sqlite3.Connection, table: str, row: dict[str, Any], number: int) -> None:
    if table == "documents":
        row["revision"] = new_revision()
    try:
        db.execute(
            f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})", [*row.values()]
        )
    except (sqlite3.IntegrityError, UnicodeEncodeError):
        raise BackupError(
            f"Line {number} of the backup repeats another, or does not fit with the rest."
        ) from None
