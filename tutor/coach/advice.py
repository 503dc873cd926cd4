"""Hints: what the coach or a computer player does here, and why."""

from __future__ import annotations

from dataclasses import dataclass

from engine import Cards, Phase, PinochleError, View
from engine.analysis.grades import YARDSTICKS
from engine.analysis.judgement import Judgement
from engine.basics.schema import unknown
from engine.play.position import DECLARE_OUT, PLAY_ON, REDEAL, Action
from engine.play.view import check_turn
from engine.strategies import standard, veteran
from engine.strategies.decision import Choice
from tutor.coach import calls, cardplay, passes, two_handed
from tutor.coach.expert import expert_choice
from tutor.coach.teaching import lesson_of
from tutor.coach.themes import THEMES
from tutor.coach.veteran import explain_principle
from tutor.coach.words import action_cards, capital, describe_action


@dataclass(frozen=True)
class Advice:
    action: Action
    headline: str  # "Lead the A♠."
    idea: str  # the rule, which does not give the answer away
    reason: str  # the rule applied to these cards
    cards: Cards  # to light up


def hint(asked: Judgement | View, strategy: str = "standard") -> Advice:
    """The coach's move in a judgement. For a view, the choice of Standard, Veteran or Expert."""
    if isinstance(asked, Judgement):
        lesson = lesson_of(asked)
        return _advice(
            asked.view, asked.move, lesson.idea or THEMES[lesson.theme].lesson, " ".join(lesson.reasons)
        )
    view = asked
    check_turn(view)
    if strategy == "expert":
        decision, idea, reason = expert_choice(view)
        action = decision.action
    elif strategy == "standard":
        choice = standard.choose(view)
        action, (idea, reason) = choice.action, _explain(view, choice)
    elif strategy == "veteran":
        choice = veteran.choose(view)
        action, (idea, reason) = choice.action, explain_principle(view, choice)
    else:
        raise PinochleError(unknown("source of hints", strategy, YARDSTICKS))
    return _advice(view, action, idea, reason)


def _advice(view: View, action: Action, idea: str, reason: str) -> Advice:
    return Advice(
        action, capital(describe_action(view, action)) + ".", idea, reason, action_cards(view, action)
    )


def _explain(view: View, choice: Choice) -> tuple[str, str]:
    if choice.action == REDEAL:
        nines = sum(card[0] == "9" for card in view.dealt[view.seat])
        return (
            "Take a redeal when the rules offer one.",
            f"You were dealt {nines} nines, the weakest cards in the pack, and may ask for a fresh deal.",
        )
    if choice.action == PLAY_ON:
        return (
            "Play the hand while the bid can still be made.",
            f"You have melded {view.tally(view.rules.side_of(view.seat)).meld} towards the bid of {view.bid}, "
            "and the tricks can bring the rest.",
        )
    if choice.action == DECLARE_OUT or view.stock_left:
        return two_handed.explain(view, choice)
    if view.phase in (Phase.AUCTION, Phase.TRUMP):
        return calls.explain(view, choice)
    return cardplay.explain(view, choice) if view.phase is Phase.PLAY else passes.explain(view)
