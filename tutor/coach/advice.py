"""Hints, and the comment on a decision: what Standard does here, and why."""

from __future__ import annotations

from dataclasses import dataclass

from engine import Cards, Phase, View, referee
from engine.analysis.grades import is_forced
from engine.position import DECLARE_OUT, REDEAL, Action
from engine.referee import ActionLike
from engine.strategies import decide, standard
from engine.strategies.decision import Choice
from engine.view import check_turn
from tutor.coach import calls, cardplay, passes, two_handed
from tutor.coach.words import action_cards, capital, describe_action


@dataclass(frozen=True)
class Advice:
    action: Action
    headline: str  # "Lead the A♠."
    idea: str  # the rule, which does not give the answer away
    reason: str  # the rule applied to these cards
    cards: Cards  # to light up


@dataclass(frozen=True)
class Comment:
    matches: bool
    headline: str
    advice: Advice


def hint(view: View, strategy: str = "standard") -> Advice:
    """Standard's or Expert's choice for the seat to act."""
    check_turn(view)
    if strategy == "expert":
        action = decide(view, strategy).action
        headline = capital(describe_action(view, action)) + "."
        reason = "It did best in the simulated deals."
        return Advice(action, headline, "Think of the tricks to come.", reason, action_cards(view, action))
    choice = standard.choose(view)
    idea, reason = _explain(view, choice)
    headline = capital(describe_action(view, choice.action)) + "."
    return Advice(choice.action, headline, idea, reason, action_cards(view, choice.action))


def comment(view: View, action: ActionLike) -> Comment | None:
    """How a legal action, taken in this view, compares with Standard's. None if it was forced."""
    action = referee.checked(view, action)
    if is_forced(view, action):
        return None
    advice, matches = hint(view), standard.matches_standard(view, action)
    yours, theirs = describe_action(view, action), describe_action(view, advice.action)
    if action == advice.action:
        headline = f"Matches Standard: {yours}."
    elif matches and view.phase is Phase.AUCTION:
        headline = f"Matches Standard. It would {theirs}, but this close to its limit either call is fine."
    elif matches:
        headline = f"Matches Standard. It would {theirs}, and by its rules your choice is just as good."
    else:
        headline = f"You chose to {yours}. Standard would {theirs}."
    return Comment(matches, headline, advice)


def _explain(view: View, choice: Choice) -> tuple[str, str]:
    if choice.action == REDEAL:
        nines = sum(card[0] == "9" for card in view.dealt[view.seat])
        return (
            "Take a redeal when the rules offer one.",
            f"You were dealt {nines} nines, the weakest cards in the pack, and may ask for a fresh deal.",
        )
    if choice.action == DECLARE_OUT or view.stock_left:
        return two_handed.explain(view, choice)
    if view.phase in (Phase.AUCTION, Phase.TRUMP):
        return calls.explain(view, choice)
    return cardplay.explain(view, choice) if view.phase is Phase.PLAY else passes.explain(view)
