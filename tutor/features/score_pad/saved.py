"""The pad as a document in the store. Only what was entered is kept, never a score."""

from __future__ import annotations

from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from engine import PinochleError, make_rules
from engine.rules.house_rules import rules_keys
from tutor.features.score_pad.entry import Entry
from tutor.features.score_pad.pad import Pad

PAD_FORMAT = 1


class UnreadablePadError(Exception):
    """The saved pad is damaged, or from a newer release."""


class _Document(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: int
    rules: dict[str, Any]
    names: dict[str, str]
    hands: tuple[Entry, ...]
    draft: Entry


def to_document(pad: Pad) -> dict[str, Any]:
    document = _Document(
        format=PAD_FORMAT,
        rules=rules_keys(pad.rules),
        names=dict(pad.names),
        hands=pad.hands,
        draft=pad.draft,
    )
    return document.model_dump(mode="json")


def from_document(body: Any) -> Pad:
    if isinstance(body, dict) and isinstance(body.get("format"), int) and body["format"] > PAD_FORMAT:
        raise UnreadablePadError("The saved score pad is from a newer release. Upgrade to open it.")
    try:
        document = _Document.model_validate(body)
        pad = Pad(make_rules(document.rules), document.names, document.hands, document.draft)
        for entry in (*pad.hands, pad.draft):
            if not {entry.side, *entry.melds, *entry.trick_points} <= {None, *pad.rules.sides}:
                raise PinochleError("A hand names a side that is not in the game.")
        _ = pad.lines  # scoring the hands checks them
    except (ValidationError, PinochleError) as failure:
        raise UnreadablePadError("The saved score pad is damaged and cannot be read.") from failure
    return pad
