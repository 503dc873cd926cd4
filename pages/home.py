"""Home: three doors, and for a returning learner the way back to where they were."""

import streamlit as st

from tutor.features.course.syllabus import Syllabus
from tutor.plain_text import escape_markdown
from tutor.table import saving
from tutor.ui.first_question import ask_which_game
from tutor.ui.page_files import page_file
from tutor.ui.tablet import tablet_button
from tutor.ui.visitor import current_store
from tutor.ui.widgets import card_row
from tutor.ui.widgets.look import pack_switch

st.html(
    """<style>
.stMainBlockContainer { max-width: 1100px }
[class*="st-key-felt-"] { padding: 8px 0 14px; border: 4px solid #5b3a20; border-radius: 18px; align-items: center;
  background: radial-gradient(ellipse at 50% 38%, #23794f, #14553a 70%, #0f452f) }
[class*="st-key-felt-"] > * { width: 220px; min-height: 104px; margin-left: 14px }
[class*="st-key-door-"] h2 { padding: 4px 0 14px }
</style>"""
)


def door(
    name: str, cards: str, about: str, label: str, page: str, *, primary: bool = False, **query: str
) -> None:
    with st.container(key=f"door-{page}", height="stretch", gap="xsmall"):
        with st.container(key=f"felt-{page}"):
            card_row(cards.split(), key=f"cards-{page}")
        st.header(name, anchor=False)
        st.container(height="stretch").write(about)
        if st.button(label, type="primary" if primary else "secondary", width="stretch", key=page):
            st.switch_page(page_file(page), query_params=query)


store = current_store()
syllabus = Syllabus.of(store)
lesson, has_game = syllabus.up_next, bool(store.names(saving.GAME.kind))

st.title("Pinochle Tutor", anchor=False)
if syllabus.has_begun or has_game:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown("Welcome back.", width="content")
        if syllabus.has_begun and lesson:
            label = f"Carry on: {escape_markdown(lesson.title)}"
            if st.button(label, type="primary", icon=":material/school:", key="carry-on"):
                st.switch_page(page_file("course"), query_params={"lesson": lesson.id})
        if has_game and st.button("Back to your game", icon=":material/playing_cards:", key="game"):
            st.switch_page(page_file("play"))
else:
    st.write("Learn the game by playing it, with a coach who tells you why.")
    ask_which_game(store)

learn, practise, analyse = st.columns(3, gap="medium")
with learn:
    about = "Short lessons with cards in your hand, starting from nothing."
    if syllabus.has_begun or not lesson:
        door("Learn", "AS TS KS QS", about, "See all the lessons", "course")
    else:
        door(
            "Learn", "AS TS KS QS", about, "Start the first lesson", "course", primary=True, lesson=lesson.id
        )
with practise:
    about = "Bid one hand after another, and see at once how good each bid was."
    door("Practise", "KH QH QS JD", about, "Practise bidding", "bidding")
with analyse:
    about = "Give any hand, and see its meld, its best trump and how high to bid."
    door("Analyse a hand", "AS AH AD AC", about, "Analyse a hand", "analyse")

st.space("small")
with st.container(horizontal=True, horizontal_alignment="distribute", vertical_alignment="center"):
    st.page_link(page_file("play"), label="Or just sit down and play", icon=":material/playing_cards:")
    tablet_button()
    pack_switch(store)
