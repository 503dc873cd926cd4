"""Everything that the table draws, and the click that comes back.

All of a scene reaches the browser, and all its text is plain text.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from engine.basics.cards import Card, Seat, Suit
from engine.rules.melds import Meld

Tone: TypeAlias = Literal["hint", "waiting", "agrees", "differs", "better", "unclear", "slip", "error"]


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
    deals: bool = False
    shown: Sequence[Card] = ()
    """Those otherwise drawn face down, in practice with all hands face up."""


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
    """The table at one moment, as one seat sees it. That seat is drawn at the bottom."""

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
    viewer: Seat = "S"


@dataclass(frozen=True)
class Choice:
    """A button. With `confirm`, the table asks that question before it sends the action.

    One whose action starts with `go-` is for stepping: it keeps the focus, and takes clicks in quick succession.
    """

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
    """What the player is asked, once the last frame is up."""

    prompt: str
    playable: Sequence[Card] = ()
    refusals: Mapping[Card, str] = field(default_factory=dict)
    pick: int = 0
    """How many cards to choose together. They are sent as one string."""
    pick_verb: str = "Pass"
    bids: Sequence[Choice] = ()
    choices: Sequence[Choice] = ()
    is_warning: bool = False


@dataclass(frozen=True)
class MeldLine:
    """One meld as it is shown. The sentence is plain text."""

    name: str
    points: int
    cards: Sequence[Card]
    sentence: str

    @classmethod
    def of(cls, meld: Meld, explanation: str) -> MeldLine:
        """From the coach's explanation, whose opening name and points become the heading."""
        heading, _, sentence = explanation.partition(f", {meld.points}: ")
        if not sentence:
            return cls(meld.name, meld.points, meld.cards, explanation)
        return cls(heading, meld.points, meld.cards, sentence[0].upper() + sentence[1:])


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

    tone: Tone
    title: str
    text: str
    about: str = ""
    table: tuple[tuple[str, ...], ...] = ()
    """Figures, under a row of headings."""
    details: tuple[str, ...] = ()
    """Folded away until the reader asks."""
    footnote: str = ""
    lesson: tuple[str, str] | None = None
    """The id and the title of the lesson on this error."""


@dataclass(frozen=True)
class Fact:
    """One line of what the player knows."""

    label: str
    text: str = ""
    cards: Sequence[Card] = ()


@dataclass(frozen=True)
class Scene:
    position: int
    """Comes back with every click. When it changes, the table plays the frames from the first."""
    frames: Sequence[Frame]
    turn: Turn
    goal: str = ""
    label: str = ""
    """Across the top of the felt."""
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
    must_watch: bool = False
    """The question is about the frames, so even a table that has just appeared plays them from the first."""
    hint_label: str = "Hint"
    has_undo: bool = True
    has_hint: bool = True
    """Whether each of those buttons is there at all."""
    tools: Sequence[Choice] = ()
    """More buttons, in the corner where those two go."""
    facts: Sequence[Fact] = ()
    conventions: Sequence[Fact] = ()
    """Those in use, and what has been shown by them."""
    no_notes: str = "The coach comments here on each choice you make. Not sure what to do? Ask for a hint."
    summons: int = 0
    """When this grows, the table scrolls into view and takes the keyboard."""
    awaits: Literal["", "grade", "move"] = ""
    """The table sends `wait` until this is empty. A move is awaited in the last frame, and adds frames."""
    wait_ms: int = 250
    """Before it first asks for a grade. A busy server names a longer time."""


@dataclass(frozen=True)
class Click:
    """What the player asked for, and the position that was on the table when they did."""

    position: int
    kind: Literal["act", "hint", "undo", "wait"]
    action: str | int | None = None
