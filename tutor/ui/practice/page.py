"""The Practise page: the bidding trainer, the drills or the puzzles."""

from __future__ import annotations

import streamlit as st

from tutor.ui.practice.display import PRACTICE_STYLE
from tutor.ui.practice.drills import show_drills
from tutor.ui.practice.puzzles import show_puzzles
from tutor.ui.practice.trainer import show_trainer
from tutor.ui.views import show_heading
from tutor.ui.visitor import current_store


def show_practice(view: str) -> None:
    st.html(PRACTICE_STYLE)
    show_heading(view)
    if view == "bidding":
        show_trainer(current_store())
    elif view == "drills":
        show_drills()
    else:
        show_puzzles()
