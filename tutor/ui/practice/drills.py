"""Drills: one small skill at a time, for as long as you like."""

from __future__ import annotations

import streamlit as st

from tutor.coach.rules import rules_title
from tutor.data.company import company
from tutor.data.rule_sets import rules_in_force
from tutor.features.practice.deals import SeldomPlayedError
from tutor.features.practice.drills.catalogue import JUDGED, drills_for, make_question
from tutor.table.questions.series import Series, Topic
from tutor.ui.company import ask_company
from tutor.ui.practice.display import PRACTICE_STYLE, choose, kept
from tutor.ui.questions import sender, show_hand_so_far, show_question
from tutor.ui.report import STYLE, show_problem
from tutor.ui.rules import rules_popover
from tutor.ui.visitor import current_store


def show_drills() -> None:
    st.html(STYLE + PRACTICE_STYLE)
    store = current_store()
    series = kept("drills", lambda: Series(store, "drill", make_question))
    rules = rules_in_force(store)
    topic = Topic(choose("Drill", drills_for(rules), series.last_topic(), key="drill"), rules, company(store))
    try:
        with st.spinner("Dealing"):
            attempt = series.attempt(topic)
        show_question(
            attempt, sender(lambda: series.attempt(topic)), key="drill-table", goal=rules_title(rules)
        )
        show_hand_so_far(attempt)
    except SeldomPlayedError as error:
        show_problem(error)
    with st.container(horizontal=True, vertical_alignment="center"):
        rules_popover(rules)
        st.markdown(series.tally(topic))
    if topic.id in JUDGED:
        ask_company(store)
