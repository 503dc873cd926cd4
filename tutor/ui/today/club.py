"""The day's table on a club's server, and the choice to be in it."""

from __future__ import annotations

import streamlit as st

from engine import PinochleError
from tutor.coach.figures import signed
from tutor.data import day_table
from tutor.data.store import Store, StoreError
from tutor.features.today.scorecard import Scorecard
from tutor.report.content import Table
from tutor.ui.outcomes import attempt, show_outcome
from tutor.ui.report import show_block, show_problem

_ROWS_SHOWN = 30


def days_table(store: Store, card: Scorecard) -> None:
    if not day_table.is_open(card.day.date):
        return
    try:
        rows, last_name = day_table.rows(store, card.day.key), day_table.last_name(store)
    except (StoreError, PinochleError) as error:
        show_problem(PinochleError(f"The day’s table cannot be shown. {error}"))
        return
    if not rows and not card.is_closed:
        return
    st.subheader("The day’s table", anchor=False)
    if rows:
        shown: list[tuple[str, ...]] = [
            (str(row.rank), row.entry.name + " (you)" * row.is_yours, signed(row.entry.score))
            for place, row in enumerate(rows)
            if place < _ROWS_SHOWN or row.is_yours
        ]
        show_block(Table(("Place", "Name", "Against Veteran"), shown))
    if any(row.is_yours for row in rows):
        st.button("Take my name off", on_click=attempt, args=("club", lambda: _leave(store)))
    elif card.is_replay:
        st.caption("You had seen these cards under other rules, so this score cannot go in the table.")
    elif card.is_closed:
        with st.form("club-form", border=False):
            st.text_input(
                "A name for the table", last_name, key="club-name", max_chars=day_table.LONGEST_NAME
            )
            st.caption(
                "Everyone on this server will see the name and this score. With no name, you stay out of it."
            )
            st.form_submit_button(
                "Put me in the table", on_click=attempt, args=("club", lambda: _join(store, card))
            )
    show_outcome("club")


def _join(store: Store, card: Scorecard) -> str:
    day_table.join(store, card.day.key, st.session_state["club-name"], card.score)
    return ""


def _leave(store: Store) -> str:
    day_table.leave(store)
    return "Your name is off the table."
