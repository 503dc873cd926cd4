"""A card that broke the duties in play, told in a player's words."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from engine.basics.cards import SEAT_NAMES, SUIT_NAMES, Card, Cards, Seat, label
from engine.errors import RecordError
from engine.play.choices import playable
from engine.play.position import Position
from engine.rules.tricks import best_led


@dataclass(frozen=True)
class Renege:
    before: Position  # as the card was about to be played
    card: Card
    held: Cards  # the player's whole hand, or as much of it as the record shows
    revealed: tuple[int, Card] | None = None  # the later trick and card that gave an unknown hand away

    @property
    def seat(self) -> Seat:
        assert self.before.to_act
        return self.before.to_act

    @property
    def trick(self) -> int:
        return len(self.before.tricks) + 1

    @property
    def rule(self) -> str:
        return playable(self.before, self.held).reason

    @property
    def offence(self) -> str:
        """What the player did, and the card that shows it to be wrong."""
        before, card = self.before, label(self.card)
        due, led = playable(before, self.held).cards[0], (before.trick.cards or (self.card,))[0][1]
        if not before.trick.cards:
            deed = "did not lead a trump"
        elif due[1] == self.card[1]:
            to_beat = best_led(before.trick.cards) if due[1] == led else before.trick.winning_card
            deed = f"did not beat the {label(to_beat)}"
        else:
            deed = f"showed out of {SUIT_NAMES[led]}" if due[1] == led else "did not trump"
        if self.revealed:
            proof = f"played the {label(self.revealed[1])} at trick {self.revealed[0]}"
        else:
            proof = f"{'held' if self.seat in before.hands else 'was seen or said to hold'} the {label(due)}"
        return f"{SEAT_NAMES[self.seat]} {deed} at trick {self.trick}, playing the {card}, but {proof}."


class RenegeError(RecordError):
    def __init__(self, renege: Renege) -> None:
        super().__init__(
            f"Trick {renege.trick}, by {SEAT_NAMES[renege.seat]}: {renege.offence} {renege.rule}"
        )
        self.renege = renege

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.renege,)
