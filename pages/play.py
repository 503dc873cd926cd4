"""Play: the table first, and the settings under it."""

import streamlit as st

from tutor.plain_text import escape_markdown
from tutor.play import menus
from tutor.play.keeper import Keeper
from tutor.play.scenes import scene_of
from tutor.rules_ui import rules_popover
from tutor.visitor import current_store
from tutor.widgets.table import card_table

# The table wants the whole of a phone's width.
st.html(
    "<style>.stMainBlockContainer { max-width: 1320px; padding-inline: clamp(6px, 2vw - 2px, 32px) }</style>"
)

keeper: Keeper = st.session_state.setdefault("keeper", Keeper(current_store()))


@st.fragment
def table() -> None:
    """A click on the table reruns this alone."""
    sitting = keeper.current()
    card_table(scene_of(sitting), on_click=keeper.click, key="table")
    if keeper.trouble:
        st.warning(escape_markdown(keeper.trouble))
    menus.record_download(sitting)


table()
sitting = keeper.current()
with st.container(horizontal=True):
    menus.new_game_menu(keeper, sitting)
    menus.options_menu(keeper, sitting)
    rules_popover(sitting.game.rules)
menus.rules_changed_notice(keeper, sitting)
