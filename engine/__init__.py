"""The game of Pinochle and its analysis.

The names in `__all__` are the public interface, and stay compatible from release to release.
Submodules are not public.

>>> import engine
>>> state = engine.deal("partnership", 7)
>>> while state.to_act:
...     state = state.apply(engine.decide(state.view(state.to_act)).action)
>>> state.phase
<Phase.OVER: 'over'>
"""

from engine.analysis.bids import bids
from engine.analysis.grades import grade
from engine.analysis.match import match
from engine.analysis.solve import solve
from engine.analysis.values import analyze
from engine.cards import CLUBS, DIAMONDS, HEARTS, SPADES, Cards
from engine.dealer import deal
from engine.errors import IllegalActionError, NotationError, PinochleError, RecordError, RulesError
from engine.game import Game
from engine.hands import parse
from engine.house_rules import make_rules
from engine.melds import meld
from engine.position import Phase
from engine.record import from_record, to_record
from engine.rules import Rules
from engine.state import State
from engine.strategies import decide
from engine.tricks import legal
from engine.version import VERSION
from engine.view import View

__all__ = [
    "CLUBS",
    "DIAMONDS",
    "HEARTS",
    "SPADES",
    "VERSION",
    "Cards",
    "Game",
    "IllegalActionError",
    "NotationError",
    "Phase",
    "PinochleError",
    "RecordError",
    "Rules",
    "RulesError",
    "State",
    "View",
    "analyze",
    "bids",
    "deal",
    "decide",
    "from_record",
    "grade",
    "legal",
    "make_rules",
    "match",
    "meld",
    "parse",
    "solve",
    "to_record",
]
