"""What came of a button, carried from its callback to the place on the page that tells of it."""

from __future__ import annotations

from collections.abc import Callable

import streamlit as st

from engine import PinochleError
from tutor.data.store import StoreError
from tutor.plain_text import escape_markdown


def attempt(place: str, action: Callable[[], str]) -> None:
    """For a callback. `action` gives the words for its success."""
    try:
        outcome = True, action()
    except (PinochleError, StoreError) as error:
        outcome = False, f"{error} Nothing was changed."
    st.session_state[f"outcome {place}"] = outcome


def show_outcome(place: str, *, in_menu: bool = False) -> None:
    """Success closes a menu, so there it is told in a toast."""
    went_well, message = st.session_state.pop(f"outcome {place}", (False, ""))
    if went_well and in_menu:
        st.toast(escape_markdown(message), icon=":material/check:", duration="long")
    elif message:
        (st.success if went_well else st.error)(escape_markdown(message))
