"""Drills: one small skill at a time, for as long as you like."""

import streamlit as st

from tutor.coach.rules import rules_title
from tutor.data.rule_sets import rules_in_force
from tutor.features.practice.deals import SeldomPlayedError
from tutor.features.practice.drills.catalogue import drills_for, make_question
from tutor.features.practice.series import Series, Topic
from tutor.ui.practice import table
from tutor.ui.practice.display import choose, kept
from tutor.ui.practice.drills import show_question
from tutor.ui.report import STYLE, show_problem
from tutor.ui.rules import rules_popover
from tutor.ui.visitor import current_store

st.html(STYLE + table.STYLE)
st.title("Drills", anchor=False)

store = current_store()
series = kept("drills", lambda: Series(store, "drill", make_question))
rules = rules_in_force(store)
topic = Topic(choose("Drill", drills_for(rules), series.last_topic(), key="drill"), rules)
try:
    with st.spinner("Dealing"):
        question = series.question(topic)
    show_question(series, question, rules_title(rules))
except SeldomPlayedError as error:
    show_problem(error)
with st.container(horizontal=True, vertical_alignment="center"):
    rules_popover(rules)
    st.markdown(series.tally(topic))
