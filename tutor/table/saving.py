"""A sitting as a JSON document, so that a refresh or a restart resumes it."""

from __future__ import annotations

from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError

import engine
from engine import Game, PinochleError, RecordError
from tutor.table.game import Comment, HeldMove, Sitting
from tutor.table.settings import Bots, Options

KIND = "sitting"


class _Hand(BaseModel):
    number: int
    record: dict[str, Any]


class _Saved(BaseModel):
    format: Literal[1]
    title: str
    bots: Bots
    options: Options
    seat: str
    position: int
    meld_seen: bool
    comments: tuple[Comment, ...]
    hint_step: int
    held: HeldMove | None
    replayed: bool
    helped_until: int
    first_move: int
    parked: dict[str, Any] | None
    hands: list[_Hand] = Field(min_length=1)


_KEPT_AS_IS = [key for key in _Saved.model_fields if key not in ("format", "parked", "hands")]


def to_document(sitting: Sitting) -> dict[str, Any]:
    game = sitting.game
    hands = [
        _Hand(number=number, record=engine.to_record(hand))
        for number, hand in zip(game.numbers, game.hands, strict=True)
    ]
    parked = to_document(sitting.parked) if sitting.parked else None
    kept = {key: getattr(sitting, key) for key in _KEPT_AS_IS}
    return _Saved(format=1, hands=hands, parked=parked, **kept).model_dump(mode="json")


def from_document(document: object) -> Sitting:
    try:
        saved = _Saved.model_validate(document)
    except ValidationError as error:
        raise RecordError("It is damaged, or comes from a newer release.") from error
    hands = tuple(engine.from_record(hand.record) for hand in saved.hands)
    hand = hands[-1]
    if len(hand.hands) < len(hand.rules.seats) or saved.seat not in hand.hands:
        raise RecordError("Some of its cards are missing.")
    if any(not 0 <= comment.move < len(hand.moves) for comment in saved.comments):
        raise RecordError("Some of its moves are missing.")
    game = Game(hands, tuple(each.number for each in saved.hands))
    parked = from_document(saved.parked) if saved.parked else None
    return Sitting(game, parked=parked, **{key: getattr(saved, key) for key in _KEPT_AS_IS})


def without_hand_in_play(document: object) -> object:
    """The game as it stood at its last score, since a hand in play has hidden cards. None before any score."""
    try:
        sitting = from_document(document)
    except PinochleError:  # nobody can be playing it
        return document
    sitting = sitting.parked or sitting
    if not sitting.hand.result:
        hands, numbers = sitting.game.hands[:-1], sitting.game.numbers[:-1]
        if not hands:
            return None
        sitting = Sitting(Game(hands, numbers), sitting.title, sitting.bots, sitting.options, meld_seen=True)
    return to_document(sitting)
