"""Reads a pasted link to one of the app's pages. Only its page and its parameters matter: nothing is fetched."""

from __future__ import annotations

import re
from typing import NamedTuple
from urllib.parse import parse_qsl

from engine import PinochleError
from tutor.features.analyse.position.link import PARAMETER

LONGEST_PASTE = 20_000  # characters
_PAGES = ("analyse", "position", "review", "puzzles", "bidding", "drills", "course", "today")
# Whole, or only from the "?", and perhaps in the middle of a message.
_LINK = re.compile(r"(?:/([a-z-]+)/?|(?<!\S))\?([a-z]+=[^\s<>\"#]*)")


class PageLink(NamedTuple):
    page: str
    query: dict[str, str]


def link_in(text: str) -> PageLink | None:
    """None if there is no link. One that leads to nothing of the app's is an error."""
    text = text[:LONGEST_PASTE]
    for page, written in _LINK.findall(text):
        query = dict(parse_qsl(written.rstrip(".,;:!)")))
        page = page or ("position" if PARAMETER in query else "analyse" if "hand" in query else "")
        if page in _PAGES and query:
            return PageLink(page, query)
    if re.fullmatch(r"\s*https?://\S+\s*", text):
        raise PinochleError(
            "That link holds no hand of this tutor’s. Copy the whole of it, or paste the cards."
        )
    return None
