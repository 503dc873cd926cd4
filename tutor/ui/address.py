"""Keeping a page's state in its address, so that a refresh loses nothing."""

from __future__ import annotations

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx


def came_by_history() -> bool:
    """Whether the browser's Back or Forward began this run.

    Only then, and in a new tab, is the address news: a quick click carries the one from before the last change.
    """
    run = get_script_run_ctx()
    return bool(run and run.is_history_navigation)


def keep_in_address(values: dict[str, str]) -> None:
    """An empty value takes its key out. Each change is one step of the browser's history."""
    now = st.query_params.to_dict()
    if (wanted := {key: value for key, value in (now | values).items() if value}) != now:
        st.query_params.from_dict(wanted)
