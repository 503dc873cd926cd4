"""Score pad: the totals and the next hand first, since a phone shows little else."""

import streamlit as st

from tutor.features.score_pad.controller import PadKeeper
from tutor.plain_text import escape_markdown
from tutor.ui.rules import rules_popover
from tutor.ui.score_pad import panels
from tutor.ui.visitor import current_store

keeper: PadKeeper = st.session_state.setdefault("pad keeper", PadKeeper(current_store()))
keeper.refresh()

st.title("Score pad", anchor=False)
trouble = st.container()
entering, so_far = st.columns(2, gap="medium")
with entering:
    with st.container(gap="xsmall"):
        panels.totals(keeper)
    panels.next_hand(keeper)
    panels.last_change(keeper)
with so_far:
    with st.container(horizontal=True, gap="xsmall"):
        panels.new_game_menu(keeper)
        panels.names_menu(keeper)
        rules_popover(keeper.pad.rules)
    panels.own_rules_notice(keeper)
    panels.board(keeper.pad)
    panels.history(keeper)
if keeper.trouble:
    trouble.warning(escape_markdown(keeper.trouble))
