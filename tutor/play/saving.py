"""A sitting as a JSON document, so that a refresh or a restart resumes it."""

from __future__ import annotations

from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError

import engine
from engine import Game, RecordError
from tutor.play.sitting import Bots, Comment, Pace, Sitting


class _Hand(BaseModel):
    number: int
    record: dict[str, Any]


class _Saved(BaseModel):
    format: Literal[1]
    title: str
    bots: Bots
    pace: Pace
    hide_count: bool
    position: int
    meld_seen: bool
    comments: tuple[Comment, ...]
    hands: list[_Hand] = Field(min_length=1)


_KEPT_AS_IS = ("title", "bots", "pace", "hide_count", "position", "meld_seen", "comments")


def to_document(sitting: Sitting) -> dict[str, Any]:
    game = sitting.game
    hands = [
        _Hand(number=number, record=engine.to_record(hand))
        for number, hand in zip(game.numbers, game.hands, strict=True)
    ]
    return _Saved(format=1, hands=hands, **{key: getattr(sitting, key) for key in _KEPT_AS_IS}).model_dump(
        mode="json"
    )


def from_document(document: object) -> Sitting:
    try:
        saved = _Saved.model_validate(document)
    except ValidationError as error:
        raise RecordError("It is damaged, or comes from a newer release.") from error
    hands = tuple(engine.from_record(hand.record) for hand in saved.hands)
    if len(hands[-1].hands) < len(hands[-1].rules.seats):
        raise RecordError("Some of its cards are missing.")
    game = Game(hands, tuple(hand.number for hand in saved.hands))
    return Sitting(game, **{key: getattr(saved, key) for key in _KEPT_AS_IS})
