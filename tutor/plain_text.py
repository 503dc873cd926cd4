"""Keeps what a user typed, and messages that quote it, from being read as Markdown, HTML or a formula."""

from __future__ import annotations

import html
import re
import unicodedata

JOINERS = "\u200c\u200d"  # unprintable, but part of some scripts and emoji

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
# Streamlit finds :icons:, links and arrows after it has undone the escapes. A word joiner hides them.
_FOUND_LATE = re.compile(r"(?<=:)(?=\S)|(?<=@)(?=\w)|(?<=www)(?=\.)|(?<=[-<>~])(?=[->=])", re.IGNORECASE)


def escape_markdown(text: str) -> str:
    """For `st.markdown`, alerts, captions and widget labels."""
    return _PUNCTUATION.sub(r"\\\g<0>", _FOUND_LATE.sub("\u2060", text))


def escape_html(text: str) -> str:
    """For the content of an element, and for a chart's names and labels."""
    return html.escape(text, quote=False)


def escape_formula(cell: str) -> str:
    """For CSV. An apostrophe keeps a spreadsheet from running text as a formula."""
    first = unicodedata.normalize("NFKC", cell.lstrip()[:1])
    return f"'{cell}" if first in ("=", "+", "-", "@") or cell.startswith(("\t", "\r", "\n")) else cell


def without_controls(text: str, stand_in: str = " ") -> str:
    """With nothing that a terminal would obey."""
    return "".join(char if char.isprintable() or char in JOINERS else stand_in for char in text)
