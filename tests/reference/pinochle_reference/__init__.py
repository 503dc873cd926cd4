"""A plain, slow implementation of the rules and of Standard, to check the compiled kernel against.

It shares no code with the engine and must not import it: agreement proves something only while
the two are independent.

Cards are strings ("AS", "TH", "9D"), hands are lists of cards, and seats are indexes clockwise.
`rules` is a plain dict whose figures are already in the rules' own scale.
"""

from .deals import random_round
from .melds import meld, shown
from .passing import pass_ties
from .rounds import play_round
from .scoring import score, score_unplayed
from .tricks import legal, winner
from .two_handed import play_two_handed
from .two_handed_melds import best_meld_order_total

__all__ = [
    "best_meld_order_total",
    "legal",
    "meld",
    "pass_ties",
    "play_round",
    "play_two_handed",
    "random_round",
    "score",
    "score_unplayed",
    "shown",
    "winner",
]
