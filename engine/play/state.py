"""A hand as an immutable state, with the same interface in every phase and game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Self

from engine.basics.cards import SEAT_NAMES, Card, Cards, Seat
from engine.basics.frozen import FrozenDict
from engine.basics.schema import unknown
from engine.errors import PinochleError
from engine.play import choices, referee
from engine.play.position import REDEAL, Action, Move, Phase, Position
from engine.play.referee import ActionLike
from engine.play.view import View, view_of
from engine.rules.scoring import Ending, Result, Tally, score_void
from engine.rules.tricks import Trick


@dataclass(frozen=True, kw_only=True, repr=False)
class State(Position, ABC):
    """Get one from `deal` or `from_record`. A state from a partial record lacks the unknown hands."""

    previous: Self | None = field(default=None, compare=False)  # the state before the last move

    def __repr__(self) -> str:
        turn = f"{SEAT_NAMES[self.to_act]} to act" if self.to_act else self.result and self.result.ending
        return f"<State: {self.rules.base}, {self.phase}, {turn}>"

    def legal_actions(self) -> tuple[Action, ...]:
        return choices.legal_actions(self)

    def apply(self, action: ActionLike) -> Self:
        """The state after the seat to act does this. An illegal action's error names the rule."""
        return self._after(referee.checked(self, action))

    def view(self, seat: Seat) -> View:
        if seat not in self.rules.seats:
            raise PinochleError(unknown("seat", seat, self.rules.seats))
        return view_of(self, seat)

    def history(self) -> Iterator[tuple[Self, Move]]:
        """Each move so far, with the state in which it was made."""
        states = [self]
        while states[-1].previous:
            states.append(states[-1].previous)
        return zip(states[:0:-1], self.moves, strict=True)

    def _after(self, action: Action) -> Self:
        assert self.to_act
        after = self._over(score_void(Ending.REDEAL, self.rules)) if action == REDEAL else self._step(action)
        return after._with(moves=(*self.moves, Move(self.to_act, self.phase, action)), previous=self)

    @abstractmethod
    def _step(self, action: Action) -> Self:
        """Carry out an action that the referee has allowed."""

    def _with(self, **changes: Any) -> Self:
        return replace(self, **changes)

    def _over(self, result: Result | None) -> Self:
        return self._with(phase=Phase.OVER, to_act=None, result=result)

    def _moving(self, seat: Seat, *, loses: Cards = Cards(), gains: Cards | None = Cards()) -> Self:
        """Change a hand. One that gains unseen cards is no longer known."""
        if seat not in self.hands or gains is None:
            return self._with(hands=self.hands.drop(seat))
        return self._with(hands=self.hands.put(seat, self.hands[seat].without(loses).plus(gains)))

    def _card_played(self, card: Card) -> Self:
        seat = self.to_act
        assert seat and self.trump
        state, trick = self._moving(seat, loses=Cards([card])), self.trick.plus(seat, card, self.trump)
        if len(trick.cards) < len(self.rules.seats):
            return state._with(trick=trick, to_act=self.rules.left_of(seat))
        return state._with(trick=Trick(), tricks=(*self.tricks, trick), to_act=trick.winner)

    def _tallies(self) -> FrozenDict[str, Tally]:
        return FrozenDict({side: self.tally(side) for side in self.rules.sides})
