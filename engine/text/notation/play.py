"""Read the cards played. Where tricks are marked off, each must be whole, or later cards would change hands."""

from __future__ import annotations

import re

from engine.basics.cards import Card
from engine.errors import NotationError
from engine.text.notation.reading import cards_in, check_length, read_cards
from engine.text.notation.titles import is_title

# "Trick 3" or "3.". Inside a line, "9." and "10." may be the end of a card.
_NUMBER = re.compile(
    r"\btrick *#?(\d{1,2})\b[ \t]*[.):–—-]?|^[ \t]*[#(]?(\d{1,2})(?:[.):\t]| [–—-] )|(?<=[\s,;])\(?(\d{1,2})[.):]",
    re.IGNORECASE | re.MULTILINE,
)
_BREAKS = "\n\r;|/,"  # from the likeliest end of a trick to the least likely


def read_play(text: str, players: int) -> tuple[Card, ...]:
    """The cards in the order played. Only the last trick may be unfinished.

    >>> read_play("Trick 1: AS 9S  Trick 2: KH", 2)
    ('AS', '9S', 'KH')
    """
    check_length(text)
    if tricks := _numbered_tricks(text):
        _check_sizes([len(trick) for trick in tricks], players)
        return tuple(card for trick in tricks for card in trick)
    cards = read_cards(text)
    for count in range(1, len(_BREAKS) + 1):
        sizes = [size for part in re.split(f"[{_BREAKS[:count]}]", text) if (size := len(cards_in(part)))]
        if sum(sizes) == len(cards) and _are_tricks(sizes, players):
            _check_sizes([*sizes[:-1], 0], players)  # the last part may run on into further tricks
            break
    return cards


def _numbered_tricks(text: str) -> list[tuple[Card, ...]]:
    marks: list[re.Match[str]] = []
    for mark in _NUMBER.finditer(text):
        number, due = int(mark[1] or mark[2] or mark[3]), len(marks) + 1
        if number == due:
            marks.append(mark)
        elif mark[1] or number not in (9, 10) or (mark[2] and marks):
            raise NotationError(
                f"Trick {number} stands where trick {due} should: give every trick, in order, from the first."
            )
    if not marks or ((above := text[: marks[0].start()].strip()) and not is_title(above)):
        return []
    tricks = []
    ends = [*(mark.start() for mark in marks[1:]), len(text)]
    for number, (mark, end) in enumerate(zip(marks, ends, strict=True), 1):
        try:
            tricks.append(read_cards(text[mark.end() : end].strip()))
        except NotationError as error:
            raise NotationError(f"Trick {number}: {error}") from None
    return tricks


def _are_tricks(sizes: list[int], players: int) -> bool:
    """Whether parts with so many cards are tricks, and not single cards or lines that were merely wrapped."""
    closed = sizes[:-1]
    if not closed or max(closed) > players + 1:
        return False
    return players in sizes or (players > 2 and closed == [players - 1])


def _check_sizes(sizes: list[int], players: int) -> None:
    for number, size in enumerate(sizes, 1):
        if size > players or (size < players and number < len(sizes)):
            advice = "Take out the extra" if size > players else "Add what is missing, or end the play there"
            raise NotationError(
                f"Trick {number} has {size} card{'s' * (size != 1)}, but a trick has {players}. {advice}."
            )
