"""The pieces of an analysis. All text is plain: the page and the terminal each set it in their own way."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from engine import Cards
from engine.cards import SUIT_NAMES, SUIT_SIGNS, Suit
from engine.melds import Meld


class Verdict(NamedTuple):
    headline: str
    reason: str


class Table(NamedTuple):
    columns: tuple[str, ...]
    rows: list[tuple[str, ...]]


class Shown(NamedTuple):
    """Cards to look at, with some of them lit."""

    cards: Cards
    lit: Cards


class Melds(NamedTuple):
    """A hand, and each of its melds with the coach's explanation."""

    hand: Cards
    melds: list[tuple[Meld, str]]


class Note(NamedTuple):
    """Small print."""

    text: str


Block: TypeAlias = str | Table | Shown | Melds | Note


@dataclass(frozen=True)
class Section:
    title: str
    blocks: list[Block]


def suit_title(suit: Suit) -> str:
    return f"{SUIT_SIGNS[suit]} {SUIT_NAMES[suit].capitalize()}"
