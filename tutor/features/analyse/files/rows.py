"""The rows of a text file of any size, read a little at a time."""

from __future__ import annotations

import codecs
import csv
import io
import re
from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import BinaryIO

from engine import PinochleError
from engine.text.files import encoding_of
from engine.text.notation import MAX_LENGTH

_SAMPLE_BYTES = 4096
_MOST_LINES_IN_A_CELL = 24
_MARKS = "\ufeff\x1a"  # of byte order, and of the end of an old Windows file
_OPEN_QUOTE = re.compile(r'(?:^|[,;\t|])"(?:[^"]|"")*\Z')
_CLOSING_QUOTE = re.compile(r'(?:[^"]|"")*"(?:[,;\t|]|\Z)')


def _as_windows_text(error: UnicodeError) -> tuple[str, int]:
    """A file may be plain ASCII for pages before its first accent shows it to be Windows-1252."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("windows-text", _as_windows_text)


def rows_of(file: BinaryIO) -> Iterator[tuple[int, str]]:
    """Every row, numbered as a spreadsheet would: a quoted cell may run over several lines."""
    lines, ahead, number = _lines(file), deque[str](), 0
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


def _lines(file: BinaryIO) -> Iterator[str]:
    encoding = _encoding(file.read(_SAMPLE_BYTES))
    file.seek(0)
    text = io.TextIOWrapper(file, encoding, "windows-text" if encoding == "utf-8" else "replace")
    try:
        while line := text.readline(MAX_LENGTH + 2):
            rest = line
            while rest and not rest.endswith("\n"):  # what is kept of an endless line is enough to refuse it
                rest = text.readline(MAX_LENGTH)
            yield line.strip("\n" + _MARKS)
    finally:
        if not file.closed:
            text.detach()  # the file is the caller's to close


def _encoding(sample: bytes) -> str:
    # The sample may stop in the middle of a character.
    for cut in range(4 if len(sample) == _SAMPLE_BYTES else 1):
        try:
            encoding = encoding_of(sample[: len(sample) - cut])
        except PinochleError as error:
            problem = error
        else:
            # UTF-8 that is cut short passes for Windows-1252, which `_as_windows_text` reads in any case.
            return "utf-8" if encoding == "cp1252" else encoding
    raise problem
