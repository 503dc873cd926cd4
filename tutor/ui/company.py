"""The control for "Who do you play with?", which every page that gives advice away from Play shows."""

from __future__ import annotations

import streamlit as st

from tutor.data.company import ANSWERS, QUESTION, company, keep_company
from tutor.data.store import Store

KEY = "company"
_HELP = (
    "The right bid or card depends on who sits with you. Advice takes casual players to play like Standard, "
    "regulars like Veteran and strong players like Expert. If you are not sure, it takes a mix of the three."
)


def ask_company(store: Store) -> str:
    """Gives the answer, which is a policy's name. It is kept with the profile, so it holds on every page."""
    st.session_state[KEY] = company(store)
    answer: str = st.selectbox(
        QUESTION,
        list(ANSWERS),
        format_func=ANSWERS.__getitem__,
        key=KEY,
        help=_HELP,
        on_change=lambda: keep_company(store, st.session_state[KEY]),
        filter_mode=None,
        width=220,
    )
    return answer
