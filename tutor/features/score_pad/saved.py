"""The pad as a document in the store. Only what was entered is kept, never a score."""

from __future__ import annotations

from typing import Any

from pydantic import BaseModel, ConfigDict

from engine import PinochleError, make_rules
from engine.rules.house_rules import rules_keys
from tutor.data.saved import Format
from tutor.features.score_pad.entry import Entry
from tutor.features.score_pad.pad import Pad


class _Document(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: int
    rules: dict[str, Any]
    names: dict[str, str]
    hands: tuple[Entry, ...]
    draft: Entry


def _encode(pad: Pad) -> dict[str, Any]:
    return {
        "rules": rules_keys(pad.rules),
        "names": dict(pad.names),
        "hands": [entry.model_dump(mode="json") for entry in pad.hands],
        "draft": pad.draft.model_dump(mode="json"),
    }


def _decode(body: dict[str, Any]) -> Pad:
    document = _Document.model_validate(body)
    pad = Pad(make_rules(document.rules), document.names, document.hands, document.draft)
    for entry in (*pad.hands, pad.draft):
        if not {entry.side, *entry.melds, *entry.trick_points} <= {None, *pad.rules.sides}:
            raise PinochleError("A hand names a side that is not in the game.")
    _ = pad.lines  # scoring the hands checks them
    return pad


PAD = Format("score pad", 1, _encode, _decode)
