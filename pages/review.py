"""Review: the costliest moments, the table to step through, and what it all came to."""

import streamlit as st

from tutor.features.review.controller import ReviewController
from tutor.features.review.scenes import scene_of
from tutor.table.saving import saved_yardstick
from tutor.ui.play.entry import play_from
from tutor.ui.review import panels, sources
from tutor.ui.review.entry import chosen
from tutor.ui.views import show_heading
from tutor.ui.visitor import current_store
from tutor.ui.widgets.table import card_table, use_full_width


@st.fragment
def table(controller: ReviewController, was_graded: bool) -> None:
    """A step reruns this alone."""
    if state := controller.take_state_to_play():
        play_from(state, controller.request.seat, "A second try")
    controller.grade_on()
    if controller.is_graded and not was_graded:
        st.rerun()  # for the summary
    # In a container, so that the table keeps its place, and the keyboard, when the verdict comes.
    with st.container(key="verdict"):
        panels.costliest_moments(controller)
    card_table(scene_of(controller), on_click=controller.click, key="review_table")
    if controller.is_graded:
        panels.decision_list(controller)
        panels.hindsight(controller)


if request := chosen():
    use_full_width()
    with st.container(horizontal=True, vertical_alignment="center"):
        show_heading("review")
        # A new key shuts it once a hand is chosen.
        with st.popover("Another hand", icon=":material/folder_open:", key=f"another_{id(request)}"):
            sources.choose_a_hand(current_store(), request.against)
    controller = panels.controller_for(request)
    table(controller, controller.is_graded)
    panels.summary(controller)
    sources.choose_terms(current_store(), request)
else:
    show_heading("review")
    st.markdown("Step through a hand with every decision graded, and try the costly ones again.")
    with st.container(width=640):
        sources.choose_a_hand(current_store(), saved_yardstick(current_store()))
