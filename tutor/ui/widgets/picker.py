"""A grid of the pack from which to pick a hand."""

from __future__ import annotations

from collections.abc import Callable, Iterable

import streamlit as st

from engine.basics.cards import FACES, Card, Cards
from tutor.ui.widgets.assets import component

_PICKER = component("picker.js", "picker.css")


def card_picker(
    chosen: Iterable[Card],
    copies: int = 2,
    faces: Iterable[Card] = FACES,
    limit: int = 12,
    *,
    key: str,
    on_change: Callable[[Cards], None],
) -> None:
    """Show the grid with `chosen` marked. The caller keeps the hand and passes it back as `chosen`.

    `on_change` runs before the page does, so it may write the new hand into a text box, or refuse it.
    """
    pack, hand, tap_key = list(faces), list(chosen), f"{key}:tap"
    most = max(limit, len(hand))  # from a hand typed too long, a tap takes only the card tapped

    def receive() -> None:
        picked = st.session_state[key].picked
        cards = [card for card in pack for _ in range(min(copies, picked["cards"].count(card)))]
        st.session_state[tap_key] = picked["tap"]
        on_change(Cards(cards[:most]))

    tap = st.session_state.get(tap_key)
    data = {"chosen": hand, "copies": copies, "faces": pack, "limit": limit, "tap": tap}
    _PICKER(key=key, data=data, on_picked_change=receive)
