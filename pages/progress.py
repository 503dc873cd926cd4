"""Progress: the level first, then what to do next, the trends, the hands and the data itself."""

import streamlit as st

from tutor.ui.course.principles import principles_panel
from tutor.ui.progress import data, level_panel, next_steps
from tutor.ui.progress.hand_list import hand_list
from tutor.ui.progress.profile_menu import profile_menu
from tutor.ui.progress.trend_panels import points_lost
from tutor.ui.visitor import current_store

store = current_store()

with st.container(horizontal=True, vertical_alignment="center", horizontal_alignment="distribute"):
    st.title("Progress", anchor=False, width="content")
    profile_menu(store)

counting = st.empty()
with st.container():
    level_panel.your_level(store)

panels = next_steps.course, next_steps.mistakes, next_steps.exercises
for column, panel in zip(st.columns(len(panels), border=True), panels, strict=True):
    with column, st.container(gap="xsmall"):
        panel(store)
with st.container():
    next_steps.weak_spots(store)
with st.container():
    principles_panel(store)

st.subheader("Points lost", anchor=False)
with st.container():
    points_lost(store)

hands, keeping = st.columns(2, gap="large")
with hands:
    st.subheader("Your hands", anchor=False)
    hand_list(store)
with keeping:
    st.subheader("Your data", anchor=False)
    data.downloads(store)
    data.restore(store)

level_panel.count_earlier_decisions(store, counting)
