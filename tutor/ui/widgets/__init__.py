"""The drawn parts of the app: cards, melds, the card picker, the cribbage board and the table."""

from tutor.ui.widgets.board import cribbage_board
from tutor.ui.widgets.picker import card_picker
from tutor.ui.widgets.rows import card_row, meld_display

__all__ = ["card_picker", "card_row", "cribbage_board", "meld_display"]
