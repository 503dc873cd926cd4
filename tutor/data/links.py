"""A link's payload: a format number, a dot, and compressed JSON in URL-safe base64."""

from __future__ import annotations

import base64
import json
import re
import zlib
from typing import Any

from engine import PinochleError
from engine.basics.schema import read_json

LONGEST_LINK, MOST_UNPACKED = 4000, 16_000  # characters, and bytes
VERSION_PATTERN = r"^[0-9A-Za-z.+]{1,24}$"


def packed(format: int, content: dict[str, Any]) -> str | None:
    """None if it is too much for a link."""
    text = json.dumps(content, separators=(",", ":"))
    payload = f"{format}.{base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip('=')}"
    return payload if len(text) < MOST_UNPACKED and len(payload) <= LONGEST_LINK else None


def unpacked(payload: str, latest: int, what: str, damaged: str) -> Any:
    """`what` a link should be, and the message for a `damaged` one, go into the errors."""
    if len(payload) > LONGEST_LINK:
        raise PinochleError(f"This link is too long to be {what}.")
    # A chat program may take the sentence's last mark into the link.
    found = re.fullmatch(r"([0-9]{1,4})\.([A-Za-z0-9_-]+)[.,;:!?)=\s]*", payload)
    if not found:
        raise PinochleError(damaged)
    if not 1 <= int(found[1]) <= latest:
        raise PinochleError(f"This link is in format {found[1]}; this release reads up to format {latest}.")
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(base64.urlsafe_b64decode(found[2] + "=="), MOST_UNPACKED).decode()
    except (ValueError, zlib.error):
        raise PinochleError(damaged) from None
    if not unpacker.eof:
        raise PinochleError(
            f"This link holds too much to be {what}." if unpacker.unconsumed_tail else damaged
        )
    return read_json(text, "link", PinochleError)


def with_payload(page_address: str, parameter: str, payload: str) -> str:
    """Whatever else the sender's address held is left behind."""
    return f"{re.split('[?#]', page_address)[0]}?{parameter}={payload}"
