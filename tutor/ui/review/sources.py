"""Choosing what to review: a hand that was played here, or a record from a file or the clipboard."""

from __future__ import annotations

from dataclasses import replace

import streamlit as st

from engine import PinochleError
from engine.analysis.grades import YARDSTICKS
from engine.basics.cards import SEAT_NAMES, Seat
from tutor.data import progress
from tutor.data.store import Store
from tutor.features.review.request import ReviewRequest, read_hand
from tutor.plain_text import escape_markdown
from tutor.ui.company import ask_company
from tutor.ui.page_files import page_file
from tutor.ui.review.entry import choose

_PROBLEM = "review_problem"


def choose_a_hand(store: Store, against: str) -> None:
    kept = {hand.id: hand for hand in progress.kept_hands(store)}

    def open_record(record: str | bytes, seat: Seat = "S", seated: str = "") -> None:
        try:
            choose(ReviewRequest.of([read_hand(record)], seat, against, seated))
        except PinochleError as error:
            st.session_state[_PROBLEM] = str(error)

    def reopen() -> None:
        if hand := kept.get(st.session_state["kept_hand"]):
            open_record(hand.record, hand.seat, hand.policy)

    def read_upload() -> None:
        if upload := st.session_state["record_file"]:
            open_record(upload.getvalue())

    if kept:
        names = {
            key: f"{place}. {hand.title or 'A hand'}, {hand.at.astimezone():%d %b, %H:%M}"
            for place, (key, hand) in enumerate(kept.items(), 1)
        }
        st.selectbox(
            "A hand that you played, newest first",
            list(kept),
            index=None,
            format_func=names.__getitem__,
            placeholder="Choose a hand",
            key="kept_hand",
            on_change=reopen,
        )
    else:
        st.markdown("Hands that you finish on the Play page will be listed here.")
        st.page_link(page_file("play"), label="Play a hand", icon=":material/playing_cards:")
    st.page_link(page_file("position"), label="Type in a hand from a real game", icon=":material/edit:")
    st.file_uploader(
        "A hand's record, as downloaded from the table",
        key="record_file",
        max_upload_size=1,
        on_change=read_upload,
    )
    with st.form("paste_record", border=False):
        st.text_area(
            "Or paste a record", key="record_text", placeholder='{"rules": "partnership", "hands": …}'
        )
        st.form_submit_button(
            "Review", key="read_record", on_click=lambda: open_record(st.session_state["record_text"])
        )
    if problem := st.session_state.pop(_PROBLEM, ""):
        st.error(escape_markdown(problem))


def choose_terms(store: Store, request: ReviewRequest) -> None:
    def keep() -> None:
        choose(
            replace(request, seat=st.session_state["review_seat"], against=st.session_state["review_against"])
        )

    st.session_state["review_seat"], st.session_state["review_against"] = request.seat, request.against
    with st.container(horizontal=True, gap="medium"):
        st.radio(
            "Your seat",
            request.seats,
            format_func=SEAT_NAMES.__getitem__,
            horizontal=True,
            key="review_seat",
            on_change=keep,
        )
        st.radio(
            "Grade against",
            YARDSTICKS,
            format_func=str.capitalize,
            horizontal=True,
            key="review_against",
            help="A move as good as this player's is never marked as an error. Points lost are always counted "
            "from the coach's move.",
            on_change=keep,
        )
        if not request.seated:
            ask_company(store)
