"""Prints a row for each hand of a file."""

from __future__ import annotations

import json
import os
import stat
import sys
from collections.abc import Iterable
from typing import BinaryIO

from rich.console import Console
from rich.progress import Progress

from engine import PinochleError, Rules
from engine.basics.cards import labels
from tutor.features.analyse.files.columns import Entry
from tutor.features.analyse.files.results import (
    COUNTED_ROWS,
    Result,
    csv_line,
    printable,
    result_columns,
    result_of,
    row_name,
)


def print_rows(
    entries: Iterable[Entry], file: BinaryIO, rules: Rules, policy: str | None, as_json: bool, as_csv: bool
) -> None:
    """Each row is printed as soon as it is known. Bad rows are results too, and make the exit status 2."""
    count = bad = 0
    first_problem = ""
    if as_csv:
        # Excel needs the byte-order mark to read suit signs. A program at the end of a pipe would trip on it.
        print("\ufeff" * _writes_a_new_file() + csv_line(result_columns(rules, policy)))
    elif as_json:
        print("[", end="")
    # On a terminal the rows themselves show the progress, and a bar would be drawn through them.
    hidden = sys.stdout.isatty() or not sys.stderr.isatty()
    with Progress(console=Console(stderr=True), transient=True, disable=hidden, redirect_stdout=False) as bar:
        task = bar.add_task("Analysing", total=_size(file))
        for count, entry in enumerate(entries, 1):
            result = result_of(entry, rules, policy)
            if as_json:
                print("\n" if count == 1 else ",\n", json.dumps(result), end="", flush=True)
            else:
                print(csv_line(result.values()) if as_csv else _row_text(result), flush=True)
            if result["error"]:
                bad, first_problem = bad + 1, first_problem or f"row {entry.row}: {result['error']}"
            bar.update(task, completed=file.tell(), description=f"{count:,} hands")
    if as_json:
        print("\n]")
    elif not (as_csv or policy) and rules.has_auction and count > bad:
        print(f"\n{COUNTED_ROWS} Add --limits to find it.")
    if bad:
        raise PinochleError(f"{bad:,} of {count:,} rows could not be read. The first is {first_problem}")


def _size(file: BinaryIO) -> int | None:
    return os.fstat(file.fileno()).st_size if hasattr(file, "name") else None


def _writes_a_new_file() -> bool:
    try:
        status = os.fstat(sys.stdout.fileno())
    except (OSError, ValueError):
        return False
    return stat.S_ISREG(status.st_mode) and not status.st_size


def _row_text(result: Result) -> str:
    start = row_name(result)
    if result["error"]:
        return printable(f"{start}: {result['error']}")
    meld = "" if result["meld"] is None else f" Meld {result['meld']}."
    return printable(f"{start}: {labels(str(result['hand']).split())}.{meld} {result['advice']}.")
