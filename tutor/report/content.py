"""A report and its pieces. All text is plain: `markup`, `terminal` and `tutor.ui.report` each set it in their way."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from engine import Cards, Rules
from engine.basics.cards import SUIT_NAMES, SUIT_SIGNS, Suit
from engine.rules.melds import Meld
from tutor.coach.figures import decimals, signed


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


class Bar(NamedTuple):
    label: str
    share: float  # of the full width
    text: str
    lit: bool = False


class Bars(NamedTuple):
    """A chart that needs no script, so that it also serves in a saved report."""

    title: str
    bars: list[Bar]


class Columns(NamedTuple):
    """The same for many bars in a row. Those after the lit one are greyed, and all are if none is lit."""

    title: str
    bars: list[Bar]
    mark: str  # written over the lit bar
    every: int  # how far apart the bars that show their figures are

    @property
    def lit(self) -> int:
        return next((place for place, bar in enumerate(self.bars) if bar.lit), -1)

    def is_labelled(self, place: int) -> bool:
        return (place - max(self.lit, 0)) % self.every == 0

    @property
    def in_words(self) -> str:
        shown = (bar for place, bar in enumerate(self.bars) if self.is_labelled(place))
        return ", ".join(f"{bar.label}{f' ({self.mark.lower()})' * bar.lit}: {bar.text}" for bar in shown)


class Choice(NamedTuple):
    name: str
    tag: str  # "The coach’s move", "Chosen" or nothing
    figures: str
    reason: str


class Choices(NamedTuple):
    """Options, best first."""

    choices: list[Choice]


Block: TypeAlias = str | Table | Shown | Melds | Note | Bars | Columns | Choices


@dataclass(frozen=True)
class Section:
    title: str
    blocks: list[Block]
    folded: bool = False  # shown only when the reader asks, or else last


class Report(NamedTuple):
    cards: Cards
    summary: str  # of what was asked
    verdict: Verdict
    sections: list[Section]
    small_print: str = ""


def suit_title(suit: Suit) -> str:
    return f"{SUIT_SIGNS[suit]} {SUIT_NAMES[suit].capitalize()}"


def net_points(points: float, rules: Rules) -> str:
    return signed(round(points, decimals(rules)))
