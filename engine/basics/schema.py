"""Checks the shape of whatever comes from a file or a request, and words what is wrong."""

from __future__ import annotations

import difflib
import json
import math
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from engine.errors import PinochleError

DEEPEST = 32  # levels of JSON; far short of what would overflow the stack when it is written back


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
    def once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        for key, times in Counter(key for key, _ in pairs).items():
            if times > 1:
                raise error(f"The {what} gives {quoted(key)} more than once.")
        return dict(pairs)

    def finite(written: str) -> float:
        if not math.isfinite(number := float(written)):
            raise error(f"The {what} holds {written[:40]}, which is not a number that can be used.")
        return number

    too_deep = error(f"The {what} is nested more than {DEEPEST} levels deep.")
    try:
        value = json.loads(
            text.lstrip("\ufeff"), object_pairs_hook=once_each, parse_float=finite, parse_constant=finite
        )
    except json.JSONDecodeError as failure:
        place = f"line {failure.lineno}, column {failure.colno}"
        raise error(f"The {what} is not valid JSON at {place}: {failure.msg}.") from None
    except PinochleError:
        raise
    except RecursionError:
        raise too_deep from None
    except ValueError:
        raise error(f"The {what} holds a number that is too long.") from None
    if _is_deeper(value, DEEPEST):
        raise too_deep
    return value


def _is_deeper(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inside = value.values() if isinstance(value, dict) else value
    return not levels or any(_is_deeper(each, levels - 1) for each in inside)
