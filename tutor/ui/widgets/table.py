"""The card table: it draws a `Scene` and reports clicks. It knows no rules."""

from __future__ import annotations

from collections.abc import Callable

import streamlit as st
from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from tutor.table.scene import Click, Scene
from tutor.ui.widgets.assets import component

_TABLE = component("table.js", "melds.css", "board.css", "table.css", "sheets.css", "coach.css")


_CLICK = TypeAdapter(Click)
# Streamlit fades whatever is being rerun. That paints the table twice, and makes text blink while grades are awaited.
_PAGE_STYLE = """<style>
.stMainBlockContainer { max-width: 1320px; padding-inline: clamp(6px, 2vw - 2px, 32px) }
.stElementContainer[data-stale] { opacity: 1; transition: none }
</style>"""


def use_full_width() -> None:
    """For a page with a table, which wants the whole of a phone's width."""
    st.html(_PAGE_STYLE)


def card_table(scene: Scene, *, on_click: Callable[[Click], None], key: str) -> None:
    """Draw the table. `on_click` runs before the page does, so one rerun shows the answer."""

    def receive() -> None:
        try:
            click = _CLICK.validate_python(st.session_state[key].click)
        except ValidationError:
            return
        on_click(click)

    # As text in a list: Streamlit would search a dict for data frames, and encode it twice.
    _TABLE(key=key, data=[to_json(scene).decode()], on_click_change=receive)
