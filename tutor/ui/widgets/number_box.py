"""A box for a whole number that stays empty when it is emptied."""

from __future__ import annotations

from typing import Any

import streamlit as st


def number_box(
    label: str, least: int, most: int, start: int | None = None, step: int = 1, *, key: str, **options: Any
) -> int | None:
    """Opens with `start`. Streamlit would put a box's own `value` back as soon as it was deleted."""
    st.session_state.setdefault(key, start)
    figure: int | None = st.number_input(label, least, most, None, step, key=key, **options)
    return figure
