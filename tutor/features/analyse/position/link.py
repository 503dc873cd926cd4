"""A link to a position."""

from __future__ import annotations

from typing import Annotated, Any

from pydantic import Field

from engine import VERSION, PinochleError, make_rules
from engine.basics.cards import Seat
from engine.basics.schema import Schema, validate
from engine.record.shape import Record
from tutor.data import links
from tutor.features.analyse.position.draft import Draft
from tutor.features.analyse.position.recorded import BUDGETS, RecordedPosition
from tutor.features.analyse.position.what_if import WhatIf

PARAMETER = "p"
LINK_FORMAT = 3

_DAMAGED = "This link is damaged or cut short. Ask for it again, or for the record file."


class Form(Schema):
    """The page as it was filled in, whether or not that makes a position."""

    rules: dict[str, Any]
    boxes: dict[str, str]
    kept: dict[str, Any]
    is_example: bool
    view: str | None
    controls: dict[str, Annotated[list[str | int | bool], Field(min_length=2, max_length=2)]]

    def draft(self, seat: Seat) -> Draft:
        rules = make_rules(self.rules)
        validate(Record, self.kept, "record", PinochleError)
        if {seat, self.boxes.get("dealer") or seat} - set(rules.seats):
            raise PinochleError(_DAMAGED)
        return Draft(rules, seat, dict(self.boxes), dict(self.kept))


class Link(Schema):
    """One to be sent has a record. The page's own address has the form."""

    record: dict[str, Any] = Field(default_factory=dict)
    form: Form | None = None
    what_if: WhatIf | None = None
    seat: Annotated[str, Field(pattern="^[NESW]$")]
    step: Annotated[int, Field(ge=0)] | None
    policy: Annotated[str, Field(pattern="^(expert|standard|veteran|mixed)$")]
    samples: Annotated[int, Field(ge=100, le=BUDGETS[-1])]
    seed: Annotated[int, Field(ge=0, lt=2**32)]
    version: Annotated[str, Field(pattern=links.VERSION_PATTERN)]

    def position(self) -> RecordedPosition:
        return RecordedPosition.of(
            self.record, self.seat, policy=self.policy, samples=self.samples, seed=self.seed
        )

    @property
    def notice(self) -> str:
        if self.version == VERSION:
            return ""
        return (
            f"This link was made with version {self.version}, and this is {VERSION}. The position is the same, "
            "but the figures are new and may differ from those that the sender saw."
        )

    def payload(self) -> str:
        """In the earliest format that can say it, so that an older release opens it too."""
        earliest = 3 if self.policy not in ("expert", "standard") else 2 if self.form or self.what_if else 1
        payload = links.packed(earliest, self.model_dump(exclude_defaults=True))
        if payload is None:
            raise PinochleError("There is too much text here for a link, so a refresh would lose some of it.")
        return payload


def pack(position: RecordedPosition, step: int, asked: WhatIf | None = None) -> str:
    keys = {"record": position.record, "seat": position.seat, **position.budget}
    return Link(step=step, what_if=asked, version=VERSION, **keys).payload()


def link_to(page_address: str, position: RecordedPosition, step: int, asked: WhatIf | None = None) -> str:
    return links.with_payload(page_address, PARAMETER, pack(position, step, asked))


def unpack(payload: str) -> Link:
    return validate(Link, links.unpacked(payload, LINK_FORMAT, "a position", _DAMAGED), "link", PinochleError)
