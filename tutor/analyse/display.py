"""Sets the pieces of an analysis on the page."""

from __future__ import annotations

import re

import streamlit as st

from tutor.analyse.content import Block, Melds, Note, Section, Shown, Table, Verdict
from tutor.plain_text import escape_html, escape_markdown
from tutor.widgets import MeldLine, card_row, meld_display

STYLE = """<style>
.stMainBlockContainer { max-width: 1200px; padding-inline: clamp(12px, 3vw, 40px) }
.figures { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
.figures :is(th, td) { padding: 6px 5px; border-bottom: 1px solid rgb(128 128 128 / 0.3); text-align: left }
.figures th { font-size: 0.88em; font-weight: 600; vertical-align: bottom }
.figures .red { color: #d1564a }
.small-print { margin: 0; font-size: 0.9em; opacity: 0.8 }
</style>"""


def show_problem(error: Exception) -> None:
    st.error(escape_markdown(str(error)))


def show_verdict(verdict: Verdict) -> None:
    st.header(verdict.headline, anchor=False)
    st.markdown(verdict.reason)


def show_section(section: Section, *, key: str, titled: bool = True) -> None:
    if titled:
        st.subheader(section.title, anchor=False)
    for place, block in enumerate(section.blocks):
        show_block(block, key=f"{key}-{place}")


def show_block(block: Block, *, key: str = "") -> None:
    match block:
        case str():
            st.markdown(block)
        case Note(text):
            st.html(f'<p class="small-print">{escape_html(text)}</p>')
        case Shown(cards, lit):
            card_row(cards, lit=lit, small=True, key=key)
        case Melds(hand, melds):
            meld_display(hand, [MeldLine.of(*each) for each in melds], key=key)
        case Table(columns, rows):
            head = "".join(f'<th scope="col">{_cell(column)}</th>' for column in columns)
            body = "".join(f"<tr>{''.join(f'<td>{_cell(cell)}</td>' for cell in row)}</tr>" for row in rows)
            st.html(f'<table class="figures"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>')


def _cell(text: str) -> str:
    kept_together = re.sub(r"^([♠♥♦♣]) ", "\\1\u00a0", escape_html(text))
    return re.sub("[♥♦]", r'<span class="red">\g<0></span>', kept_together)
