"""The cribbage board on which simplified scoring is pegged."""

from __future__ import annotations

from collections.abc import Mapping

from tutor.table.board import board_data
from tutor.ui.widgets.assets import component

_BOARD = component("board_widget.js", "board.css")


def cribbage_board(
    scores: Mapping[str, int], previous: Mapping[str, int] | None, target: int, *, key: str = "cribbage-board"
) -> None:
    """Peg two or three sides, keyed by the names to show. The back pegs stand at the previous scores.

    A game longer than 150 goes round a board of 100 holes. A score below zero waits at the start.
    """
    _BOARD(key=key, data=board_data(scores, previous, target))
