"""Play: the table first, and the settings under it."""

import streamlit as st

from tutor.plain_text import escape_markdown
from tutor.table.controller import Keeper
from tutor.table.scenes import scene_of
from tutor.ui.play import menus
from tutor.ui.play.entry import take_one_off
from tutor.ui.review import open_hands
from tutor.ui.rules import rules_popover
from tutor.ui.visitor import current_store
from tutor.ui.widgets.table import card_table, use_full_width

use_full_width()

if "keeper" not in st.session_state:
    st.session_state["keeper"] = Keeper(current_store())
keeper: Keeper = st.session_state["keeper"]
if one_off := take_one_off():
    keeper.play_one_off(*one_off)


@st.fragment
def table() -> None:
    """A click on the table reruns this alone."""
    sitting = keeper.current()
    if hands := keeper.take_hands_to_review():
        open_hands(hands, sitting.seat, sitting.options.yardstick)
    card_table(scene_of(sitting, summons=menus.games_dealt()), on_click=keeper.click, key="table")
    if keeper.trouble:
        st.warning(escape_markdown(keeper.trouble))
    menus.way_back(keeper, sitting)
    menus.record_download(sitting)
    keeper.start_grading(sitting)


table()
sitting = keeper.current()
with st.container(horizontal=True, gap="xsmall"):
    menus.new_game_menu(keeper, sitting)
    menus.options_menus(keeper, sitting)
    rules_popover(sitting.game.rules)
menus.rules_changed_notice(keeper, sitting)
