"""Everything that the table draws. All of it reaches the browser, and all its text is plain text."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from engine.cards import Card, Seat, Suit
from tutor.widgets.rows import MeldLine


@dataclass(frozen=True)
class Player:
    seat: Seat
    name: str
    held: int
    """How many cards to draw face down."""
    laid: Sequence[Card] = ()
    """Melded cards that lie face up and can still be played."""
    role: str = ""
    says: str = ""
    to_act: bool = False


@dataclass(frozen=True)
class Trick:
    cards: Sequence[tuple[Seat, Card]] = ()
    winner: Seat | None = None
    label: str = ""


@dataclass(frozen=True)
class Pile:
    """The widow or the stock."""

    label: str
    face_up: Sequence[Card] = ()
    face_down: int = 0


@dataclass(frozen=True)
class Call:
    name: str
    call: str
    shows: str = ""


@dataclass(frozen=True)
class Score:
    name: str
    points: int
    this_hand: str = ""


@dataclass(frozen=True)
class Frame:
    """The table at one moment, as South sees it."""

    players: Sequence[Player]
    hand: Sequence[Card]
    received: Sequence[Card] = ()
    trick: Trick = Trick()
    last_trick: Trick | None = None
    calls: Sequence[Call] = ()
    pile: Pile | None = None
    trump: Suit | None = None
    contract: str = ""
    scores: Sequence[Score] = ()
    board: Mapping[str, Any] | None = None
    caption: str = ""
    beats: float = 1
    """How long the frame stays up when another follows it."""


@dataclass(frozen=True)
class Choice:
    """A button. With `confirm`, the table asks that question before it sends the action."""

    label: str
    action: str | int
    primary: bool = False
    suit: Suit | None = None
    cards: Sequence[Card] = ()
    """Lit while the button is pointed at."""
    note: str = ""
    confirm: str = ""


@dataclass(frozen=True)
class Turn:
    """What South is asked, once the last frame is up."""

    prompt: str
    playable: Sequence[Card] = ()
    refusals: Mapping[Card, str] = field(default_factory=dict)
    pick: int = 0
    """How many cards to choose together. They are sent as one string."""
    pick_verb: str = "Pass"
    bids: Sequence[Choice] = ()
    choices: Sequence[Choice] = ()


@dataclass(frozen=True)
class PlayerMeld:
    name: str
    total: int
    cards: Sequence[Card]
    melds: Sequence[MeldLine]


@dataclass(frozen=True)
class Outcome:
    """The score sheet of a finished hand: a column for each side, and the reasons below."""

    title: str
    sides: Sequence[str]
    rows: Sequence[tuple[str, Sequence[str]]]
    reasons: Sequence[str]
    footnote: str = ""


@dataclass(frozen=True)
class Note:
    """Something that the coach says."""

    tone: Literal["hint", "agrees", "differs"]
    title: str
    text: str
    about: str = ""


@dataclass(frozen=True)
class Scene:
    position: int
    """Comes back with every click. When it changes, the table plays the frames from the first."""
    frames: Sequence[Frame]
    turn: Turn
    goal: str = ""
    melds: Sequence[PlayerMeld] = ()
    show_melds: bool = False
    outcome: Outcome | None = None
    notes: Sequence[Note] = ()
    """Newest first."""
    lit: Sequence[Card] = ()
    suggested: str | int | None = None
    can_hint: bool = False
    can_undo: bool = False
    beat_ms: int = 700
