"""What the practice pages share: their style, and choices that a refresh keeps."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TypeVar

import streamlit as st

from tutor.ui.address import came_by_history

T = TypeVar("T")


PRACTICE_STYLE = """<style>
.stMainBlockContainer { max-width: 1200px; padding-inline: clamp(8px, 3vw - 3px, 40px) }
.stMainBlockContainer h1 { padding-block: 0 4px; font-size: clamp(1.5rem, 4vw, 2rem) }
.stForm [data-testid="stWidgetLabel"] p { font-size: 1rem; font-weight: 600 }
.stForm .stSlider [data-testid="stWidgetLabel"] { margin-bottom: .75rem }
.stForm .stButtonGroup button, .st-key-options button { height: auto; min-height: 2.6rem }
.stForm .stButtonGroup button p, .st-key-options button p { font-size: 1.1rem }
</style>"""


def kept(key: str, make: Callable[[], T]) -> T:
    """An object that lasts as long as the tab."""
    if key not in st.session_state:
        st.session_state[key] = make()
    value: T = st.session_state[key]
    return value


def choose(title: str, names: Mapping[str, str], first: str | None, *, key: str) -> str:
    """One of `names`' keys, from a row of buttons."""
    chosen = _remember(names, st.session_state.get(f"{key}:kept"), first, key)
    st.pills(
        title,
        list(names),
        format_func=names.__getitem__,
        required=True,
        key=key,
        label_visibility="collapsed",
    )
    return chosen


def choose_from_list(title: str, names: Mapping[str, str], first: str | None, *, key: str) -> str:
    chosen = _remember(names, st.session_state.get(f"{key}:kept"), first, key)
    st.selectbox(
        title,
        list(names),
        format_func=names.__getitem__,
        key=key,
        label_visibility="collapsed",
        width=240,
        filter_mode=None,
    )
    return chosen


def choose_in_popover(title: str, names: Mapping[str, str], first: str, *, key: str) -> str:
    """With its label, and back at `first` after a visit to another page."""
    chosen = _remember(names, None, first, key)
    st.selectbox(title, list(names), format_func=names.__getitem__, key=key)
    return chosen


def _remember(names: Mapping[str, str], earlier: str | None, first: str | None, key: str) -> str:
    """The address holds the choice, under the last word of `key`. Another page clears it and the widget."""
    parameter = key.rpartition("-")[2]
    usual = first if first and first in names else next(iter(names))
    wanted = st.session_state.get(key) or st.query_params.get(parameter) or earlier
    if is_back := came_by_history():
        wanted = st.query_params.get(parameter) or st.session_state.get(f"{key}:unnamed") or earlier
    chosen = str(wanted) if wanted in names else usual
    st.session_state[key] = st.session_state[f"{key}:kept"] = chosen
    # Writing the address after Back would put the step that was just left into the history again.
    if not is_back and st.query_params.get(parameter, usual) != chosen:
        st.query_params[parameter] = chosen
    if parameter not in st.query_params:
        st.session_state[f"{key}:unnamed"] = chosen
    return chosen
