"""Tells a file of one hand from a file of many, and reads the many one at a time."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, dropwhile, groupby, islice
from typing import BinaryIO, NamedTuple

from engine import NotationError, PinochleError, Rules
from engine.basics.schema import quoted
from engine.text.notation import MAX_LENGTH, cards_in, read_cards
from tutor.features.analyse.files.columns import (
    HAND_SIZES,
    SEPARATORS,
    Columns,
    Entry,
    check_suit_headings,
    columns_from,
    looks_like_cards,
    might_be_a_hand,
)
from tutor.features.analyse.files.rows import Row, cells_of, rows_of
from tutor.features.analyse.files.workbooks import is_workbook, sheets_of

_ROWS_TO_JUDGE_BY = 100
_ROWS_TO_TRY = 12
_MOST_OF_A_HAND = 9
_SKIPS_NAMED = 10
_EMPTY = re.compile(r"[\s\u200b,;|\"'=_*\[\]-]*|```\w*")
_COMMENT = re.compile(r"\s*(?:#+|//) [^,;\t|]*")


class OneHand(NamedTuple):
    text: str
    turned: str = ""


@dataclass
class Skipped:
    """The titles, comments and sheets that were passed over as holding no hand."""

    count: int = 0
    named: list[str] = field(default_factory=list)

    def add(self, what: str, text: str) -> None:
        self.count += 1
        if self.count <= _SKIPS_NAMED:
            self.named.append(f"{what} {quoted(text.strip().strip(SEPARATORS))}")

    def __str__(self) -> str:
        more = f", and {self.count - _SKIPS_NAMED:,} more" * (self.count > _SKIPS_NAMED)
        return f"Skipped, as holding no hand: {', '.join(self.named)}{more}." if self.count else ""


def read_hands(file: BinaryIO, rules: Rules, skipped: Skipped | None = None) -> OneHand | Iterator[Entry]:
    """The file's one hand, or an entry for each of many. `skipped` is filled in, and the file must stay open,
    while they are read."""
    skipped = skipped or Skipped()
    if not is_workbook(file):
        return _read_rows(rows_of(file), rules, skipped)
    sheets = sheets_of(file)
    wanted = [name for name, rows in sheets.items() if any(might_be_a_hand(text) for _, text in rows)]
    wanted = wanted or list(sheets)[:1]
    for name in sheets:
        if name not in wanted:
            skipped.add("the sheet", name)
    found = {name: _read_rows(sheets[name], rules, skipped) for name in wanted}
    if len(found) < 2:
        return next(iter(found.values()), None) or _read_rows([], rules, skipped)
    return (
        entry._replace(name=f"{name}, {entry.name}".removesuffix(", "))
        for name, hands in found.items()
        for entry in ([_entry(sheets[name][0][0], *hands)] if isinstance(hands, OneHand) else hands)
    )


def _read_rows(all_rows: Iterable[Row], rules: Rules, skipped: Skipped) -> OneHand | Iterator[Entry]:
    rows = dropwhile(_is_blank, _noting_comments(all_rows, skipped))
    head = list(islice(rows, _ROWS_TO_JUDGE_BY))
    if not head:
        raise PinochleError("The file holds no hands: it is empty.")
    is_short = len(head) < _ROWS_TO_JUDGE_BY
    whole = "\n".join(row[1] for row in head if not _is_blank(row))
    if is_short and len(cards_in(whole)) == rules.hand_size:
        return OneHand(whole)

    columns, start = _best_columns(head)
    above = [row for row in head[: start - bool(columns.headings)] if not _is_blank(row)]
    strays = [row for row in above if might_be_a_hand(row[1])]
    first_entries = list(_entries(strays, Columns(columns.separator)))
    entries = [*first_entries, *_entries(head[start:], columns)]
    if not _hands_among(entries) and _hands_among(paragraphs := list(_paragraphs(head, Skipped()))):
        return (
            OneHand(whole) if is_short and len(paragraphs) == 1 else _paragraphs(chain(head, rows), skipped)
        )
    if is_short and len(entries) == 1 and not entries[0].problem:
        return OneHand(" ".join(entries[0].cards), entries[0].turned)
    if not _hands_among(entries):
        check_suit_headings(text for _, text in head[:_ROWS_TO_TRY])
    long_rows = sum(len(entry.cards) >= _MOST_OF_A_HAND for entry in entries)
    if is_short and not (columns.headings or _hands_among(entries) or long_rows > 1):
        return OneHand("\n".join(text for _, text in head))
    if is_short and not entries:
        raise PinochleError("The file holds no hands: there is nothing under its headings.")
    for number, text in above:
        if (number, text) not in strays:
            skipped.add(f"row {number}", text)
    return chain(first_entries, _entries(chain(head[start:], rows), columns))


def _noting_comments(rows: Iterable[Row], skipped: Skipped) -> Iterator[Row]:
    for number, text in rows:
        if _COMMENT.fullmatch(text) and _is_blank((number, text)):
            skipped.add(f"row {number}", text)
        yield number, text


def _is_blank(row: Row) -> bool:
    """Empty, a ruled line, or a comment."""
    text = row[1]
    if len(text) > MAX_LENGTH or not (_EMPTY.fullmatch(text) or _COMMENT.fullmatch(text)):
        return False
    return not looks_like_cards(text.lstrip("#/"))


def _hands_among(entries: Iterable[Entry]) -> int:
    return sum(len(entry.cards) in HAND_SIZES for entry in entries)


def _best_columns(head: list[Row]) -> tuple[Columns, int]:
    """The reading that finds most hands, and the place of its first row of data. Headings win a tie."""
    first = next((at for at, (_, text) in enumerate(head) if _has_cards(text)), len(head))
    readings = [
        (columns, at + 1)
        for at in reversed(range(min(first + 1, len(head))))
        for separator in SEPARATORS
        for columns in columns_from(head[at][1], separator)
    ]
    readings += [(Columns(separator), first if first < len(head) else 0) for separator in SEPARATORS]

    def merit(reading: tuple[Columns, int]) -> tuple[bool, int]:
        columns, start = reading
        hands = _hands_among(islice(_entries(head[start:], columns), _ROWS_TO_TRY))
        return bool(hands and columns.headings), hands

    return max(readings, key=merit)


def _has_cards(text: str) -> bool:
    """More than the card or two that a title might mention."""
    if len(re.findall(r"(?:10|[1-9AKQJT])[SHDC♠♥♦♣]", text)) > 3 or (text != "NS" and cards_in(text)):
        return True
    return any(len(Columns(separator).read(0, text)[0].cards) > 3 for separator in SEPARATORS)


def _entries(rows: Iterable[Row], columns: Columns) -> Iterator[Entry]:
    for number, text in rows:
        # Headings come again where two files were joined.
        if not _is_blank((number, text)) and tuple(cells_of(text, columns.separator)) != columns.headings:
            yield from columns.read(number, text)


def _paragraphs(rows: Iterable[Row], skipped: Skipped) -> Iterator[Entry]:
    """Hands written over several lines, with empty rows between them."""
    for is_gap, group in groupby(rows, _is_blank):
        if is_gap:
            continue
        (number, top), *rest = islice(group, MAX_LENGTH)  # more lines than that are refused as too long
        if not (rest or looks_like_cards(top) or might_be_a_hand(top)):
            skipped.add(f"row {number}", top)
            continue
        below = "\n".join(text for _, text in rest)
        entry = _entry(number, f"{top}\n{below}".strip())
        yield entry._replace(name=top.strip()) if entry.cards and cards_in(below) == entry.cards else entry


def _entry(number: int, text: str, turned: str = "") -> Entry:
    try:
        return Entry(number, cards=read_cards(text), turned=turned)
    except NotationError as error:
        return Entry(number, problem=str(error))
