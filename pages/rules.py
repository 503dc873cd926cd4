"""Rules: the game and its house rules on the left, and what to do with them on the right."""

import streamlit as st

from tutor.plain_text import escape_markdown
from tutor.rules_ui import form, library, rules_popover
from tutor.rules_ui.keeper import RulesKeeper
from tutor.visitor import current_store

keeper: RulesKeeper = st.session_state.setdefault("rules keeper", RulesKeeper(current_store()))
keeper.refresh()

st.title("Rules", anchor=False)
st.write(
    "Every table plays a little differently. Your answers are saved as you go, and apply to new games and "
    "to Analyse. **A game under way keeps its own rules**, on the Play page and on the score pad."
)
with st.container():
    if keeper.trouble:
        st.warning(escape_markdown(keeper.trouble))

asking, keeping = st.columns([3, 2], gap="large")
with asking:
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
