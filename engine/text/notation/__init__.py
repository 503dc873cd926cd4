"""Read cards as people write them. Doubtful text is refused, never guessed at.

Nothing here knows the pack: the caller checks how many cards and copies there are.
"""

from engine.text.notation.play import read_play
from engine.text.notation.reading import MAX_LENGTH, cards_in, dotted_form, read_card, read_cards, read_suit
from engine.text.notation.titles import is_title

__all__ = [
    "MAX_LENGTH",
    "cards_in",
    "dotted_form",
    "is_title",
    "read_card",
    "read_cards",
    "read_play",
    "read_suit",
]
