"""A link's payload: a format number, a dot, and compressed JSON in URL-safe base64."""

from __future__ import annotations

import base64
import json
import re
import zlib
from typing import Annotated, Any

from pydantic import Field

from engine import VERSION, PinochleError, make_rules
from engine.basics.cards import Seat
from engine.basics.schema import Schema, read_json, validate
from engine.record.shape import Record
from tutor.features.analyse.position.draft import Draft
from tutor.features.analyse.position.recorded import BUDGETS, RecordedPosition
from tutor.features.analyse.position.what_if import WhatIf

PARAMETER = "p"
LINK_FORMAT = 3
LONGEST_LINK, MOST_UNPACKED = 4000, 16_000  # characters, and bytes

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
    version: Annotated[str, Field(pattern=r"^[0-9A-Za-z.+]{1,24}$")]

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
        text = json.dumps(self.model_dump(exclude_defaults=True), separators=(",", ":"))
        data = base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")
        earliest = 3 if self.policy not in ("expert", "standard") else 2 if self.form or self.what_if else 1
        payload = f"{earliest}.{data}"
        if len(text) >= MOST_UNPACKED or len(payload) > LONGEST_LINK:
            raise PinochleError("There is too much text here for a link, so a refresh would lose some of it.")
        return payload


def pack(position: RecordedPosition, step: int, asked: WhatIf | None = None) -> str:
    keys = {"record": position.record, "seat": position.seat, **position.budget}
    return Link(step=step, what_if=asked, version=VERSION, **keys).payload()


def link_to(page_address: str, position: RecordedPosition, step: int, asked: WhatIf | None = None) -> str:
    """Whatever else the sender's address held is left behind."""
    return f"{re.split('[?#]', page_address)[0]}?{PARAMETER}={pack(position, step, asked)}"


def unpack(payload: str) -> Link:
    if len(payload) > LONGEST_LINK:
        raise PinochleError("This link is too long to be a position.")
    # A chat program may take the sentence's last mark into the link.
    found = re.fullmatch(r"([0-9]{1,4})\.([A-Za-z0-9_-]+)[.,;:!?)=\s]*", payload)
    if not found:
        raise PinochleError(_DAMAGED)
    if not 1 <= int(found[1]) <= LINK_FORMAT:
        raise PinochleError(
            f"This link is in format {found[1]}; this release reads up to format {LINK_FORMAT}."
        )
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(base64.urlsafe_b64decode(found[2] + "=="), MOST_UNPACKED).decode()
    except (ValueError, zlib.error):
        raise PinochleError(_DAMAGED) from None
    if not unpacker.eof:
        raise PinochleError(
            "This link holds too much to be a position." if unpacker.unconsumed_tail else _DAMAGED
        )
    return validate(Link, read_json(text, "link", PinochleError), "link", PinochleError)
