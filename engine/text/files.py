"""Text files as Notepad, Excel and other programs really save them."""

from __future__ import annotations

import codecs
import re
import stat
from pathlib import Path

from engine.errors import PinochleError

MAX_BYTES = 1_000_000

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
_NOT_TEXT = "it is not plain text; save it as a text or CSV file"


def decode(data: bytes) -> str:
    """The text in `data`, without a byte-order mark and with `\\n` line ends."""
    return _decode(data, "the file")[0]


def encoding_of(data: bytes) -> str:
    """The codec by which `decode` reads `data`, for a caller that reads the rest of a large file itself."""
    return _decode(data, "the file")[1]


def read_text(path: Path) -> str:
    """The text of a file of at most `MAX_BYTES`. Every failure names the file."""
    name = '"' + "".join(char if char.isprintable() else "\ufffd" for char in str(path)) + '"'
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise _cannot_read(name, "it is a folder, not a file")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise _cannot_read(name, "there is no such file") from None
    except OSError as error:
        raise _cannot_read(name, (error.strerror or "the system refused").lower()) from None
    except PinochleError:
        raise
    except ValueError:
        raise _cannot_read(name, "that is not a possible file name") from None
    if len(data) > MAX_BYTES:
        raise _cannot_read(name, "it is larger than 1 MB")
    return _decode(data, name)[0]


def _decode(data: bytes, name: str) -> tuple[str, str]:
    """The text, and its encoding."""
    marked = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    for encoding in [marked] if marked else _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        text = text.lstrip("\ufeff").removesuffix("\x1a")  # Old Windows programs end a file with Ctrl-Z.
        if not _CONTROL.search(text) and not data.startswith(_DOCUMENTS):
            return text.replace("\r\n", "\n").replace("\r", "\n"), encoding.lower()
        break
    else:
        if marked:
            raise _cannot_read(name, f"its {marked} text is damaged or cut short")
    raise _cannot_read(name, _NOT_TEXT)


def _likely_encodings(data: bytes) -> list[str]:
    if b"\0" not in data:
        return ["utf-8", "cp1252"]
    # In UTF-16 every ASCII character has a zero byte, always on the same side.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) * 8 < len(data):
        return []
    return ["utf-16-le" if odd > even else "utf-16-be"]


def _cannot_read(name: str, cause: str) -> PinochleError:
    return PinochleError(f"Cannot read {name}: {cause}.")
