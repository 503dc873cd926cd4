"""What one seat can see. Bots, advice and the browser get this and never the state."""

from __future__ import annotations

from dataclasses import dataclass, fields
from typing import Any

from engine.basics.cards import SEAT_NAMES, Card, Cards, Seat
from engine.errors import PinochleError
from engine.play import choices
from engine.play.position import GIVING, HIDDEN, Action, Position

_FACTS = tuple(fact.name for fact in fields(Position))


@dataclass(frozen=True, kw_only=True, repr=False)
class View(Position):
    seat: Seat

    def __repr__(self) -> str:
        hand = self.hands.get(self.seat, "cards unknown")
        return f"<View from {self.seat}: {self.rules.base}, {self.phase}, {hand}>"

    @property
    def hand(self) -> Cards:
        return self.hands[self.seat]

    def legal_actions(self) -> tuple[Action, ...]:
        """Empty unless it is this seat's turn."""
        return choices.legal_actions(self) if self.to_act == self.seat else ()


def facts_of(position: Position) -> dict[str, Any]:
    return {name: getattr(position, name) for name in _FACTS}


def view_of(position: Position, seat: Seat) -> View:
    facts = facts_of(position)
    facts["dealt"], facts["hands"] = position.dealt.only(seat), position.hands.only(seat)
    facts["stock"] = _stock_seen(position, seat)
    if position.bidder is None:
        facts["widow"] = None
    elif seat not in (
        position.bidder if position.rules.widow_size else position.rules.side_of(position.bidder)
    ):
        facts["passed"] = facts["returned"] = facts["buried"] = None
        facts["moves"] = tuple(
            move._replace(action=HIDDEN) if move.phase in GIVING and move.action != "redeal" else move
            for move in position.moves
        )
    return View(seat=seat, **facts)


def _stock_seen(position: Position, seat: Seat) -> tuple[Card | None, ...]:
    seen: list[Card | None] = [None] * len(position.stock)
    for draw, trick in enumerate(position.tricks[: position.draws]):
        # The last stock card is shown to both players.
        place = min(2 * draw + (trick.winner != seat), len(seen) - 1)
        seen[place] = position.stock[place]
    return tuple(seen)


def check_turn(view: View) -> None:
    if not isinstance(view, View):
        raise TypeError("A strategy takes one seat's view: pass state.view(state.to_act).")
    if view.to_act and view.to_act != view.seat:
        raise PinochleError(f"It is {SEAT_NAMES[view.to_act]}'s turn, not {SEAT_NAMES[view.seat]}'s.")
    choices.hand_to_act(view)
