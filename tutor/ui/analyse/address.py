"""Keeps what is typed on the One hand page in its address, so that a refresh or a bookmark brings it back."""

from __future__ import annotations

from collections.abc import Mapping

import streamlit as st

_WRITTEN = "analyse-address"
_LONGEST = 2000  # characters; a server refuses a very long address


def opened() -> dict[str, str]:
    """What the address says, if it is new to this tab."""
    given = st.query_params.to_dict()
    return {} if given == st.session_state.get(_WRITTEN) else given


def keep(answers: Mapping[str, str]) -> None:
    kept = {name: text for name, text in answers.items() if 0 < len(text) <= _LONGEST}
    st.session_state[_WRITTEN] = kept
    if kept != st.query_params.to_dict():
        st.query_params.from_dict(kept)
