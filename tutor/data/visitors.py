"""On a club's server, each visitor's token names a file of their own."""

from __future__ import annotations

import hashlib
from pathlib import Path

from tutor.data.store import home
from tutor.runtime.hosting import TOKEN

ALLOWANCE = 50_000_000  # bytes for each visitor
MOST_VISITORS = 2000


def visitor_file(token: str | None) -> Path | None:
    """Named by a hash, so that a listing of the folder lets nobody in. None if this is no token."""
    if token is None or not TOKEN.fullmatch(token):
        return None
    return home() / "visitors" / f"{hashlib.sha256(token.encode()).hexdigest()}.sqlite3"


def has_room_for(file: Path) -> bool:
    try:
        return file.exists() or sum(1 for _ in file.parent.glob("*.sqlite3")) < MOST_VISITORS
    except OSError:  # the store meets the same fault, and explains it
        return True
