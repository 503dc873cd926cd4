"""Home for a new visitor: three ways in, each a click from cards."""

from __future__ import annotations

import streamlit as st

from scenarios.lesson_files import Lesson
from tutor.ui.page_files import page_file
from tutor.ui.widgets import card_row

_STYLE = """<style>
[class*="st-key-felt-"] { padding: 8px 0 14px; border: 4px solid #5b3a20; border-radius: 18px; align-items: center;
  background: radial-gradient(ellipse at 50% 38%, #23794f, #14553a 70%, #0f452f) }
[class*="st-key-felt-"] > * { width: 220px; min-height: 104px; margin-left: 14px }
[class*="st-key-door-"] h2 { padding: 4px 0 14px }
</style>"""


def show_doors(first: Lesson | None) -> None:
    st.html(_STYLE)
    learn, practise, analyse = st.columns(3, gap="medium")
    with learn:
        about = "Short lessons with cards in your hand, starting from nothing."
        query = {"lesson": first.id} if first else {}
        _door("Learn", "AS TS KS QS", about, "Start the first lesson", "course", **query)
    with practise:
        about = "Bid one hand after another, and see at once how good each bid was."
        _door("Practise", "KH QH QS JD", about, "Practise bidding", "bidding")
    with analyse:
        about = "Give any hand, and see its meld, its best trump and how high to bid."
        _door("Analyse a hand", "AS AH AD AC", about, "Analyse a hand", "analyse")


def _door(name: str, cards: str, about: str, label: str, page: str, **query: str) -> None:
    with st.container(key=f"door-{page}", height="stretch", gap="xsmall"):
        with st.container(key=f"felt-{page}"):
            card_row(cards.split(), key=f"cards-{page}")
        st.header(name, anchor=False)
        st.container(height="stretch").write(about)
        if st.button(label, type="primary" if page == "course" else "secondary", width="stretch", key=page):
            st.switch_page(page_file(page), query_params=query)
