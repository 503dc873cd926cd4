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

from engine import notation, textfile  # noqa: F401  (public as attributes)
from engine.analysis.deciding import decide
from engine.analysis.grades import Grade, Mark, grade
from engine.analysis.judgement import Judgement, judge
from engine.analysis.limit import BidLimit, limit
from engine.analysis.match import MatchResult, match
from engine.analysis.values import Analysis, Option, analyze
from engine.basics.cards import CLUBS, DIAMONDS, HEARTS, SPADES, Cards
from engine.basics.version import VERSION
from engine.errors import IllegalActionError, NotationError, PinochleError, RecordError, RulesError
from engine.play.dealer import deal
from engine.play.game import Game
from engine.play.position import Phase
from engine.play.state import State
from engine.play.view import View
from engine.record import from_record, to_record
from engine.rules.games import Rules
from engine.rules.hands import parse
from engine.rules.house_rules import make_rules
from engine.rules.melds import HandMeld, Meld, meld
from engine.rules.scoring import Result, Standing
from engine.rules.tricks import Legal, Trick, legal
from engine.simulation.bids import Bids, SuitOutlook, bids
from engine.simulation.solve import Solution, solve
from engine.strategies.decision import Decision

__all__ = [
    "CLUBS",
    "DIAMONDS",
    "HEARTS",
    "SPADES",
    "VERSION",
    "Analysis",
    "BidLimit",
    "Bids",
    "Cards",
    "Decision",
    "Game",
    "Grade",
    "HandMeld",
    "IllegalActionError",
    "Judgement",
    "Legal",
    "Mark",
    "MatchResult",
    "Meld",
    "NotationError",
    "Option",
    "Phase",
    "PinochleError",
    "RecordError",
    "Result",
    "Rules",
    "RulesError",
    "Solution",
    "Standing",
    "State",
    "SuitOutlook",
    "Trick",
    "View",
    "analyze",
    "bids",
    "deal",
    "decide",
    "from_record",
    "grade",
    "judge",
    "legal",
    "limit",
    "make_rules",
    "match",
    "meld",
    "parse",
    "solve",
    "to_record",
]
