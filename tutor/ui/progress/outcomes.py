"""What came of a button, carried from its callback to the place on the page that tells of it."""

from __future__ import annotations

from collections.abc import Callable

import streamlit as st

from engine import PinochleError
from tutor.data.store import StoreError
from tutor.plain_text import escape_markdown


def attempt(place: str, action: Callable[[], str]) -> None:
    """Success is told at the top, since it may have redrawn the whole page; a refusal is told at `place`."""
    try:
        done = action()
    except (PinochleError, StoreError) as error:
        st.session_state[f"progress refusal {place}"] = f"{error} Nothing was changed."
    else:
        st.session_state["progress done"] = done


def show_refusal(place: str) -> None:
    if message := st.session_state.pop(f"progress refusal {place}", ""):
        st.error(escape_markdown(message))


def show_done() -> None:
    if message := st.session_state.pop("progress done", ""):
        st.toast(escape_markdown(message), icon=":material/check:", duration="long")
