"""Checks the shape of whatever comes from a file or a request, and words what is wrong."""

from __future__ import annotations

import difflib
import json
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from engine.errors import PinochleError


class Schema(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True, defer_build=True)


S = TypeVar("S", bound=Schema)


def quoted(value: object) -> str:
    """A value as the user wrote it, short and on one line."""
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= 40 else text[:37] + "..."


def unknown(kind: str, name: object, known: Iterable[str]) -> str:
    """Say that a name is not one of the known ones, and offer the nearest."""
    known = list(known)
    nearest = difflib.get_close_matches(str(name)[:60].lower(), known, n=1, cutoff=0.4)
    advice = f'Did you mean "{nearest[0]}"?' if nearest else f"Choose from: {', '.join(known)}."
    return f"Unknown {kind} {quoted(name)}. {advice}"


def validate(schema: type[S], data: object, what: str, error: type[PinochleError]) -> S:
    if not isinstance(data, Mapping):
        raise error(f"Expected the {what} as keys with values, not {quoted(data)}.")
    for key in data:
        if key not in schema.model_fields:
            raise error(unknown(f"{what} key", key, schema.model_fields))
    try:
        return schema.model_validate(dict(data))
    except ValidationError as failure:
        first = failure.errors()[0]
        where = ".".join(map(str, first["loc"]))
        if first["type"] == "missing":
            raise error(f'"{where}" is missing from the {what}.') from None
        wanted = first["msg"].replace("Input should", "it should")
        raise error(f'"{where}" in the {what} cannot be {quoted(first["input"])}: {wanted}.') from None


def read_json(text: str, what: str, error: type[PinochleError]) -> Any:
    try:
        return json.loads(text.lstrip("\ufeff"))
    except json.JSONDecodeError as failure:
        place = f"line {failure.lineno}, column {failure.colno}"
        raise error(f"The {what} is not valid JSON at {place}: {failure.msg}.") from None
    except (RecursionError, ValueError):
        raise error(f"The {what} is nested too deeply or holds a number that is too long.") from None
