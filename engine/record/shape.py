"""The keys of a record and the types of their values."""

from __future__ import annotations

from typing import Annotated, Any

from pydantic import Field

from engine.basics.schema import Schema

RECORD_FORMAT = 1
UNSEEN = "??"  # a stock card that the record's author did not see

Score = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]


class Contract(Schema):
    seat: str
    bid: Annotated[int, Field(ge=1)]


class Record(Schema):
    format: int = RECORD_FORMAT
    rules: Any = "partnership"
    dealer: str | None = None
    scores: dict[str, Score] = Field(default_factory=dict)
    target: Annotated[Score, Field(ge=1)] | None = None
    deals_played: Annotated[int, Field(ge=0)] = 0
    hands: dict[str, str] = Field(default_factory=dict)
    holding: dict[str, str] = Field(default_factory=dict)
    known: dict[str, str] = Field(default_factory=dict)
    auction: list[Any] = Field(default_factory=list)
    contract: Contract | None = None
    widow: str | None = None
    trump: str | None = None
    passed: str | None = None
    passed_unseen: bool = False
    returned: str | None = None
    buried: str | None = None
    shown: dict[str, str] | None = None
    moon: bool = False
    thrown_in: bool = False
    played_on: bool = False
    turned: str | None = None
    stock: str | None = None
    melds: list[str] = Field(default_factory=list)
    play: str = ""
    declared_out: bool = False
    redeal: bool = False
