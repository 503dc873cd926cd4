"""Review: the costliest moments, the table to step through, and what it all came to."""

import streamlit as st

from tutor.features.review.controller import Desk
from tutor.features.review.scenes import scene_of
from tutor.ui.play.entry import play_from
from tutor.ui.review import panels, sources
from tutor.ui.review.entry import chosen
from tutor.ui.visitor import current_store
from tutor.ui.widgets.table import card_table, use_full_width


@st.fragment
def table(desk: Desk) -> None:
    """A step reruns this alone."""
    if state := desk.take_state_to_play():
        play_from(state, desk.subject.seat, "A second try")
    panels.costliest_moments(desk)
    card_table(scene_of(desk), on_click=desk.click, key="review_table")
    panels.decision_list(desk)
    panels.hindsight(desk)


if subject := chosen():
    use_full_width()
    with st.container(horizontal=True, vertical_alignment="center"):
        st.header("Review", anchor=False)
        # A new key shuts it once a hand is chosen.
        with st.popover("Another hand", icon=":material/folder_open:", key=f"another_{id(subject)}"):
            sources.choose_a_hand(current_store())
    desk = panels.graded_desk(subject)
    table(desk)
    panels.summary(desk)
    sources.choose_seat_and_yardstick(subject)
else:
    st.title("Review a hand", anchor=False)
    st.markdown("Step through a hand with every decision graded, and try the costly ones again.")
    with st.container(width=640):
        sources.choose_a_hand(current_store())
