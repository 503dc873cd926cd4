"""What every page looks like: the pack that this profile chose, and a few repairs to the theme."""

from __future__ import annotations

from pathlib import Path

import streamlit as st

from tutor.data.store import Store
from tutor.report.colours import suit_css

_KIND, _FORMAT = "look", 1
_PAGE_STYLE = (Path(__file__).parent / "web" / "page.css").read_text(encoding="utf-8")


def has_four_colours(store: Store) -> bool:
    kept = store.load(_KIND)
    return isinstance(kept, dict) and kept.get("format") == _FORMAT and kept.get("four_colours") is True


def choose_four_colours(store: Store, wanted: bool) -> None:
    store.save(_KIND, "", {"format": _FORMAT, "four_colours": wanted})


def style_page(store: Store) -> None:
    st.html(f"<style>{_PAGE_STYLE}{suit_css(has_four_colours(store))}</style>")


def pack_switch(store: Store) -> None:
    """Not for use in a fragment: the whole page must rerun to change its cards."""
    st.session_state["four_colours"] = has_four_colours(store)
    st.toggle(
        "Four-colour pack: blue diamonds, green clubs",
        key="four_colours",
        on_change=lambda: choose_four_colours(store, st.session_state["four_colours"]),
    )
