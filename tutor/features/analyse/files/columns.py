"""Finds the hand in a row of a file: by the column headings if there are any, else by the look of the cells."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from engine import NotationError
from engine.basics.cards import SUIT_NAMES, SUIT_SIGNS, SUITS, Card, Suit
from engine.rules.games import PRESETS
from engine.text.notation import MAX_LENGTH, cards_in, is_title, read_cards, read_suit
from tutor.features.analyse.files.rows import cells_of

SEPARATORS = ",;\t|"
HAND_SIZES = frozenset(rules.hand_size for rules in PRESETS.values())

_ONE_CARD = re.compile(r"(?:card|c)(?:no)?\d+")
_WHOLE_HAND = (re.compile(r"(?:my|your)?(?:cards|holding)(?:held|dealt)?"), re.compile(r"(?:my|your)?hands?"))
_SEAT = re.compile(r"(?:north|east|south|west)s?(?:hand|cards)?|[nesw]|(?:player|seat)[1-4]")
_TURNED = re.compile(r"(?:turned|turnedup|turnup|up|trump)card|turned|turnedup|turnup")
_NAME = (re.compile(r"name|player|label|title"), re.compile(r"(?:hand|deal)?(?:id|no|number)|deal|hand"))
_LIKE_CARDS = re.compile(r"\b(?:10|[1-9AKQJT])(?:[SHDC]\b|[♠♥♦♣])|^[AKQJT]+9*$|\w*\.\w*\.\w*\.\w*[AKQJT]")
_LIKE_RANKS = re.compile(
    r"(?:10|[1-9akqjtx])[shdc]|[shdc](?:10|[1-9akqjt])|[0-9]*[akqjt][0-9akqjtx]*\w?|(?:(?:10|[1-9akqjt])[shdc])+\w{0,2}"
    r"|[♠♥♦♣]",
    re.IGNORECASE,
)
_RANK_WORD = re.compile(r"\b(?:ace|ten|king|queen|jack|nine)s?\b", re.IGNORECASE)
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
    by_seat: bool = False  # each of `cards` holds a hand of its own

    def read(self, number: int, row: str) -> list[Entry]:
        if len(row) > MAX_LENGTH:
            return [Entry(number, problem=f"The row is longer than the limit of {MAX_LENGTH:,} characters.")]
        if not self.headings:
            return [_read_bare(number, row, self.separator)]
        cells = self._lined_up(cells_of(row, self.separator))
        name, turned = ("" if at is None else cells[at] for at in (self.name, self.turned))
        if self.by_seat and (seats := [at for at in self.cards if cells[at]]):
            return [
                self._entry(number, f"{name}, {self.headings[at]}".removeprefix(", "), [cells[at]], turned)
                for at in seats
            ]
        return [self._entry(number, name, [cells[at] for at in self.cards], turned)]

    def _entry(self, number: int, name: str, held: list[str], turned: str) -> Entry:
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


def columns_from(row: str, separator: str) -> Iterator[Columns]:
    """Each way to take this row as headings. Under "Hand, North, South", the hands may be in either place."""
    cells = cells_of(row, separator)
    words = [re.sub(r"[\W_]", "", cell.casefold()) for cell in cells]

    def places(pattern: re.Pattern[str]) -> tuple[int, ...]:
        return tuple(at for at, word in enumerate(words) if pattern.fullmatch(word))

    by_suit = {suit: at for at, cell in enumerate(cells) if (suit := _suit_named(cell))}
    suits = SUITS if len(by_suit) == len(SUITS) else ()
    whole = [at for pattern in _WHOLE_HAND for at in places(pattern)]
    cards = tuple(by_suit[suit] for suit in suits) or places(_ONE_CARD) or tuple(whole[:1])
    seats = places(_SEAT)
    if not (cards or len(seats) > 1) or sum(map(bool, cells)) < 2 or any(map(looks_like_cards, cells)):
        return
    turned = next(iter(places(_TURNED)), None)
    named = [at for pattern in _NAME for at in places(pattern)] + [
        at for at, cell in enumerate(cells) if cell
    ]

    def name_beside(held: tuple[int, ...]) -> int | None:
        return next((at for at in named if at not in held and at != turned), None)

    if cards:
        yield Columns(separator, tuple(cells), cards, suits, name_beside(cards), turned)
    if len(seats) > 1:
        yield Columns(separator, tuple(cells), seats, (), name_beside(seats), turned, by_seat=True)


def check_suit_headings(rows: Iterable[str]) -> None:
    """Name the suit that a row of headings leaves out."""
    for row, separator in product(rows, SEPARATORS):
        cells = cells_of(row, separator)
        if cells.count("?") == len(SUITS):
            raise NotationError(
                "The suit signs in the headings have turned into ?. Save the file as CSV UTF-8."
            )
        missing = set(SUITS) - set(map(_suit_named, cells))
        if len(missing) == 1 and not looks_like_cards(row):
            raise NotationError(
                f"The file has columns for three suits, but none for {SUIT_NAMES[missing.pop()]}."
            )


def looks_like_cards(text: str) -> bool:
    """A cell that says only NS is the side, and not the nine of spades."""
    return text != "NS" and bool(_LIKE_CARDS.search(text) or cards_in(text))


def might_be_a_hand(text: str) -> bool:
    """Tells a hand with a slip in it from a title, which may mention a card or two."""
    if len(text) > MAX_LENGTH:
        return True
    words = re.findall(r"[^\W_]+|[♠♥♦♣]", text)
    ranks = [word for word in words if _LIKE_RANKS.fullmatch(word) and not _RANK_WORD.fullmatch(word)]
    letters = sum(map(len, ranks))
    is_mostly_ranks = len(ranks) > 1 and 2 * letters > sum(map(len, words))
    is_many = len(ranks) + len(_RANK_WORD.findall(text)) > 3 or letters > 6
    return (is_many or is_mostly_ranks) and not is_title(text)


def _read_bare(number: int, row: str, separator: str) -> Entry:
    name = ""
    if numbered := _LIST_NUMBER.fullmatch(row):
        name, row = numbered.groups()
    cells, cards = cells_of(row, separator), cards_in(row)
    # A dotted hand is whole, so a 9 or an AJ in the cell beside it is a label.
    dotted = [at for at, cell in enumerate(cells) if cell.count(".") >= 3 and looks_like_cards(cell)]
    places = [
        at
        for at, cell in enumerate(cells)
        if looks_like_cards(cell) and (not dotted or at in dotted or cards_in(cell))
    ]
    if places and (dotted or len(cards) not in HAND_SIZES):
        name = name or next(filter(None, cells[: places[0]] + cells[places[-1] + 1 :]), "")
        row = " ".join(cells[places[0] : places[-1] + 1])
        cards = cards_in(row)
    before, _, after = row.partition(":")
    if cards and cards_in(after) == cards:
        name = name or before.strip(' "')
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
