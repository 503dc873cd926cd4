"""The table's state as a JSON document, so that a refresh or a restart resumes it."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from pydantic import BaseModel, Field, ValidationError

import engine
from engine import Game, PinochleError, RecordError
from tutor.data.saved import Format, Saved
from tutor.data.store import Store
from tutor.table.game import Comment, HeldMove, TableState
from tutor.table.settings import Bots, Options


class _Hand(BaseModel):
    number: int
    record: dict[str, Any]


class _Saved(BaseModel):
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
    face_up: bool = False
    cards_seen: bool = False
    parked: dict[str, Any] | None
    hands: list[_Hand] = Field(min_length=1)


_KEPT_AS_IS = [key for key in _Saved.model_fields if key not in ("parked", "hands")]


def _encode(table: TableState) -> dict[str, Any]:
    game = table.game
    hands = [
        _Hand(number=number, record=engine.to_record(hand))
        for number, hand in zip(game.numbers, game.hands, strict=True)
    ]
    parked = GAME.to_document(table.parked) if table.parked else None
    kept = {key: getattr(table, key) for key in _KEPT_AS_IS}
    return _Saved(hands=hands, parked=parked, **kept).model_dump(mode="json")


def _decode(document: dict[str, Any]) -> TableState:
    saved = _Saved.model_validate(document)
    if document["format"] == 1:
        in_use = (saved.bots.opponents, saved.bots.partner, saved.options.yardstick)
        saved.options = replace(saved.options, offer_veteran="standard" in in_use)
    hands = tuple(engine.from_record(hand.record) for hand in saved.hands)
    hand = hands[-1]
    if len(hand.hands) < len(hand.rules.seats) or saved.seat not in hand.hands:
        raise RecordError("Some of its cards are missing.")
    if any(not 0 <= comment.move < len(hand.moves) for comment in saved.comments):
        raise RecordError("Some of its moves are missing.")
    game = Game(hands, tuple(each.number for each in saved.hands))
    parked = GAME.from_document(saved.parked) if saved.parked else None
    return TableState(game, parked=parked, **{key: getattr(saved, key) for key in _KEPT_AS_IS})


GAME: Format[TableState] = Format("sitting", 2, _encode, _decode)


def saved_yardstick(store: Store) -> str:
    """The one chosen at the table, or a new profile's."""
    table = Saved(store, GAME).load()
    return (table.options if table else Options()).yardstick


def game_in_words(store: Store) -> str:
    """Such as "Partnership, hand 3", or nothing. No hand is replayed, so it does not wait for the kernel."""
    try:
        saved = _Saved.model_validate(store.load(GAME.kind))
    except ValidationError:
        return ""
    return f"{saved.title}, hand {len(saved.hands)}"


def without_hand_in_play(document: object) -> object:
    """The game as it stood at its last score, since a hand in play has hidden cards. None before any score."""
    try:
        table = GAME.from_document(document)
    except PinochleError:  # nobody can be playing it
        return document
    table = table.parked or table
    if not table.hand.result:
        hands, numbers = table.game.hands[:-1], table.game.numbers[:-1]
        if not hands:
            return None
        table = TableState(Game(hands, numbers), table.title, table.bots, table.options, meld_seen=True)
    return GAME.to_document(table)
