"""What the cribbage board shows."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

SIDE_COLOURS = ("#d1564a", "#3f86c9", "#2f9463")  # red, blue and green, for pegs and for lines on a chart


def board_data(scores: Mapping[str, int], previous: Mapping[str, int] | None, target: int) -> dict[str, Any]:
    behind = previous or {}
    sides = [
        {"name": name, "score": score, "previous": behind.get(name, 0), "colour": colour}
        for (name, score), colour in zip(scores.items(), SIDE_COLOURS, strict=False)
    ]
    return {"sides": sides, "target": target}
