"""Play: the table first, and the settings under it."""

from dataclasses import replace

import streamlit as st

from tutor.plain_text import escape_markdown
from tutor.table.controller import TableController
from tutor.ui.play import menus
from tutor.ui.play.entry import take_one_off
from tutor.ui.review.entry import open_hands
from tutor.ui.rules import rules_popover
from tutor.ui.visitor import current_store
from tutor.ui.widgets.table import card_table, use_full_width

use_full_width()

if "table controller" not in st.session_state:
    st.session_state["table controller"] = TableController(current_store())
controller: TableController = st.session_state["table controller"]
if one_off := take_one_off():
    controller.play_one_off(*one_off)


@st.fragment
def show_table() -> None:
    """A click on the table reruns this alone."""
    table = controller.current()
    if hands := controller.take_hands_to_review():
        open_hands(hands, table.seat, table.options.yardstick, str(table.policy))
    scene = replace(controller.scene(table), summons=menus.games_dealt())
    card_table(scene, on_click=controller.click, key="table")
    if controller.trouble:
        st.warning(escape_markdown(controller.trouble))
    menus.way_back(controller, table)
    menus.record_download(table)
    controller.start_grading(table)


show_table()
table = controller.current()
with st.container(horizontal=True, gap="xsmall"):
    menus.new_game_menu(controller, table)
    menus.options_menus(controller, table)
    rules_popover(table.game.rules)
menus.veteran_offer(controller, table)
menus.rules_changed_notice(controller, table)
