"""The computer players, and a match between any two."""

import streamlit as st

from tutor.data.rule_sets import rules_in_force
from tutor.ui import matches as panels
from tutor.ui.visitor import current_store

rules = rules_in_force(current_store())

st.title("The computer players", anchor=False)
panels.descriptions()
panels.principle_list(rules)

st.header("See for yourself", anchor=False)
st.write(
    "Each deal is played from every side, so neither player is luckier with the cards. "
    "Expert thinks for about a second a deal."
)
panels.match_panel(rules)
