"""Finds the hand in a row of a file: by the column headings if there are any, else by the look of the cells."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from engine import NotationError
from engine.basics.cards import SUIT_NAMES, SUIT_SIGNS, SUITS, Card, Suit
from engine.text.notation import cards_in, read_cards, read_suit
from tutor.features.analyse.files.rows import cells_of

SEPARATORS = ",;\t|"

_ONE_CARD = re.compile(r"(?:card|c)(?:no)?\d+")
_WHOLE_HAND = (re.compile(r"(?:my|your)?(?:cards|holding)(?:held|dealt)?"), re.compile(r"(?:my|your)?hands?"))
_TURNED = re.compile(r"(?:turned|turnedup|turnup|up|trump)card|turned|turnedup|turnup")
_NAME = (re.compile(r"name|player|label|title"), re.compile(r"(?:hand|deal)?(?:id|no|number)|deal|hand"))
_LIKE_CARDS = re.compile(r"\b(?:10|[1-9AKQJT])(?:[SHDC]\b|[♠♥♦♣])|^[AKQJT]+9*$|\w*\.\w*\.\w*\.\w*[AKQJT]")
_LIST_NUMBER = re.compile(r"\s*(\d+)[.):]\s+(.*)", re.DOTALL)


class Entry(NamedTuple):
    """What one row of a file says. With a `problem`, it has no cards."""

    row: int
    name: str = ""
    cards: tuple[Card, ...] = ()
    turned: str = ""
    problem: str = ""


@dataclass(frozen=True)
class Columns:
    separator: str
    headings: tuple[str, ...] = ()
    cards: tuple[int, ...] = ()  # the places of the cells that hold the hand
    suits: tuple[Suit, ...] = ()  # of those cells, when each holds one suit
    name: int | None = None
    turned: int | None = None

    def read(self, number: int, row: str) -> Entry:
        if not self.headings:
            return _read_bare(number, row, self.separator)
        cells = self._lined_up(cells_of(row, self.separator))
        name, turned = ("" if at is None else cells[at] for at in (self.name, self.turned))
        held = [cells[at] for at in self.cards]
        try:
            if self.suits:
                cards = tuple(
                    card for suit, cell in zip(self.suits, held, strict=True) for card in _suit(suit, cell)
                )
            else:
                cards = read_cards(" ".join(held))
        except NotationError as error:
            return Entry(number, name, problem=str(error))
        return Entry(number, name, cards, turned)

    def _lined_up(self, cells: list[str]) -> list[str]:
        """One cell for each heading. Cards typed with the separator between them spill over, and are gathered."""
        width, last = len(self.headings), max(self.cards)
        while len(cells) > width and not cells[-1]:
            cells = cells[:-1]
        if len(cells) <= width:
            return cells + [""] * (width - len(cells))
        end = last + 1
        while end <= last + len(cells) - width and looks_like_cards(cells[end]):
            end += 1
        return [*cells[:last], " ".join(cells[last:end]), *cells[end:]]


def columns_from(row: str, separator: str) -> Columns | None:
    """The columns that this row names, if it is a row of headings."""
    cells = cells_of(row, separator)
    words = [re.sub(r"[\W_]", "", cell.casefold()) for cell in cells]

    def places(pattern: re.Pattern[str]) -> tuple[int, ...]:
        return tuple(at for at, word in enumerate(words) if pattern.fullmatch(word))

    by_suit = {suit: at for at, cell in enumerate(cells) if (suit := _suit_named(cell))}
    suits = SUITS if len(by_suit) == len(SUITS) else ()
    whole = [at for pattern in _WHOLE_HAND for at in places(pattern)]
    cards = tuple(by_suit[suit] for suit in suits) or places(_ONE_CARD) or tuple(whole[:1])
    if not cards or sum(map(bool, cells)) < 2 or any(map(looks_like_cards, cells)):
        return None
    turned = next(iter(places(_TURNED)), None)
    named = [at for pattern in _NAME for at in places(pattern)] + [
        at for at, cell in enumerate(cells) if cell
    ]
    name = next((at for at in named if at not in cards and at != turned), None)
    return Columns(separator, tuple(cells), cards, suits, name, turned)


def check_suit_headings(rows: Iterable[str]) -> None:
    """Name the suit that a row of headings leaves out."""
    for row, separator in product(rows, SEPARATORS):
        missing = set(SUITS) - {_suit_named(cell) for cell in cells_of(row, separator)}
        if len(missing) == 1 and not looks_like_cards(row):
            raise NotationError(
                f"The file has columns for three suits, but none for {SUIT_NAMES[missing.pop()]}."
            )


def looks_like_cards(text: str) -> bool:
    return bool(_LIKE_CARDS.search(text) or cards_in(text))


def _read_bare(number: int, row: str, separator: str) -> Entry:
    name = ""
    if numbered := _LIST_NUMBER.fullmatch(row):
        name, row = numbered.groups()
    if cards := cards_in(row):
        before, _, after = row.partition(":")
        return Entry(number, before.strip(' "') if cards_in(after) == cards else name, cards)
    cells = cells_of(row, separator)
    if places := [at for at, cell in enumerate(cells) if looks_like_cards(cell)]:
        name = name or next(filter(None, cells[: places[0]] + cells[places[-1] + 1 :]), "")
        row = " ".join(cells[places[0] : places[-1] + 1])
    try:
        return Entry(number, name, read_cards(row))
    except NotationError as error:
        return Entry(number, name, problem=str(error))


def _suit(suit: Suit, cell: str) -> tuple[Card, ...]:
    try:
        cards = cards_in(cell) or read_cards(f"{SUIT_SIGNS[suit]} {cell or '-'}")
    except NotationError as error:
        raise NotationError(f"Under {SUIT_NAMES[suit]}: {error}") from None
    if any(card[1] != suit for card in cards):
        raise NotationError(f"The column for {SUIT_NAMES[suit]} holds a card of another suit.")
    return cards


def _suit_named(cell: str) -> Suit | None:
    try:
        return read_suit(cell)
    except NotationError:
        return None
