"""What to review, and the latest hands reviewed, which are saved so that a refresh finds them again."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import engine
from engine import PinochleError, State
from engine.analysis.grades import YARDSTICKS
from engine.basics.cards import Seat
from engine.strategies.policy import MIXED, make_policy
from engine.text.files import MAX_BYTES, decode
from tutor.data.record_files import is_record, read_record
from tutor.data.saved import Format, Saved
from tutor.data.store import Store

MOST_KEPT = 10

# The records of each review by its key, oldest first.
RECENT = Format[dict[str, Any]](
    "recent reviews", 1, lambda reviews: {"reviews": reviews}, lambda document: dict(document["reviews"])
)


@dataclass(frozen=True)
class ReviewRequest:
    """One hand, or the hands of a game in order, and whose decisions to grade against whom."""

    hands: tuple[State, ...]
    seat: Seat
    against: str
    seated: str = ""  # the policy of those who sat at the table, for a hand from Play
    company: str = MIXED  # the user's answer to "Who do you play with?", for any other

    @classmethod
    def of(
        cls, hands: Sequence[State], seat: Seat = "S", against: str = "veteran", seated: str = ""
    ) -> ReviewRequest:
        """If the record does not have that seat's cards, the first seat whose cards it has."""
        seats = cls(tuple(hands), seat, against).seats
        if not seats:
            raise PinochleError("This record has nobody's cards, so there is nothing to grade.")
        return cls(
            tuple(hands),
            seat if seat in seats else seats[0],
            against if against in YARDSTICKS else "veteran",
            seated and str(make_policy(seated)),
        )

    @property
    def policy(self) -> str:
        return self.seated or self.company

    @property
    def seats(self) -> list[Seat]:
        """Those that could be reviewed."""
        return [seat for seat in self.hands[0].rules.seats if all(seat in hand.hands for hand in self.hands)]

    @property
    def records(self) -> list[dict[str, Any]]:
        return [engine.to_record(hand) for hand in self.hands]

    @cached_property
    def key(self) -> str:
        return hashlib.sha256(json.dumps(self.records).encode()).hexdigest()[:12]


def read_hand(record: str | bytes) -> State:
    """From a file or the clipboard."""
    if len(record) > MAX_BYTES:
        raise PinochleError(f"That is too long for a hand's record: the most is {MAX_BYTES:,} bytes.")
    text = decode(record) if isinstance(record, bytes) else record
    if not text.strip():
        raise PinochleError("There is no record to read: it is empty.")
    if not (is_record(text) or text.lstrip().startswith("{")):
        raise PinochleError(
            "That is not a hand's record, which starts with a curly bracket. "
            "Cards and links go under One hand."
        )
    return engine.from_record(read_record(text))


def save_hands(store: Store, request: ReviewRequest) -> None:
    saved = Saved(store, RECENT)
    while True:  # again if another tab saved first
        others = [each for each in (saved.load() or {}).items() if each[0] != request.key]
        if saved.save(dict([*others, (request.key, request.records)][-MOST_KEPT:])):
            return


def load_hands(store: Store, key: str) -> list[State]:
    records = (Saved(store, RECENT).load() or {}).get(key)
    if not records or not isinstance(records, list):
        raise PinochleError(
            f"That hand is not among the last {MOST_KEPT} that this profile reviewed. Open it again."
        )
    return [engine.from_record(record) for record in records]
