"""Rules: the game and its house rules on the left, and what to do with them on the right."""

from pathlib import Path

import streamlit as st

from tutor.features.rules.controller import RulesKeeper
from tutor.plain_text import escape_markdown
from tutor.ui.rules import form, library, rules_popover
from tutor.ui.visitor import current_store

keeper: RulesKeeper = st.session_state.setdefault("rules keeper", RulesKeeper(current_store()))
keeper.refresh()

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
    if keeper.trouble:
        st.warning(escape_markdown(keeper.trouble))

asking, keeping = st.columns([3, 2], gap="large")
with asking, st.container(key="rules-questions"):
    form.game_question(keeper)
    form.house_questions(keeper)
    form.reset_button(keeper)
with keeping:
    st.subheader("The rules in force", anchor=False)
    with st.container():
        form.contradiction_notice(keeper)
        rules_popover(keeper.in_force)
    library.downloads(keeper)
    st.subheader("Saved rules", anchor=False)
    with st.container():
        library.saved_sets(keeper)
    library.upload(keeper)
