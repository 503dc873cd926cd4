"""Sets the pieces of an analysis on the page."""

from __future__ import annotations

from dataclasses import replace

import streamlit as st

from tutor.plain_text import escape_markdown
from tutor.report.content import Block, Melds, Section, Shown, Verdict
from tutor.report.markup import BLOCK_CSS, block_html
from tutor.table.scene import MeldLine
from tutor.ui.widgets import card_row, meld_display

_PAGE_CSS = """
.stMainBlockContainer { max-width: 1200px; padding-inline: clamp(12px, 3vw, 40px) }
.stTextArea textarea { font-size: 1.05rem; word-spacing: 0.2em }
"""
STYLE = f"<style>{_PAGE_CSS}{BLOCK_CSS}</style>"


def show_problem(error: Exception) -> None:
    st.error(escape_markdown(str(error)))


def show_verdict(verdict: Verdict) -> None:
    st.header(verdict.headline, anchor=False)
    show_block(verdict.reason)


def show_section(section: Section, *, key: str, titled: bool = True) -> None:
    if section.folded:
        with st.expander(section.title, key=key):
            show_section(replace(section, folded=False), key=key, titled=False)
        return
    if titled:
        st.subheader(section.title, anchor=False)
    for place, block in enumerate(section.blocks):
        show_block(block, key=f"{key}-{place}")


def show_block(block: Block, *, key: str = "") -> None:
    match block:
        case Shown(cards, lit):
            card_row(cards, lit=lit, small=True, key=key)
        case Melds(hand, melds):
            meld_display(hand, [MeldLine.of(*each) for each in melds], key=key)
        case _:
            st.html(block_html(block))
