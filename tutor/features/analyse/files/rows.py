"""The rows of a text file of any size, read a little at a time."""

from __future__ import annotations

import csv
import re
from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import BinaryIO, TypeAlias

from engine.text.files import read_lines
from engine.text.notation import MAX_LENGTH

Row: TypeAlias = tuple[int, str]  # its number, and its text

_MOST_LINES_IN_A_CELL = 24
_OPEN_QUOTE = re.compile(r'(?:^|[,;\t|])"(?:[^"]|"")*\Z')
_CLOSING_QUOTE = re.compile(r'(?:[^"]|"")*"(?:[,;\t|]|\Z)')


def rows_of(file: BinaryIO) -> Iterator[Row]:
    """Every row, numbered as a spreadsheet would: a quoted cell may run over several lines."""
    lines, ahead, number = read_lines(file, MAX_LENGTH), deque[str](), 0
    while True:
        ahead.extend(islice(lines, _MOST_LINES_IN_A_CELL - len(ahead)))
        if not ahead:
            return
        row, number = ahead.popleft(), number + 1
        while _OPEN_QUOTE.search(row):
            # A quote that is never closed must not swallow the rows below it.
            end = next((at for at, line in enumerate(ahead) if '"' in line.replace('""', "")), None)
            if end is None or not _CLOSING_QUOTE.match(ahead[end]):
                break
            row = "\n".join([row, *(ahead.popleft() for _ in range(end + 1))])
        yield number, row


def cells_of(row: str, separator: str) -> list[str]:
    try:
        return [cell.strip() for cell in next(csv.reader([row], delimiter=separator, skipinitialspace=True))]
    except csv.Error:
        return [row]
