"""Which cards a date gives."""

from __future__ import annotations

import hashlib
import json
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

from engine import PinochleError, Rules
from engine.basics.cards import Seat
from engine.play.dealer import DEAL_NUMBERS
from engine.rules.house_rules import rules_keys

DEALS = 4
SEAT: Seat = "S"

_EARLIEST_CLOCK = timedelta(hours=14)  # ahead of UTC


@dataclass(frozen=True)
class Day:
    date: date
    rules: Rules

    @property
    def numbers(self) -> tuple[int, ...]:
        """They depend on the date and the game alone, and never change: links rely on it. The deal moves left."""
        seats, numbers = len(self.rules.seats), []
        for place in range(DEALS):
            digest = hashlib.sha256(f"today:{self.date}:{self.rules.base}:{place}".encode()).digest()
            numbers.append(int.from_bytes(digest[:8]) % (DEAL_NUMBERS // seats) * seats + place % seats)
        return tuple(numbers)

    @property
    def cards_key(self) -> str:
        """Shared by the days that have the same cards."""
        return f"{self.date} {self.rules.base}"

    @property
    def key(self) -> str:
        rules = json.dumps(rules_keys(self.rules), sort_keys=True)
        return f"{self.cards_key} {hashlib.sha256(rules.encode()).hexdigest()[:8]}"

    @property
    def written(self) -> str:
        return f"{self.date.day} {self.date:%B %Y}"


def read_date(text: str) -> date:
    """Any date that has begun somewhere on Earth."""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise PinochleError("That is not a date. Write one as year, month and day: 2026-03-01.") from None
    if day > (datetime.now(UTC) + _EARLIEST_CLOCK).date():
        raise PinochleError(f"The deals of {day} are not out yet.")
    return day
