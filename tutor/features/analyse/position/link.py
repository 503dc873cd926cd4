"""A link's payload: a format number, a dot, and compressed JSON in URL-safe base64."""

from __future__ import annotations

import base64
import json
import re
import zlib
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from engine import VERSION, PinochleError
from engine.basics.schema import Schema, read_json, validate
from tutor.features.analyse.position.recorded import BUDGETS, RecordedPosition

PARAMETER = "p"
LINK_FORMAT = 1
LONGEST_LINK, MOST_UNPACKED = 4000, 16_000  # characters, and bytes

_DAMAGED = "This link is damaged or cut short. Ask for it again, or for the record file."


class _Payload(Schema):
    record: dict[str, Any]
    seat: Literal["N", "E", "S", "W"]
    step: Annotated[int, Field(ge=0)]
    policy: Literal["expert", "standard"]
    samples: Annotated[int, Field(ge=100, le=BUDGETS[-1])]
    seed: Annotated[int, Field(ge=0, lt=2**32)]
    version: Annotated[str, Field(pattern=r"^[0-9A-Za-z.+]{1,24}$")]


class Opened(NamedTuple):
    position: RecordedPosition
    step: int
    version: str

    @property
    def notice(self) -> str:
        if self.version == VERSION:
            return ""
        return (
            f"This link was made with version {self.version}, and this is {VERSION}. The position is the same, "
            "but the figures are new and may differ from those that the sender saw."
        )


def pack(position: RecordedPosition, step: int) -> str:
    body = {
        "record": position.record,
        "seat": position.seat,
        "step": step,
        **position.budget,
        "version": VERSION,
    }
    data = zlib.compress(json.dumps(body, separators=(",", ":")).encode(), 9)
    return f"{LINK_FORMAT}.{base64.urlsafe_b64encode(data).decode().rstrip('=')}"


def link_to(page_address: str, position: RecordedPosition, step: int) -> str:
    """Whatever else the sender's address held is left behind."""
    return f"{re.split('[?#]', page_address)[0]}?{PARAMETER}={pack(position, step)}"


def unpack(payload: str) -> Opened:
    if len(payload) > LONGEST_LINK:
        raise PinochleError("This link is too long to be a position.")
    # A chat program may take the sentence's last mark into the link.
    found = re.fullmatch(r"([0-9]{1,4})\.([A-Za-z0-9_-]+)[.,;:!?)=\s]*", payload)
    if not found:
        raise PinochleError(_DAMAGED)
    if int(found[1]) != LINK_FORMAT:
        raise PinochleError(f"This link is in format {found[1]}; this release reads format {LINK_FORMAT}.")
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(base64.urlsafe_b64decode(found[2] + "=="), MOST_UNPACKED).decode()
    except (ValueError, zlib.error):
        raise PinochleError(_DAMAGED) from None
    if not unpacker.eof:
        raise PinochleError(
            "This link holds too much to be a position." if unpacker.unconsumed_tail else _DAMAGED
        )
    body = validate(_Payload, read_json(text, "link", PinochleError), "link", PinochleError)
    position = RecordedPosition.of(
        body.record, body.seat, policy=body.policy, samples=body.samples, seed=body.seed
    )
    return Opened(position, min(body.step, len(position.line) - 1), body.version)
