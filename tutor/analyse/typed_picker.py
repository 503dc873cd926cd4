"""The card picker as a second way to fill a text box."""

from __future__ import annotations

from collections.abc import Callable

import streamlit as st

from engine import Cards, Rules
from tutor.analyse.columns import cards_in
from tutor.widgets import card_picker


def typed_picker(
    read: Callable[[], str], write: Callable[[Cards], None], limit: int, rules: Rules, *, key: str
) -> None:
    """A tap rewrites the box, so the grid is withheld while the box has anything that it cannot show."""

    def held() -> Cards | None:
        cards = Cards(cards_in(text := read()))
        return cards if rules.pack.holds(cards) and (cards or not text.strip()) else None

    def receive(cards: Cards) -> None:
        # The tap that takes the focus from the box arrives on the heels of the new text.
        if held() is not None:
            write(cards)

    if (chosen := held()) is None:
        st.markdown("Correct what you typed, or empty the box, and you can pick cards here.")
    else:
        card_picker(chosen, rules.copies, rules.pack.distinct(), limit, key=key, on_change=receive)
