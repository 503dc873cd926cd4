"""Text files as Notepad, Excel and other programs really save them. All bytes become text here.

No library is used, because charset-normalizer and chardet both misread or refuse suit signs in UTF-16 with no mark.
"""

from __future__ import annotations

import codecs
import io
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from engine.errors import PinochleError

MAX_BYTES = 1_000_000
_SAMPLE_BYTES = 4096

# UTF-32 comes first because its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32"),
    (codecs.BOM_UTF32_BE, "UTF-32"),
    (codecs.BOM_UTF16_LE, "UTF-16"),
    (codecs.BOM_UTF16_BE, "UTF-16"),
    (codecs.BOM_UTF8, "UTF-8"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")
_DOCUMENTS = (b"%PDF-", b"{\\rtf")  # These can be all printable, and still are not plain text.
_END_OF_FILE = "\x1a"  # Old Windows programs end a file with Ctrl-Z.


def decode(data: bytes, name: str = "the file") -> str:
    """The text in `data`, without a byte-order mark and with `\\n` line ends."""
    text = data.decode(_encoding(data, name)).lstrip("\ufeff").removesuffix(_END_OF_FILE)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path) -> str:
    """The text of a file of at most `MAX_BYTES`. Every failure names the file."""
    with open_file(path) as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise _cannot_read(_name(path), "it is larger than 1 MB")
    return decode(data, _name(path))


def open_file(path: Path) -> BinaryIO:
    try:
        return path.open("rb")
    except (FileNotFoundError, NotADirectoryError):
        cause = "there is no such file"
    except OSError as error:
        # Windows says only that permission is denied.
        is_folder = isinstance(error, IsADirectoryError | PermissionError) and os.path.isdir(path)  # noqa: PTH112
        cause = (
            "it is a folder, not a file" if is_folder else (error.strerror or "the system refused").lower()
        )
    except ValueError:
        cause = "that is not a possible file name"
    raise _cannot_read(_name(path), cause)


def read_lines(file: BinaryIO, longest: int) -> Iterator[str]:
    """The lines of a file of any size. Of one longer than `longest`, only enough is kept to show that."""
    sample = file.read(_SAMPLE_BYTES)
    encoding = _encoding(sample, "the file", is_whole=len(sample) < _SAMPLE_BYTES)
    file.seek(0)
    one_byte = encoding in ("utf-8", "cp1252")
    text = io.TextIOWrapper(file, *(("utf-8", "or-windows-1252") if one_byte else (encoding, "replace")))
    try:
        while line := text.readline(longest + 2):
            rest = line
            while rest and not rest.endswith("\n"):
                rest = text.readline(longest)
            yield line.strip("\n\ufeff" + _END_OF_FILE)
    finally:
        if not file.closed:
            text.detach()  # the file is the caller's to close


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """A long file may be plain ASCII for pages before its first accent."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("or-windows-1252", _as_windows_1252)


def _encoding(data: bytes, name: str, *, is_whole: bool = True) -> str:
    marked = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    for encoding in [marked] if marked else _likely_encodings(data):
        try:
            text = codecs.getincrementaldecoder(encoding)().decode(data, is_whole)
        except UnicodeError:
            if marked:
                raise _cannot_read(name, f"its {marked} text is damaged or cut short") from None
            continue
        if _CONTROL.search(text.removesuffix(_END_OF_FILE)) or data.startswith(_DOCUMENTS):
            break
        return encoding.lower()
    raise _cannot_read(name, "it is not plain text; save it as a text or CSV file")


def _likely_encodings(data: bytes) -> list[str]:
    if b"\0" not in data:
        return ["utf-8", "cp1252"]
    # In UTF-16 every ASCII character has a zero byte, always on the same side.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) * 8 < len(data):
        return []
    return ["utf-16-le" if odd > even else "utf-16-be"]


def _name(path: Path) -> str:
    return '"' + "".join(char if char.isprintable() else "\ufffd" for char in str(path)) + '"'


def _cannot_read(name: str, cause: str) -> PinochleError:
    return PinochleError(f"Cannot read {name}: {cause}.")
