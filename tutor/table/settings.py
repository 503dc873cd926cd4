"""What the person has chosen about the table and the coach."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from engine import Rules
from engine.basics.cards import Seat

Bot: TypeAlias = Literal["random", "standard", "expert"]
Adviser: TypeAlias = Literal["standard", "expert"]
Mode: TypeAlias = Literal["warn", "comment", "silent"]
Pace: TypeAlias = Literal["slow", "steady", "brisk", "instant"]


@dataclass(frozen=True)
class Bots:
    opponents: Bot = "standard"
    partner: Bot = "standard"

    def in_seat(self, seat: Seat, human: Seat, rules: Rules) -> Bot:
        return self.partner if seat == rules.partner_of(human) else self.opponents


@dataclass(frozen=True)
class Options:
    """These outlast a game, and may be changed in the middle of one."""

    mode: Mode = "comment"
    hints: Adviser = "standard"
    yardstick: Adviser = "standard"
    pace: Pace = "steady"
    hide_count: bool = False
