"""Why Veteran acts as it does: its principle, and the cards in the hand that make it apply."""

from __future__ import annotations

from engine import Phase, View
from engine.play.position import DECLARE_OUT, MOON, PLAY_ON, REDEAL, THROW_IN
from engine.strategies.decision import Choice
from engine.strategies.principles import PRINCIPLES
from tutor.coach.veteran import announcements, calls, follows, leads, moon, passes, stock
from tutor.coach.veteran.calls import count_in_words

__all__ = ["count_in_words", "explain_principle"]

_NO_CHOICE = "There is nothing to decide here."


def explain_principle(view: View, choice: Choice) -> tuple[str, str]:
    """The principle, which does not give the move away, and the reason. "You" is the seat whose view it is."""
    is_lead = (
        view.phase is Phase.PLAY and not (view.trick.cards or view.stock_left) and choice.action in view.hand
    )
    if is_lead and not view.moon:
        choice = choice._replace(rule=leads.principle_shown(view, str(choice.action), choice.rule))
    names = [name for name in choice.rule.split() if name in PRINCIPLES]
    return " ".join(PRINCIPLES[name].sentence for name in names) or _NO_CHOICE, _reason(view, choice)


def _reason(view: View, choice: Choice) -> str:
    if choice.action in (REDEAL, DECLARE_OUT, MOON, THROW_IN, PLAY_ON):
        return announcements.why(view, choice)
    if view.phase in (Phase.AUCTION, Phase.TRUMP):
        return calls.why(view, choice)
    if view.stock_left:
        return stock.why(view, choice)
    if view.phase is not Phase.PLAY:
        return passes.why(view)
    if choice.rule == "play-for-the-moon":
        return moon.why(view, str(choice.action))
    why = follows.why if view.trick.cards else leads.why
    return why(view, str(choice.action), choice.rule)
