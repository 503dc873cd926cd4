"""A game between the person in the South seat and the bots, as an immutable value."""

from __future__ import annotations

import secrets
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeAlias

import engine
from engine import Game, Phase, Rules, State, View
from engine.dealer import DEAL_NUMBERS
from engine.position import DECLARE_OUT, DRAW, Action
from tutor.play import coaching
from tutor.widgets.scene import Note

HUMAN = "S"

Bots: TypeAlias = Literal["standard", "random"]
Pace: TypeAlias = Literal["slow", "steady", "brisk", "instant"]


class Comment(NamedTuple):
    move: int  # how many moves came before the one that it is about
    note: Note


@dataclass(frozen=True)
class Sitting:
    game: Game
    title: str  # the name of the game or rule set
    bots: Bots = "standard"
    pace: Pace = "steady"
    hide_count: bool = False
    position: int = 0  # rises with every change, even an undo, so that no stale click can match it
    meld_seen: bool = False
    comments: tuple[Comment, ...] = ()
    hint_shown: bool = False
    watched: int | None = None  # the moves that were on the table before the last click; None replays none

    @classmethod
    def start(cls, rules: Rules, title: str, bots: Bots = "standard", number: int | None = None) -> Sitting:
        game = Game.start(rules, _fresh_number() if number is None else number)
        return cls(game, title, bots, watched=0)._after_bots()

    @property
    def hand(self) -> State:
        return self.game.hand

    @property
    def view(self) -> View:
        return self.hand.view(HUMAN)

    @property
    def shows_meld(self) -> bool:
        """Whether the table is paused for a look at everyone's meld."""
        return bool(self.hand.shown) and not self.meld_seen

    @property
    def is_deciding(self) -> bool:
        return self.hand.to_act == HUMAN and not self.shows_meld

    @property
    def is_scored(self) -> bool:
        return self.hand.phase is Phase.OVER and not self.shows_meld

    @property
    def can_undo(self) -> bool:
        return self._last_decision() is not None

    def new_game(self, rules: Rules, title: str, bots: Bots, number: int | None = None) -> Sitting:
        """Start again, at the same pace."""
        fresh = Sitting.start(rules, title, bots, number)
        return replace(fresh, pace=self.pace, hide_count=self.hide_count, position=self.position + 1)

    def act(self, action: Action) -> Sitting:
        """Make the person's move and every reply to it. An illegal move's error names the rule."""
        if not self.is_deciding:
            raise engine.IllegalActionError("It is not your turn.")
        view, game, comments = self.view, self.game.apply(action), self.comments
        if note := coaching.comment_on(view, action):
            comments += (Comment(len(view.moves), note),)
        return replace(self._advanced(), game=game, comments=comments)._after_bots()

    def carry_on(self) -> Sitting:
        """Leave a pause: from the meld to the play, from the score to the next hand or game."""
        if self.shows_meld:
            return replace(self._advanced(), meld_seen=True)._after_bots()
        if self.game.standing.is_over:
            return self.new_game(self.game.rules, self.title, self.bots)
        game = self.game.next_hand(_fresh_number())
        return replace(self._advanced(), game=game, meld_seen=False, comments=(), watched=0)._after_bots()

    def with_hint(self) -> Sitting:
        return replace(self, hint_shown=self.is_deciding)

    def undo(self) -> Sitting:
        """Go back to the last move of this hand at which the person had a choice."""
        hand = self._last_decision()
        if hand is None:
            return self
        return replace(
            self._advanced(),
            game=self.game.with_hand(hand),
            meld_seen=bool(hand.shown),
            comments=tuple(comment for comment in self.comments if comment.move < len(hand.moves)),
            watched=None,
        )

    def _advanced(self) -> Sitting:
        return replace(self, position=self.position + 1, hint_shown=False, watched=len(self.hand.moves))

    def _last_decision(self) -> State | None:
        for state, move in reversed(list(self.hand.history())):
            if move.seat == HUMAN and (move.action == DECLARE_OUT or _has_choice(state.view(HUMAN))):
                return state
        return None

    def _after_bots(self) -> Sitting:
        sitting = self
        while not sitting.shows_meld and (action := sitting._automatic_move()) is not None:
            sitting = replace(sitting, game=sitting.game.apply(action))
        return sitting

    def _automatic_move(self) -> Action | None:
        seat = self.hand.to_act
        if seat is None:
            return None
        view = self.hand.view(seat)
        if seat != HUMAN:
            # Seeded by the deal, so that a replayed hand meets the same answers.
            return engine.decide(view, self.bots, self.game.numbers[-1]).action
        return DRAW if view.phase is Phase.MELD and not _has_choice(view) else None


def _has_choice(view: View) -> bool:
    # Declaring out is open on every two-handed turn, so it does not make a forced move a choice.
    return sum(action != DECLARE_OUT for action in view.legal_actions()) > 1


def _fresh_number() -> int:
    return secrets.randbelow(DEAL_NUMBERS)
