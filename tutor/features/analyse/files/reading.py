"""Tells a file of one hand from a file of many, and reads the many one at a time."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import chain, dropwhile, groupby, islice
from typing import BinaryIO, NamedTuple, TypeAlias

from engine import NotationError, PinochleError, Rules
from engine.rules.games import PRESETS
from engine.text.notation import MAX_LENGTH, cards_in, read_cards
from tutor.features.analyse.files.columns import (
    SEPARATORS,
    Columns,
    Entry,
    check_suit_headings,
    columns_from,
    looks_like_cards,
)
from tutor.features.analyse.files.rows import cells_of, rows_of

Row: TypeAlias = tuple[int, str]

_ROWS_TO_JUDGE_BY = 100
_ROWS_TO_TRY = 12
_HAND_SIZES = frozenset(rules.hand_size for rules in PRESETS.values())
_MOST_OF_A_HAND = 9
_BLANK = re.compile(r"[\s\u200b,;|\"'=_*\[\]-]*|\s*(?:#+|//) [^,;\t|]*|```\w*")


class OneHand(NamedTuple):
    text: str
    turned: str = ""


def read_hands(file: BinaryIO, rules: Rules) -> OneHand | Iterator[Entry]:
    """The file's one hand, or an entry for each of its rows. The file must stay open while they are read."""
    rows = dropwhile(_is_blank, rows_of(file))
    head = list(islice(rows, _ROWS_TO_JUDGE_BY))
    if not head:
        raise PinochleError("The file holds no hands: it is empty.")
    is_short = len(head) < _ROWS_TO_JUDGE_BY
    whole = "\n".join(row[1] for row in head if not _is_blank(row))
    if is_short and len(cards_in(whole)) == rules.hand_size:
        return OneHand(whole)

    columns, start = _best_columns(head)
    entries = list(_entries(head[start:], columns))
    if not _hands_among(entries) and _hands_among(paragraphs := list(_paragraphs(head))):
        return OneHand(whole) if is_short and len(paragraphs) == 1 else _paragraphs(chain(head, rows))
    if is_short and len(entries) == 1 and not entries[0].problem:
        return OneHand(" ".join(entries[0].cards), entries[0].turned)
    if not _hands_among(entries):
        check_suit_headings(text for _, text in head[:_ROWS_TO_TRY])
    long_rows = sum(len(entry.cards) >= _MOST_OF_A_HAND for entry in entries)
    if is_short and not (columns.headings or _hands_among(entries) or long_rows > 1):
        return OneHand("\n".join(text for _, text in head))
    if is_short and not entries:
        raise PinochleError("The file holds no hands: there is nothing under its headings.")
    return _entries(chain(head[start:], rows), columns)


def _is_blank(row: Row) -> bool:
    """Empty, a ruled line, or a comment."""
    return bool(_BLANK.fullmatch(row[1])) and not looks_like_cards(row[1].lstrip("#/"))


def _hands_among(entries: Iterable[Entry]) -> int:
    return sum(len(entry.cards) in _HAND_SIZES for entry in entries)


def _best_columns(head: list[Row]) -> tuple[Columns, int]:
    """The reading that finds most hands, and the place of its first row of data. Headings win a tie."""
    first = next((at for at, (_, text) in enumerate(head) if _has_cards(text)), len(head))
    readings = [
        (columns, at + 1)
        for at in reversed(range(min(first + 1, len(head))))
        for separator in SEPARATORS
        if (columns := columns_from(head[at][1], separator))
    ]
    readings += [(Columns(separator), first if first < len(head) else 0) for separator in SEPARATORS]

    def merit(reading: tuple[Columns, int]) -> tuple[bool, int]:
        columns, start = reading
        hands = _hands_among(islice(_entries(head[start:], columns), _ROWS_TO_TRY))
        return bool(hands and columns.headings), hands

    return max(readings, key=merit)


def _has_cards(text: str) -> bool:
    """More than the card or two that a title might mention."""
    if len(re.findall(r"(?:10|[1-9AKQJT])[SHDC♠♥♦♣]", text)) > 3 or cards_in(text):
        return True
    return any(len(Columns(separator).read(0, text).cards) > 3 for separator in SEPARATORS)


def _entries(rows: Iterable[Row], columns: Columns) -> Iterator[Entry]:
    for number, text in rows:
        # Headings come again where two files were joined.
        if not _is_blank((number, text)) and tuple(cells_of(text, columns.separator)) != columns.headings:
            yield columns.read(number, text)


def _paragraphs(rows: Iterable[Row]) -> Iterator[Entry]:
    """Hands written over several lines, with empty rows between them."""
    for is_gap, group in groupby(rows, _is_blank):
        lines = [] if is_gap else list(islice(group, _ROWS_TO_JUDGE_BY))
        if not lines or (len(lines) == 1 and not looks_like_cards(lines[0][1])):
            continue
        number, top = lines[0]
        text = "\n".join(text for _, text in lines)[: MAX_LENGTH + 1]
        try:
            cards = read_cards(text)
        except NotationError as error:
            yield Entry(number, problem=str(error))
        else:
            yield Entry(number, top.strip() if cards_in(text[len(top) :]) == cards else "", cards)
