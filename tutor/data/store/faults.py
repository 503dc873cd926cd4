"""Why the data cannot be used, in words that say what to do about it."""

from __future__ import annotations

import errno
import sqlite3

from tutor.data.store.disk import NewerReleaseError


class StoreError(Exception):
    """The data could not be read or saved. The message says why, and nothing was overwritten."""


class StaleError(StoreError):
    """Another tab changed the document first, and nothing was saved."""


def is_full(failure: Exception) -> bool:
    return _code(failure) == sqlite3.SQLITE_FULL or getattr(failure, "errno", 0) in (
        errno.ENOSPC,
        errno.EDQUOT,
    )


def cause(failure: Exception) -> str:
    """Finishes the sentence "Your saved data cannot be used: "."""
    if isinstance(failure, NewerReleaseError):
        return "it is from a newer release. Upgrade Pinochle Tutor to open it."
    if is_full(failure):
        return "the disk is full. Free some space."
    if _code(failure) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return "another program is holding it. Close that program."
    if _code(failure) == sqlite3.SQLITE_IOERR:
        return "the disk refused it, and may be full."
    refusals = sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM
    if isinstance(failure, OSError) or _code(failure) in refusals:
        return "the file or its folder is read-only or cannot be opened. Check its permissions."
    return "the file is damaged. It has been left as it is; move it elsewhere to start a new one."


def _code(failure: Exception) -> int:
    return getattr(failure, "sqlite_errorcode", 0) & 0xFF  # the low byte is the primary code
