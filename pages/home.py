"""Home: three ways in for a new visitor, and what to do now for one who returns."""

import streamlit as st

from tutor.features.course.syllabus import Syllabus
from tutor.ui.first_question import ask_which_game
from tutor.ui.home.agenda import is_returning, show_agenda
from tutor.ui.home.doors import show_doors
from tutor.ui.page_files import page_file
from tutor.ui.tablet import tablet_button
from tutor.ui.visitor import current_store
from tutor.ui.widgets.look import pack_switch

store = current_store()
syllabus = Syllabus.of(store)

st.html("<style>.stMainBlockContainer { max-width: 1100px }</style>")
st.title("Pinochle Tutor", anchor=False)
if is_returning(store, syllabus):
    show_agenda(store, syllabus)
    elsewhere = "analyse", "Analyse a hand", ":material/query_stats:"
else:
    st.write("Learn the game by playing it, with a coach who tells you why.")
    show_doors(syllabus.up_next)
    elsewhere = "play", "Or just sit down and play", ":material/playing_cards:"
ask_which_game(store)

with st.container(horizontal=True, horizontal_alignment="distribute", vertical_alignment="center"):
    page, label, icon = elsewhere
    st.page_link(page_file(page), label=label, icon=icon)
    tablet_button()
    pack_switch(store)
