"""A game between one person and the bots, as an immutable value."""

from __future__ import annotations

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, TypeVar

import engine
from engine import Game, Phase, Rules, State, View
from engine.analysis.judgement import Judgement
from engine.basics.cards import Seat
from engine.play import referee
from engine.play.dealer import DEAL_NUMBERS
from engine.play.position import DECLARE_OUT, DRAW, Action
from engine.strategies.policy import Policy
from tutor.table import coaching, hints
from tutor.table.scene import Note
from tutor.table.settings import Bots, Options

_Settings = TypeVar("_Settings", Bots, Options)


@dataclass(frozen=True)
class Comment:
    """One unforced decision of the person's."""

    position: int  # no two decisions share one
    move: int  # how many moves came before it
    action: Action
    note: Note
    assisted: bool = False
    graded: bool = False
    counted: bool = True  # in the progress; not once the other hands have been seen


@dataclass(frozen=True)
class HeldMove:
    """A move that the coach has stopped before it stands."""

    action: Action
    note: Note  # the whole comment, which names the better move
    better: Action
    shown: bool = False


@dataclass(frozen=True)
class TableState:
    game: Game
    title: str  # the name of the game or rule set
    bots: Bots
    options: Options = field(default_factory=Options)
    seat: Seat = "S"
    position: int = 0  # rises with every change, even an undo, so that no stale click can match it
    meld_seen: bool = False
    comments: tuple[Comment, ...] = ()
    hint_step: int = 0
    held: HeldMove | None = None
    replayed: bool = False  # the person may have seen this hand's cards before
    helped_until: int = 0  # a decision before this many moves follows a hint, a warning or an undo
    first_move: int = 0  # a one-off hand is taken over part of the way through
    parked: TableState | None = None  # the game that waits while a one-off hand is played
    face_up: bool = False  # practice: the browser is shown every hand. Bots and advice never are
    cards_seen: bool = False  # the hands have been face up at some time in this one
    watched: int | None = None  # the moves that were on the table before the last click; None replays none

    @classmethod
    def start(cls, rules: Rules, title: str, bots: Bots, number: int | None = None) -> TableState:
        game = Game.start(rules, _fresh_number() if number is None else number)
        return cls(game, title, bots, replayed=number is not None, watched=0)._after_bots()

    @property
    def hand(self) -> State:
        return self.game.hand

    @cached_property
    def view(self) -> View:
        return self.hand.view(self.seat)

    @property
    def policy(self) -> Policy:
        return self.bots.policy(self.game.rules)

    @property
    def shows_meld(self) -> bool:
        """Whether the table is paused for a look at everyone's meld."""
        return bool(self.hand.shown) and not self.meld_seen

    @property
    def is_deciding(self) -> bool:
        return self.hand.to_act == self.seat and not self.shows_meld

    @property
    def is_waiting(self) -> bool:
        """Whether Expert is to move. It takes a moment, so the table is drawn before it is asked."""
        return self.hand.to_act not in (self.seat, None) and not self.shows_meld

    @property
    def is_scored(self) -> bool:
        return self.hand.phase is Phase.OVER and not self.shows_meld

    @property
    def is_assisted(self) -> bool:
        return self.replayed or len(self.hand.moves) < self.helped_until

    @property
    def can_undo(self) -> bool:
        return self.held is not None or self._last_decision() is not None

    def view_before(self, move: int) -> View:
        return list(self.hand.history())[move][0].view(self.seat)

    def new_game(self, rules: Rules, title: str, bots: Bots, number: int | None = None) -> TableState:
        return self._followed_by(TableState.start(rules, title, bots, number))

    def one_off(self, state: State, seat: Seat, title: str) -> TableState:
        """Set the game aside, and play this hand out from where it stands."""
        hand = TableState(
            Game((state,), (0,)),
            title,
            self.bots,
            seat=seat,
            meld_seen=bool(state.shown),
            replayed=True,
            first_move=len(state.moves),
            watched=len(state.moves),
            parked=self.parked or replace(self, watched=None),
        )
        return self._followed_by(hand._after_bots())

    def resume(self) -> TableState:
        """Back to the game that was set aside."""
        return self._followed_by(self.parked, self.parked.face_up) if self.parked else self

    def with_face_up(self, wanted: bool) -> TableState:
        """Turning the cards down again does not make the rest of the hand count."""
        return replace(self, face_up=wanted, cards_seen=self.cards_seen or (wanted and not self.is_scored))

    def with_offer_answered(self, *, accepted: bool) -> TableState:
        """If the offer is accepted, Veteran takes over all that Standard did, in this game too."""

        def swapped(chosen: _Settings) -> _Settings:
            keys = [key for key, value in vars(chosen).items() if accepted and value == "standard"]
            changes: dict[str, Any] = dict.fromkeys(keys, "veteran")
            return replace(chosen, **changes)

        parked = self.parked and self.parked.with_offer_answered(accepted=accepted)
        options = replace(swapped(self.options), offer_veteran=False)
        return replace(
            self,
            bots=swapped(self.bots),
            options=options,
            parked=parked,
            hint_step=0,
            held=None,
            position=self.position + 1,
        )

    def checked(self, action: Action) -> Action:
        """An illegal move's error names the rule."""
        if not self.is_deciding:
            raise engine.IllegalActionError("It is not your turn.")
        return referee.checked(self.view, action)

    def act(
        self, action: Action, graded: Note | None = None, judgement: Judgement | None = None
    ) -> TableState:
        """Make the person's move and the quick replies. Its comment and judgement are given if already known."""
        action, view, comments = self.checked(action), self.view, self.comments
        if note := graded or coaching.comment_on(view, action, judgement):
            made = Comment(self.position, len(view.moves), action, note, self.is_assisted, bool(graded))
            comments += (replace(made, counted=not self.cards_seen),)
        return replace(self._advanced(), game=self.game.apply(action), comments=comments)._after_bots()

    def with_reply(self) -> TableState:
        """One move of Expert's. The position keeps its number, so the browser plays on without a break."""
        return self._with_bot_move()._after_bots() if self.is_waiting else self

    def with_grades(self, notes: Mapping[int, Note]) -> TableState:
        """Put graded comments in place of the instant ones, by position."""
        comments = (
            replace(each, note=notes[each.position], graded=True) if each.position in notes else each
            for each in self.comments
        )
        return replace(self, comments=tuple(comments))

    def holding(self, held: HeldMove | None) -> TableState:
        """Stop a move, or with None hand the decision back."""
        return replace(self._helped(), held=held, position=self.position + 1, watched=None)

    def with_hint(self) -> TableState:
        if not self.is_deciding or self.held:
            return self
        return replace(self._helped(), hint_step=min(self.hint_step + 1, hints.NUMBERS))

    def carry_on(self) -> TableState:
        """Leave a pause: from the meld to the play, from the score to the next hand or game."""
        if self.shows_meld:
            return replace(self._advanced(), meld_seen=True)._after_bots()
        if self.parked and self.is_scored:
            return self.resume()
        if self.game.standing.is_over:
            return self.new_game(self.game.rules, self.title, self.bots)
        game = self.game.next_hand(_fresh_number())
        return self._followed_by(TableState(game, self.title, self.bots, watched=0)._after_bots())

    def undo(self) -> TableState:
        """Take back a held move, or else go back to the last move at which the person had a choice."""
        if self.held:
            return self.holding(None)
        hand = self._last_decision()
        if hand is None:
            return self
        return replace(
            self._advanced(),
            game=self.game.with_hand(hand),
            meld_seen=bool(hand.shown),
            comments=tuple(comment for comment in self.comments if comment.move < len(hand.moves)),
            helped_until=max(self.helped_until, len(self.hand.moves)),
            watched=None,
        ).with_face_up(self.face_up)

    def _followed_by(self, other: TableState, face_up: bool | None = None) -> TableState:
        other = other.with_face_up(self.face_up if face_up is None else face_up)
        return replace(other, options=self.options, position=self.position + 1)

    def _helped(self) -> TableState:
        return replace(self, helped_until=max(self.helped_until, len(self.hand.moves) + 1))

    def _advanced(self) -> TableState:
        return replace(self, position=self.position + 1, hint_step=0, held=None, watched=len(self.hand.moves))

    def _last_decision(self) -> State | None:
        for state, move in reversed(list(self.hand.history())[self.first_move :]):
            if move.seat == self.seat and (move.action == DECLARE_OUT or _has_choice(state.view(self.seat))):
                return state
        return None

    def _after_bots(self) -> TableState:
        table = self
        while True:
            if table.is_waiting and table._bot_is_quick():
                table = table._with_bot_move()
            elif table.is_deciding and table.hand.phase is Phase.MELD and not _has_choice(table.view):
                table = replace(table, game=table.game.apply(DRAW))
            else:
                return table

    def _bot_is_quick(self) -> bool:
        return self.bots.in_seat(self.hand.to_act or "", self.seat, self.game.rules) != "expert"

    def _with_bot_move(self) -> TableState:
        seat = self.hand.to_act or ""
        bot = self.bots.in_seat(seat, self.seat, self.game.rules)
        # Seeded by the deal, so that a replayed hand meets the same answers.
        action = engine.decide(self.hand.view(seat), bot, self.game.numbers[-1]).action
        return replace(self, game=self.game.apply(action))


def can_play_from(state: State) -> bool:
    """The bots need every hand, and whatever is still to be turned up or drawn."""
    rules = state.rules
    widow_is_known = not rules.widow_size or state.widow is not None or bool(state.shown)
    stock_is_known = all(state.stock[2 * state.draws :])
    return bool(state.to_act) and len(state.hands) == len(rules.seats) and widow_is_known and stock_is_known


def _has_choice(view: View) -> bool:
    # Declaring out is open on every two-handed turn, so it does not make a forced move a choice.
    return sum(action != DECLARE_OUT for action in view.legal_actions()) > 1


def _fresh_number() -> int:
    return secrets.randbelow(DEAL_NUMBERS)
