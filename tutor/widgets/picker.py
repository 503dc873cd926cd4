"""A grid of the pack from which to pick a hand."""

from __future__ import annotations

from collections.abc import Callable, Iterable

import streamlit as st

from engine.cards import FACES, Card, Cards
from tutor.widgets.assets import component

_PICKER = component("picker.js", "picker.css")


def card_picker(
    chosen: Iterable[Card],
    copies: int = 2,
    faces: Iterable[Card] = FACES,
    limit: int = 12,
    *,
    key: str,
    on_change: Callable[[Cards], None] | None = None,
) -> Cards:
    """Show the grid with `chosen` marked, and return the hand after any tap.

    The caller keeps the hand and passes it back as `chosen`. `on_change` runs before the page does,
    so it may write the new hand into a text box.
    """
    pack = list(faces)
    picked_key, tap_key = f"{key}:picked", f"{key}:tap"

    def receive() -> None:
        picked = st.session_state[key].picked
        hand = Cards([card for card in pack for _ in range(min(copies, picked["cards"].count(card)))][:limit])
        st.session_state[picked_key], st.session_state[tap_key] = hand, picked["tap"]
        if on_change:
            on_change(hand)

    hand = Cards(st.session_state.pop(picked_key, chosen))
    tap = st.session_state.get(tap_key)
    data = {"chosen": list(hand), "copies": copies, "faces": pack, "limit": limit, "tap": tap}
    _PICKER(key=key, data=data, on_picked_change=receive)
    return hand
