"""Why one move beats another. An idea is offered only where the cards in view and the evidence bear it out."""

from __future__ import annotations

from collections.abc import Iterator

from engine import Phase
from engine.play.position import GIVING
from tutor.coach.contrast import Contrast, Idea
from tutor.coach.ideas import calls, follows, giving, leads, stakes, stock, trump
from tutor.coach.reading import Reading


def ideas_in(pair: Contrast) -> list[Idea]:
    """The most telling first."""
    return list(_ideas(pair))


def _ideas(pair: Contrast) -> Iterator[Idea]:
    view = pair.view
    if pair.is_announced:
        yield from calls.announcement(pair)
    elif view.phase is Phase.AUCTION:
        yield from calls.ideas(pair)
    elif view.phase is Phase.MELD:
        yield from stock.meld_ideas(pair)
    elif view.phase is Phase.TRUMP or view.phase in GIVING:
        yield from stakes.hopeless(pair)
        yield from (trump if view.phase is Phase.TRUMP else giving).ideas(pair)
    else:
        yield from stakes.meld_denied(pair)
        module = stock if view.stock_left else follows if view.trick.cards else leads
        yield from module.ideas(pair, Reading(view), str(pair.better.action), str(pair.worse.action))
