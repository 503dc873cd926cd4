"""The lines of a backup. Each model is one table's row, without its profile."""

from __future__ import annotations

import json
from datetime import datetime, timedelta
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from engine.analysis.grades import Mark
from engine.play.position import Phase

BACKUP_FORMAT = 2
MOST_UPLOAD_MB = 25
TITLE = "pinochle-tutor backup"


class _Line(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)


def _refuse(constant: str) -> None:
    raise ValueError(f"{constant} is not JSON")


def _json(text: str) -> str:
    json.loads(text, parse_constant=_refuse)
    return text


def _json_object(text: str) -> str:
    if not _json(text).lstrip().startswith("{"):
        raise ValueError("expected a JSON object")
    return text


def _utc(text: str) -> str:
    if datetime.fromisoformat(text).utcoffset() != timedelta() or text >= "2200":
        raise ValueError("expected a time in UTC")
    return text


class _Card(BaseModel):
    """What fsrs needs of a card that has been reviewed."""

    card_id: int
    state: Literal[2, 3]
    step: Literal[0] | None
    stability: float = Field(gt=0, le=1e6)
    difficulty: float = Field(ge=1, le=10)
    due: Annotated[str, AfterValidator(_utc)]
    last_review: Annotated[str, AfterValidator(_utc)]


def _card(text: str) -> str:
    return _Card.model_validate_json(text).model_dump_json()


Text = Annotated[str, Field(max_length=1000)]
Time = Annotated[int, Field(ge=0, lt=2**33)]
Points = Annotated[float, Field(ge=-1e9, le=1e9)]
Seat = Literal["N", "E", "S", "W"]
JsonObject = Annotated[str, AfterValidator(_json_object)]


class Profile(_Line):
    name: str = Field(max_length=40)


class Document(_Line):
    kind: Text
    name: Text
    body: Annotated[str, AfterValidator(_json)]


class Decision(_Line):
    position: Text
    hand: Text
    move: int = Field(ge=0, le=10**6)
    at: Time
    source: Text
    game: Text
    ten: Literal[1, 10]
    seat: Seat
    phase: Phase
    theme: Text
    mark: Mark
    assisted: bool
    undone: bool
    for_game: bool
    loss: Points
    difference: Points
    stderr: Points
    action: Text
    reference: Text
    best: Text
    against: Text
    policy: Text
    version: Text
    record: JsonObject
    # Format 1 has none of these.
    coach_rule: Text = ""
    principle: Text = ""
    followed: bool | None = None
    behind_veteran: Points | None = None


class Undone(_Line):
    position: Text


class Mistake(_Line):
    position: Text
    due: int = Field(ge=0, lt=2**35)
    card: Annotated[str, AfterValidator(_card)] | None


class Hand(_Line):
    hand: Text
    at: Time
    source: Text
    title: Text
    seat: Seat
    record: JsonObject
    policy: Text = ""  # not in format 1


class Exercise(_Line):
    kind: Text
    id: Text
    at: Time
    correct: bool
    detail: JsonObject


class Lesson(_Line):
    id: Text
    at: Time


# In the order written: a mistake refers to its decision.
TABLES: dict[str, type[BaseModel]] = {
    "documents": Document,
    "lessons": Lesson,
    "exercises": Exercise,
    "hands": Hand,
    "decisions": Decision,
    "undone": Undone,
    "mistakes": Mistake,
}
