"""The cribbage board on which simplified scoring is pegged."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from tutor.ui.charts import SIDES
from tutor.ui.widgets.assets import component

_BOARD = component("board_widget.js", "board.css")


def board_data(scores: Mapping[str, int], previous: Mapping[str, int] | None, target: int) -> dict[str, Any]:
    behind = previous or {}
    sides = [
        {"name": name, "score": score, "previous": behind.get(name, 0), "colour": colour}
        for (name, score), colour in zip(scores.items(), SIDES, strict=False)
    ]
    return {"sides": sides, "target": target}


def cribbage_board(
    scores: Mapping[str, int], previous: Mapping[str, int] | None, target: int, *, key: str = "cribbage-board"
) -> None:
    """Peg two or three sides, keyed by the names to show. The back pegs stand at the previous scores.

    A game longer than 150 goes round a board of 100 holes. A score below zero waits at the start.
    """
    _BOARD(key=key, data=board_data(scores, previous, target))
