"""The one question that a new visitor is asked: which way their table plays."""

from __future__ import annotations

import streamlit as st

from engine.rules.ways import WAYS
from tutor.data.rule_sets import has_chosen_rules, put_in_force
from tutor.data.store import Store
from tutor.ui.page_files import page_file

QUESTION = "Which is most like your game?"
_UNSURE, _ANSWER = "unsure", "first-question"


def ask_which_game(store: Store) -> None:
    """Shows nothing to a visitor who chose their rules before this visit to the page."""
    if has_chosen_rules(store) and not st.session_state.get(_ANSWER):
        return

    def keep() -> None:
        put_in_force(store, WAYS.get(st.session_state[_ANSWER], WAYS["partnership"]).rules)

    names = {_UNSURE: "I don’t know"} | {key: way.name for key, way in WAYS.items()}
    with st.container(border=True, gap="xsmall"):
        answer = st.pills(
            f"**{QUESTION}**",
            list(names),
            format_func=names.__getitem__,
            required=True,
            wrap=True,
            key=_ANSWER,
            on_change=keep,
        )
        if answer:
            unsure = "Then we start with the commonest game: four players, in two partnerships."
            st.write(
                unsure if answer == _UNSURE else f"{WAYS[answer].about} The tutor now plays by these rules."
            )
            st.page_link(page_file("rules"), label="Change any rule", icon=":material/gavel:")
