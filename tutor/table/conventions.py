"""The card at the table that says which conventions are in use, and what has been shown by them."""

from __future__ import annotations

from functools import lru_cache

from engine import Rules, View
from engine.rules.bidding import Call
from tutor.coach.conventions import conventions_in_use, explain_call, explain_signal
from tutor.table.scene import Fact


def convention_card(view: View) -> list[Fact]:
    """Empty at a table that uses none."""
    in_use = [Fact(name, meaning) for name, meaning in conventions_in_use(view.rules).items()]
    if not in_use:
        return []
    calls = _calls_explained(view.auction, view.rules)
    signals = [explain_signal(trick, view) for trick in (*view.tricks, view.trick)]
    shown = " ".join(filter(None, [*calls, *signals]))
    return [Fact("Shown in this hand", shown or "Nothing so far."), *in_use]


@lru_cache(maxsize=256)  # they are sent with every move of the hand
def _calls_explained(auction: tuple[Call, ...], rules: Rules) -> tuple[str | None, ...]:
    return tuple(explain_call(auction, place, rules) for place in range(len(auction)))
