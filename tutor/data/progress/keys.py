"""The names under which hands and decisions are stored, and the time as it is stored."""

from __future__ import annotations

import hashlib
import json
from datetime import UTC, datetime

from engine import Cards, View, to_record

DAY = 24 * 3600


def position_key(view: View) -> str:
    return _digest([view.seat, to_record(view)])


def hand_key(view: View) -> str:
    """The same at every move of one deal, from one seat."""
    # A remembered hand has no deal, only the cards with which play began.
    cards = view.dealt.get(view.seat) or Cards([*view.hands.get(view.seat, ()), *view.played_by(view.seat)])
    return _digest([view.seat, view.rules.base, view.dealer, str(cards)])


def seconds(when: datetime | None = None) -> int:
    return int((when or datetime.now(UTC)).timestamp())


def moment(stored: int) -> datetime:
    return datetime.fromtimestamp(stored, UTC)


def _digest(facts: object) -> str:
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:20]
