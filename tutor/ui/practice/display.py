"""Pieces that the practice pages share."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TypeVar

import streamlit as st

from tutor.data.store import Store
from tutor.features.practice.rulings import Ruling
from tutor.plain_text import escape_markdown
from tutor.report.colours import markdown_signs
from tutor.ui.focus import takes_focus
from tutor.ui.widgets.look import has_four_colours

T = TypeVar("T")


def kept(key: str, make: Callable[[], T]) -> T:
    """An object that lasts as long as the tab."""
    if key not in st.session_state:
        st.session_state[key] = make()
    value: T = st.session_state[key]
    return value


def choose(title: str, names: Mapping[str, str], first: str | None, *, key: str) -> str:
    """One of `names`' keys, from a row of buttons."""
    chosen = _remember(names, first, key)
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
    chosen = _remember(names, first, key)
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


def _remember(names: Mapping[str, str], first: str | None, key: str) -> str:
    """The choice outlives a visit to another page, which resets widgets."""
    wanted = st.session_state.get(key) or st.session_state.get(f"{key}:kept", first)
    chosen = str(wanted) if wanted in names else next(iter(names))
    st.session_state[key] = st.session_state[f"{key}:kept"] = chosen
    return chosen


def suit_colours(store: Store) -> dict[int, str]:
    """For `str.translate`: gives the suit signs in Markdown the colours of this profile's pack."""
    return markdown_signs(has_four_colours(store))


def show_ruling(ruling: Ruling, button: str, move_on: Callable[[], None]) -> None:
    text = "\n\n".join([f"**{escape_markdown(ruling.headline)}**", *map(escape_markdown, ruling.reasons)])
    if ruling.right:
        st.success(text, icon=":material/check_circle:")
    else:
        st.info(text, icon=":material/lightbulb:")
    takes_focus().button(button, type="primary", on_click=move_on, shortcut="N")
