"""The page's four parts: two columns on a laptop, and on a phone one column in the order of use."""

from __future__ import annotations

from typing import NamedTuple

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

_ON_A_PHONE = """<style>@media (max-width: 640px) {{
  .st-key-position-columns > * > .stHorizontalBlock {{ display: grid; grid-template-columns: 100%; gap: 1rem }}
  .st-key-position-columns > * > * > .stColumn, .st-key-position-columns > * > * > .stColumn > * {{ display: contents }}
  {order}
}}</style>"""


class Parts(NamedTuple):
    essentials: DeltaGenerator
    more: DeltaGenerator
    verdict: DeltaGenerator
    answers: DeltaGenerator


def parts(*, answer_first: bool) -> Parts:
    """Whoever was sent a link has come for the answer. Anyone else wants it just under their cards."""
    names = (
        ("verdict", "answers", "essentials", "more")
        if answer_first
        else ("essentials", "verdict", "more", "answers")
    )
    order = (f":has(> .st-key-position-{name}) {{ order: {place} }}" for place, name in enumerate(names))
    st.html(_ON_A_PHONE.format(order=" ".join(order)))
    left, right = st.container(key="position-columns").columns([2, 3], gap="large")
    columns = zip(Parts._fields, (left, left, right, right), strict=True)
    return Parts(*(column.container(key=f"position-{name}") for name, column in columns))
