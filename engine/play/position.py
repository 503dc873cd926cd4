"""The facts of a hand so far. A state holds all that are known; a view, those that one seat has seen."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from engine.basics.cards import RANKS, Card, Cards, Seat, Side, Suit
from engine.basics.frozen import FrozenDict
from engine.kernel.layout import FACE_UP, STOCK_SIZE
from engine.rules.bidding import Call
from engine.rules.encoding import from_hand
from engine.rules.games import Rules
from engine.rules.melds import Meld, meld_points
from engine.rules.scoring import Result, Standing, Tally
from engine.rules.tricks import Trick

# A bid, a suit, a card, several cards to pass or bury, "meld " and its cards, or one of the words below.
Action: TypeAlias = int | str

PASS, THROW_IN, MOON, REDEAL = "pass", "throw in", "moon", "redeal"
DIX, DRAW, DECLARE_OUT = "dix", "draw", "declare out"
PLAY_ON = "play on"  # the bidder's word, where another seat leads
HIDDEN = "hidden"  # stands for cards passed or buried out of sight

Served: TypeAlias = tuple[tuple[int, ...], ...]

# Asked for at every move, and each call of the kernel gives up the interpreter to any other thread.
_shown_points = lru_cache(maxsize=1024)(meld_points)


class Phase(StrEnum):
    AUCTION = "auction"
    TRUMP = "trump"
    PASS = "pass"
    RETURN = "return"
    BURY = "bury"
    PLAY = "play"
    MELD = "meld"  # two-handed: the trick's winner melds, then draws
    OVER = "over"


GIVING = (Phase.PASS, Phase.RETURN, Phase.BURY)


class Move(NamedTuple):
    seat: Seat
    phase: Phase
    action: Action


class Laid(NamedTuple):
    """One two-handed meld."""

    seat: Seat
    trick: int  # the number of tricks played before it
    meld: Meld
    fresh: Cards  # the cards that it turned face up
    taken: Card | None = None  # the turned-up card, when a dix was swapped for it


@dataclass(frozen=True, kw_only=True, repr=False)
class Position:
    rules: Rules
    dealer: Seat
    scores: FrozenDict[Side, int]  # the game score before this hand
    target: int
    deals_played: int = 0  # before this one, where the game is a number of deals
    phase: Phase
    to_act: Seat | None
    moves: tuple[Move, ...] = ()
    result: Result | None = None  # None until the hand is over, and if a side's meld is unknown

    # What is private. Seats and cards that are not known are left out, or None.
    dealt: FrozenDict[Seat, Cards]
    hands: FrozenDict[Seat, Cards]
    widow: Cards | None = None
    passed: Cards | None = None
    returned: Cards | None = None
    buried: Cards | None = None
    stock: tuple[Card | None, ...] = ()  # as dealt, top first

    auction: tuple[Call, ...] = ()
    bidder: Seat | None = None
    bid: int | None = None
    trump: Suit | None = None
    shown: FrozenDict[Seat, Cards] = field(default_factory=FrozenDict)  # meld laid down before the first lead
    moon: bool = False
    tricks: tuple[Trick, ...] = ()
    trick: Trick = field(default_factory=Trick)
    known: FrozenDict[Seat, Cards] = field(default_factory=FrozenDict)  # cards that analysis is to assume

    first_turned: Card | None = None
    turned: Card | None = None  # the card now lying under the stock
    draws: int = 0  # rounds of drawing from the stock
    laid: tuple[Laid, ...] = ()
    served: FrozenDict[Seat, Served] = field(default_factory=FrozenDict)  # the kernel's `Table.served`

    @property
    def standing(self) -> Standing:
        """The game as it stood before this hand."""
        return Standing(self.scores, self.target, deals_played=self.deals_played)

    @property
    def stock_left(self) -> int:
        return 0 if self.rules.has_auction else max(STOCK_SIZE - 2 * self.draws, 0)

    @property
    def play(self) -> tuple[Card, ...]:
        return tuple(card for trick in (*self.tricks, self.trick) for card in trick.cards)

    @property
    def before_first_lead(self) -> bool:
        return not self.tricks and not self.trick.cards

    @property
    def first_leader(self) -> Seat | None:
        by_bidder = self.rules.has_auction and self.rules.first_leader == "bidder"
        return self.bidder if by_bidder else self.rules.left_of(self.dealer)

    @property
    def awaits_bidder(self) -> bool:
        """Whether the first lead, which is another seat's, waits for the bidder to throw in or play on."""
        return self.phase is Phase.PLAY and self.before_first_lead and self.to_act != self.first_leader

    @property
    def has_melded(self) -> bool:
        """Whether the last trick's one meld has been used, in two-handed."""
        return any(laid.trick == len(self.tricks) and laid.meld.kind != "dix" for laid in self.laid)

    def played_by(self, seat: Seat) -> Cards:
        tricks = (*self.tricks, self.trick)
        return Cards(trick.cards[trick.seats.index(seat)] for trick in tricks if seat in trick.seats)

    def face_up(self, seat: Seat) -> Cards:
        """The seat's melded cards that lie on the table, in two-handed. They are still part of its hand."""
        return from_hand(self.served[seat][FACE_UP]) if seat in self.served else Cards()

    def cards_left(self, seat: Seat) -> int:
        rules = self.rules
        held = rules.hand_size + self.draws - len(self.played_by(seat))
        if seat == self.bidder and self.phase in (Phase.TRUMP, Phase.BURY):
            return held + rules.widow_size
        if self.phase is Phase.RETURN and self.bidder and seat in rules.side_of(self.bidder):
            return held + (rules.pass_cards if seat == self.bidder else -rules.pass_cards)
        return held

    def meld_of(self, seat: Seat) -> int:
        """The meld that the seat has laid down so far."""
        if seat in self.shown:
            return _shown_points(self.shown[seat], self.trump, self.rules)
        return sum(laid.meld.points for laid in self.laid if laid.seat == seat)

    def tally(self, side: Side) -> Tally:
        """The side's meld and tricks so far. Buried cards count once play is over."""
        rules = self.rules
        won = [trick for trick in self.tricks if trick.winner and trick.winner in side]
        ranks = "".join([card[0] for trick in won for card in trick.cards])
        points = sum(ranks.count(rank) * rules.card_points(rank) for rank in RANKS)
        if len(self.tricks) == rules.tricks_in_hand:
            points += rules.last_trick * (self.tricks[-1].winner in tuple(side))
            if self.bidder and self.bidder in side:
                points += sum(map(rules.card_points, rules.pack.without(self.play)))
        return Tally(sum(map(self.meld_of, side)), points, len(won))
