"""Rules: the game and its house rules on the left, and what to do with them on the right."""

from pathlib import Path

import streamlit as st

from tutor.features.rules.controller import RulesController
from tutor.plain_text import escape_markdown
from tutor.ui.rules import form, library, rules_popover
from tutor.ui.visitor import current_store

controller: RulesController = st.session_state.setdefault(
    "rules controller", RulesController(current_store())
)
controller.refresh()

st.html(form.STYLE)
st.title("Rules", anchor=False)
st.write(
    "Every table plays a little differently, so say here how yours does. Your answers are saved as you go, "
    "and apply to new games, practice and Analyse. **A game under way keeps its own rules**, on the Play page "
    "and on the score pad."
)
st.page_link(
    Path(__file__).with_name("course.py"), label="New to Pinochle? Take the course", icon=":material/school:"
)
with st.container():
    if controller.trouble:
        st.warning(escape_markdown(controller.trouble))

asking, keeping = st.columns([3, 2], gap="large")
with asking, st.container(key="rules-questions"):
    form.game_question(controller)
    form.house_questions(controller)
    form.reset_button(controller)
with keeping:
    st.subheader("The rules in force", anchor=False)
    with st.container():
        form.contradiction_notice(controller)
        rules_popover(controller.in_force)
    library.downloads(controller)
    st.subheader("Saved rules", anchor=False)
    with st.container():
        library.saved_sets(controller)
    library.upload(controller)
