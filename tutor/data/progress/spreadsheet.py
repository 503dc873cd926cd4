"""One profile's decisions as CSV."""

from __future__ import annotations

import csv
import io
import sqlite3

from tutor.data.store import Store
from tutor.plain_text import escape_formula

_COLUMNS = {
    "time_utc": "datetime(at, 'unixepoch')",
    "scale": "CASE ten WHEN 1 THEN 'ones' ELSE 'tens' END",
    **{name: name for name in ("source", "game", "hand", "move", "seat", "phase", "theme", "action")},
    **{name: name for name in ("reference", "best")},
    "grade": "mark",
    **{name: f"round({name}, 2)" for name in ("loss", "difference", "stderr")},
    **{name: name for name in ("for_game", "assisted", "undone", "against", "policy", "version", "record")},
    **{name: name for name in ("coach_rule", "principle", "followed")},
    "behind_veteran": "round(behind_veteran, 2)",
}


def decisions_csv(store: Store) -> bytes:
    """Oldest first, with the byte-order mark by which Excel knows UTF-8."""

    def write(db: sqlite3.Connection) -> bytes:
        query = f"SELECT {', '.join(_COLUMNS.values())} FROM decisions WHERE profile = ? ORDER BY at, rowid"
        with io.TextIOWrapper(data := io.BytesIO(), encoding="utf-8-sig", newline="") as text:
            sheet = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
            sheet.writerow(_COLUMNS)
            sheet.writerows(map(_inert, row) for row in db.execute(query, (store.profile,)))
            text.flush()
            return data.getvalue()

    return store.read(write)


def _inert(cell: object) -> object:
    return escape_formula(cell) if isinstance(cell, str) else cell
