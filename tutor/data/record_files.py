"""Tells a record from a rules file or a file of hands, however it was saved or pasted."""

from __future__ import annotations

import re
from typing import Any

from engine import RecordError
from engine.basics.schema import read_json

# What word processors and chat programs do to text that is passed around.
_PLAIN = str.maketrans(
    {"“": '"', "”": '"', "„": '"', "\u00a0": " ", "\u202f": " ", "\u200b": "", "\ufeff": ""}
)
_RECORD_START = re.compile(r"^\s*\{\s*(?:[\"'“”„]|\}|$)", re.MULTILINE)
_RULES_LINE = re.compile(
    r"^[ \t]*(?:[A-Za-z_.]+[ \t]*=[ \t]*(?:[\"'“‘\d\[{]|true|false)|\[meld_values\])", re.I | re.M
)


def is_record(text: str) -> bool:
    return bool(_RECORD_START.search(text[:2000]))


def is_rules(text: str) -> bool:
    return bool(_RULES_LINE.search(text[:2000]))


def read_record(text: str) -> dict[str, Any]:
    """Skips a title or a code fence around the JSON. Lines keep their numbers, for the error message."""
    text = text.translate(_PLAIN)
    start = found.start() if (found := _RECORD_START.search(text)) else 0
    body = re.sub(r"```\s*\Z", "", text[start:])
    record = read_json("\n" * text.count("\n", 0, start) + body, "record", RecordError)
    if not isinstance(record, dict):
        raise RecordError("A record is one JSON object, in curly brackets.")
    return record
