"""A match's results on disk, a line a deal, so that a long match can be stopped and taken up again."""

from __future__ import annotations

import json
import math
from pathlib import Path
from typing import Any

from engine import PinochleError
from engine.basics.schema import quoted, read_json

JOURNAL_FORMAT = 1


class Journal:
    """The first line says which match this is. Each later line is the margin on the next deal."""

    def __init__(self, path: Path, match: dict[str, Any]) -> None:
        self._path, self._heading = path, {"format": JOURNAL_FORMAT, **match}
        self.margins: list[float] = []
        try:
            written = path.read_bytes() if path.exists() else b""
            if written:
                self._take_up(written)
            else:
                self._append(self._heading)
        except OSError as failure:
            raise PinochleError(f"{path} cannot be used: {failure.strerror}.") from None

    def add(self, margin: float) -> None:
        try:
            self._append(margin)
        except OSError as failure:
            raise PinochleError(f"{self._path} cannot be written: {failure.strerror}.") from None

    def _append(self, value: object) -> None:
        with self._path.open("a", encoding="utf-8") as file:
            file.write(json.dumps(value) + "\n")

    def _take_up(self, written: bytes) -> None:
        *lines, unfinished = written.decode("utf-8", "replace").split("\n")
        heading = read_json(lines[0] if lines else unfinished, f"first line of {self._path}", PinochleError)
        if not lines or not isinstance(heading, dict):
            raise PinochleError(f"{self._path} does not hold a match. Name another file.")
        for key, value in self._heading.items():
            if heading.get(key) != value:
                raise PinochleError(
                    f"{self._path} holds another match: its {key} is {quoted(heading.get(key))}, not {quoted(value)}."
                )
        for number, line in enumerate(lines[1:], 2):
            try:
                margin = float(line)
            except ValueError:
                margin = math.nan
            if not math.isfinite(margin):
                raise PinochleError(f"Line {number} of {self._path} should be a number, not {quoted(line)}.")
            self.margins.append(margin)
        if unfinished:  # the match was stopped in the middle of writing
            with self._path.open("r+b") as file:
                file.truncate(written.rindex(b"\n") + 1)
