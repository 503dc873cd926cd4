"""The text being read: a plain spelling to match against, and the original to quote."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

from engine.errors import NotationError

# Stands in for characters that show nothing, so that positions stay those of the original.
UNSEEN = "\u200b"

_QUOTE_LENGTH = 24
_ALIKE = {
    "♠": "♤",
    "♥": "♡❤❥❣💓💖💗💙💚💛💜🖤🤍🧡",
    "♦": "♢◆◇◊⋄⬥⬦⬧⬨❖🔶🔷🔸🔹💎",
    "♣": "♧☘🍀",
    "-": "‐‑‒–—―−",
    "'": "‘’‚`´",
    '"': "“”„«»",
    ",": "、•·",
    "…": "…",
    "\n": "\r\v\f\x85\u2028\u2029",
    UNSEEN: "\ufe0e\ufe0f",
}
_PLAIN = {char: plain for plain, alike in _ALIKE.items() for char in plain + alike}
_LOOK_ALIKES = "".join(_ALIKE[sign] for sign in "♥♦♣")
SUIT_EMOJI = re.compile(f"(?:(?:[{_LOOK_ALIKES}]\ufe0f?|[♠♥♦♣]\ufe0f) *)+")
# JSON writers escape suit signs, and write a playing-card character as two escapes.
_ESCAPE = re.compile(r"\\ud83c\\ud[c-f][0-9a-f]{2}|\\u[0-9a-f]{4}", re.IGNORECASE | re.ASCII)


class Source:
    """`folded` is `text` in lower case with one spelling for each sign, character for character."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.folded = "".join(map(_fold, _ESCAPE.sub(_unescape, text).replace("\r\n", " \n")))

    def error(self, start: int, end: int, problem: str) -> NotationError:
        """A sentence that quotes `start:end`, says where that is, and ends with `problem`."""
        line = self.folded.count("\n", 0, start) + 1
        before = self.text[self.folded.rfind("\n", 0, start) + 1 : start]
        place = f"position {sum(_fold(char) != UNSEEN for char in before) + 1}"
        if "\n" in self.folded.rstrip():
            place = f"line {line}, {place}"
        return NotationError(f"{quote(self.text[start:end])} at {place} {problem}.")


def quote(text: str) -> str:
    """Text fit for a message: short, printable and on one line."""
    line = " ".join(text.split())
    shown = "".join(char if char.isprintable() else "\ufffd" for char in line if _fold(char) != UNSEEN)
    return f'"{shown}"' if len(shown) <= _QUOTE_LENGTH else f'"{shown[: _QUOTE_LENGTH - 1]}…"'


def _unescape(match: re.Match[str]) -> str:
    units = bytes.fromhex(match[0].lower().replace("\\u", ""))
    return units.decode("utf-16-be", "replace").ljust(len(match[0]), UNSEEN)


@lru_cache(maxsize=1024)
def _fold(char: str) -> str:
    if char in _PLAIN:
        return _PLAIN[char]
    if char.isspace():
        return " "
    if unicodedata.category(char) == "Cf":
        return UNSEEN
    # Full-width forms are the ordinary characters; a raised or circled digit is not a rank.
    plain = (unicodedata.normalize("NFKC", char) if "！" <= char <= "～" else char).lower()
    return plain if len(plain) == 1 else char
