"""The card at the table that says which conventions are in use, and what has been shown by them."""

from __future__ import annotations

from engine import View
from tutor.coach.conventions import conventions_in_use, explain_call, explain_signal
from tutor.table.scene import Fact


def convention_card(view: View) -> list[Fact]:
    """Empty at a table that uses none."""
    in_use = [Fact(name, meaning) for name, meaning in conventions_in_use(view.rules).items()]
    if not in_use:
        return []
    calls = [explain_call(view.auction, place, view.rules) for place in range(len(view.auction))]
    signals = [explain_signal(trick, view) for trick in (*view.tricks, view.trick)]
    shown = " ".join(filter(None, [*calls, *signals]))
    return [Fact("Shown in this hand", shown or "Nothing so far."), *in_use]
