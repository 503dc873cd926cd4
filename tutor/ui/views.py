"""The heading of a page that has several views. Each view has its own address, so Back and refresh find it."""

from __future__ import annotations

import streamlit as st

from tutor.ui.page_files import page_file

# By page: the script and the label of each view.
VIEWS = {
    "practise": {"bidding": "Bidding", "drills": "Drills", "puzzles": "Puzzles"},
    "analyse": {"analyse": "One hand", "position": "Any position", "review": "Review"},
}

_STYLE = """<style>
.st-key-views { gap: 0 clamp(8px, 2.5vw, 28px) }
.stMainBlockContainer .st-key-views h1 { padding-block: 0 4px; font-size: clamp(1.4rem, 4vw, 2rem) }
/* What stands beside the heading goes under it, before the links would wrap. */
.stHorizontalBlock > div:has(> .st-key-views) { flex-basis: 320px }
.st-key-view-links { gap: 0 clamp(0px, 1vw - 3px, 12px) }
.st-key-view-links .stElementContainer { margin: 0 }
.st-key-view-links :is(a, [aria-current]) { display: flex; align-items: center; height: 44px; margin: 0;
  padding: 0 clamp(6px, 2vw, 12px); border-bottom: 3px solid #8884; border-radius: 0; white-space: nowrap }
.st-key-view-links :is(a p, [aria-current]) { font-size: clamp(1rem, 3vw, 1.15rem) }
.st-key-view-links [aria-current] { border-color: #2c8558; font-weight: 700 }
/* Streamlit marks a menu entry only at its own address. */
:is([data-testid="stTopNavLink"], [data-testid="stSidebarNavLink"])[href$="/PAGE"] { background: #8883; font-weight: 600 }
</style>"""


def show_heading(view: str) -> None:
    page = next(page for page, views in VIEWS.items() if view in views)
    st.html(_STYLE.replace("PAGE", page))
    with st.container(horizontal=True, vertical_alignment="center", key="views"):
        st.title(page.capitalize(), anchor=False, width="content")
        with st.container(horizontal=True, width="content", key="view-links"):
            for name, label in VIEWS[page].items():
                if name == view:
                    st.html(f'<span aria-current="page">{label}</span>', width="content")
                else:
                    st.page_link(page_file(name), label=label)
