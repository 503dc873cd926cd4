"""Score pad: the totals and the next hand first, since a phone shows little else."""

import streamlit as st

from tutor.features.score_pad.controller import PadController
from tutor.plain_text import escape_markdown
from tutor.ui.rules import rules_popover
from tutor.ui.score_pad import panels
from tutor.ui.visitor import current_store

controller: PadController = st.session_state.setdefault("pad controller", PadController(current_store()))
controller.refresh()

st.title("Score pad", anchor=False)
trouble = st.container()
entering, so_far = st.columns(2, gap="medium")
with entering:
    with st.container(gap="xsmall"):
        panels.totals(controller)
    panels.next_hand(controller)
    panels.last_change(controller)
with so_far:
    with st.container(horizontal=True, gap="xsmall"):
        panels.new_game_menu(controller)
        panels.names_menu(controller)
        rules_popover(controller.pad.rules)
    panels.own_rules_notice(controller)
    panels.board(controller.pad)
    panels.history(controller)
if controller.trouble:
    trouble.warning(escape_markdown(controller.trouble))
