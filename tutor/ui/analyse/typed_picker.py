"""The card picker as a second way to fill a text box."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable

import streamlit as st

from engine import Cards, Rules
from engine.text.notation import cards_in
from tutor.ui.widgets import card_picker


class Grid:
    """Tells a tap on the hand in the box from a tap on a grid that had yet to show what was just typed."""

    def __init__(self) -> None:
        self._shown = self._before = Cards()
        self._tapped = deque[Cards](maxlen=8)  # quick taps run ahead of the box

    def show(self, hand: Cards) -> None:
        if hand != self._shown:
            self._before, self._shown = self._shown, hand
            if hand not in self._tapped:  # it was typed
                self._tapped.clear()

    def accepts(self, typed: Cards, picked: Cards) -> bool:
        self.show(typed)
        change = _difference(typed, picked)
        is_one_tap = not picked or len(change.distinct()) <= 1
        if is_one_tap or typed in self._tapped or len(change) <= len(_difference(self._before, picked)):
            self._tapped.extend(hand for hand in (typed, picked) if hand not in self._tapped)
            return True
        return False


def _difference(one: Cards, other: Cards) -> Cards:
    return one.without(other).plus(other.without(one))


def typed_picker(
    read: Callable[[], str], write: Callable[[Cards], None], limit: int, rules: Rules, *, key: str
) -> None:
    """A tap rewrites the box, so the grid is withheld while the box has anything that it cannot show."""
    grid: Grid = st.session_state.setdefault(f"{key}:grid", Grid())

    def held() -> Cards | None:
        cards = Cards(cards_in(text := read()))
        return cards if rules.pack.holds(cards) and (cards or not text.strip()) else None

    def receive(cards: Cards) -> None:
        # The tap that takes the focus from the box arrives on the heels of the new text.
        if (typed := held()) is not None and grid.accepts(typed, cards):
            write(cards)

    if (chosen := held()) is None:
        st.markdown("Correct what you typed, or empty the box, and you can pick cards here.")
    else:
        grid.show(chosen)
        card_picker(chosen, rules.copies, rules.pack.distinct(), limit, key=key, on_change=receive)
