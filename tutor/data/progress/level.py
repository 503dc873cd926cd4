"""A learner's level, from the decisions that they made unaided at the table."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import islice

from engine import PinochleError, from_record
from engine.play import referee
from tutor.data.progress.beside_veteran import measure
from tutor.data.progress.keys import moment
from tutor.data.progress.level_scale import PARTS, Hand, Level, choices_in, level_of
from tutor.data.store import Store

RECENT_HANDS = 40

_MOST_IN_A_HAND = 40  # decisions, in the longest game
_HANDS_CHARTED, _MOST_DOTS = 400, 40
_FIRST_RELEASES_TABLE = "standard"  # it did not keep who was seated, and these were the default

# A move that was taken back was still made unaided. Without those, undoing each error would raise the level.
# Practice picks its positions for being hard, and late in a game the values are not points.
_COUNTS = "profile = ? AND source = 'play' AND NOT assisted AND NOT for_game"
_LATEST = f"FROM decisions WHERE {_COUNTS} ORDER BY at DESC LIMIT ?"


@dataclass(frozen=True)
class Step:
    """The level as it stood after one hand."""

    hands: int  # how many had been counted
    at: datetime
    level: Level


@dataclass(frozen=True)
class Levels:
    overall: Level | None
    parts: dict[str, Level | None]
    history: list[Step]  # oldest first; the last is the level now
    before: Level | None  # over the hands before the recent ones, or over the first half of a few
    since: Level | None  # over the hands after those


def current_level(store: Store) -> Level | None:
    """Quick: nothing is simulated. None until a few hands have been played."""
    return level_of(hand for _, hand in _latest_hands(store, RECENT_HANDS))


def level_in_words(store: Store) -> str:
    """Such as "Level 62, between Standard and Veteran". Empty until there is one."""
    level = current_level(store)
    return f"Level {level.value}, {level.in_words}" if level else ""


def levels(store: Store) -> Levels:
    dated = _latest_hands(store, _HANDS_CHARTED)
    hands = [hand for _, hand in dated]
    recent, half = hands[-RECENT_HANDS:], min(len(hands) // 2, RECENT_HANDS)
    ends = reversed(range(len(hands), 0, -(len(hands) // _MOST_DOTS + 1)))
    history = [
        Step(end, moment(dated[end - 1][0]), level)
        for end in ends
        if (level := level_of(hands[max(end - RECENT_HANDS, 0) : end]))
    ]
    before, since = level_of(hands[-2 * half : -half]), level_of(hands[-half:])
    return Levels(level_of(recent), {part: level_of(recent, part) for part in PARTS}, history, before, since)


def _latest_hands(store: Store, how_many: int) -> list[tuple[int, Hand]]:
    """Oldest first, each with the time of its last decision. A hand waits until all of it has been measured."""
    query = f"SELECT hand, game, at, phase, behind_veteran * 10 / ten {_LATEST}"
    hands: dict[tuple[str, str], tuple[int, list[tuple[str, float]]]] = {}
    for hand, game, at, phase, behind in store.select(query, how_many * _MOST_IN_A_HAND):
        hands.setdefault((hand, game), (at, []))[1].append((phase, behind))
    measured = (
        (at, choices_in(game, decisions))
        for (_, game), (at, decisions) in hands.items()
        if all(behind is not None for _, behind in decisions)
    )
    return list(islice(measured, how_many))[::-1]


def unmeasured(store: Store) -> list[str]:
    """The positions in the recent hands that an earlier release graded, and never set beside Veteran."""
    rows = store.select(f"SELECT hand, position, behind_veteran {_LATEST}", RECENT_HANDS * _MOST_IN_A_HAND)
    recent = list(dict.fromkeys(hand for hand, _, _ in rows))[:RECENT_HANDS]
    return [position for hand, position, behind in rows if behind is None and hand in recent]


def measuring(store: Store, positions: list[str]) -> Iterator[int]:
    """Measures each and saves it, leaving its grade as it is. Gives how many are done after each."""
    for done, position in enumerate(positions, 1):
        where = "WHERE profile = ?1 AND position = ?2"
        for record, seat, action in store.select(
            f"SELECT record, seat, action FROM decisions {where}", position
        ):
            try:
                view = from_record(record).view(seat)
                move = referee.checked(view, int(action) if action.isdecimal() else action)
                behind = measure(view, move, _FIRST_RELEASES_TABLE)
            except PinochleError:
                continue  # its hand stays out of the level
            store.execute(f"UPDATE decisions SET behind_veteran = ?3 {where}", position, behind)
        yield done
