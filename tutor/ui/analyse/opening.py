"""Takes whatever was pasted or uploaded, and opens the view that suits it.

A callback does the opening, and `go_to_view` then changes page, which only a page's body may do.
"""

from __future__ import annotations

import io
from contextlib import suppress
from itertools import islice

import streamlit as st

import engine
from engine import PinochleError, Rules
from engine.text.files import MAX_BYTES, decode
from engine.text.notation import cards_in
from tutor.data.record_files import is_record, is_rules, read_record
from tutor.data.rule_sets import rule_sets
from tutor.features.analyse.files.columns import HAND_SIZES
from tutor.features.analyse.files.reading import OneHand, read_hands
from tutor.features.analyse.files.workbooks import is_workbook
from tutor.features.analyse.links import PageLink, link_in
from tutor.features.analyse.position.link import PARAMETER, unpack
from tutor.features.analyse.position.recorded import RecordedPosition, usual_seat
from tutor.features.review.request import ReviewRequest
from tutor.table.saving import saved_yardstick
from tutor.ui.analyse import inputs, upload
from tutor.ui.page_files import page_file
from tutor.ui.position.form import current_session
from tutor.ui.review.entry import choose, open_address
from tutor.ui.visitor import current_store

_VIEW, _LAST_HAND = "analyse-view", "analyse-last-hand"
_TEXT_PROBLEM, _FILE_PROBLEM = "analyse-text-problem", "analyse-file-problem"


def go_to_view() -> None:
    if link := st.session_state.pop(_VIEW, None):
        st.switch_page(page_file(link.page), query_params=link.query)


def paste_box(rules: Rules) -> tuple[str, str]:
    """What is in the box, and why it could not be opened if it is a link or a record."""
    state = st.session_state

    def receive() -> None:
        # The box goes back to its hand, or Back would find the link in it.
        text, state[inputs.HAND] = state[inputs.HAND], state.get(_LAST_HAND, "")
        try:
            if _open_text(text):
                return
            if _has_many_hands(text, rules):
                upload.open_hands(text.encode(), rules)
                return
        except PinochleError as error:
            state[_TEXT_PROBLEM] = (text, str(error))
        inputs.set_hand(text)

    text = state[_LAST_HAND] = inputs.hand_box(receive)
    faulty, problem = state.get(_TEXT_PROBLEM, ("", ""))
    return text, problem if faulty == text else ""


def file_box(rules: Rules) -> str:
    """Why the file just chosen could not be opened, if it could not."""

    def receive(data: bytes) -> None:
        text = ""
        with suppress(PinochleError):  # the reader of hands says what is wrong with it
            text = "" if is_workbook(io.BytesIO(data)) else decode(data)
        try:
            # A list of hands may well have a link beside each.
            if (not is_record(text) and _has_many_hands(text, rules)) or not _open_text(text):
                upload.open_hands(data, rules)
        except PinochleError as error:
            st.session_state[_FILE_PROBLEM] = str(error)

    upload.file_box(receive)
    return str(st.session_state.pop(_FILE_PROBLEM, ""))


def _open_text(text: str) -> bool:
    """Open a record or a link. False for anything else."""
    if is_record(text):
        _open_record(text)
    elif link := link_in(text):
        _open_link(link)
    elif is_rules(text) and not cards_in(text):
        raise PinochleError("These are house rules, not a hand. Open them on the Rules page.")
    else:
        return False
    return True


def _open_record(text: str) -> None:
    """A hand that was played out is reviewed. Any other, or one with a renege, is a position."""
    if len(text) > MAX_BYTES:
        raise PinochleError(f"That is too long for a hand's record: the most is {MAX_BYTES:,} bytes.")
    store, position = current_store(), RecordedPosition.of(read_record(text))
    hand = position.state
    if hand.phase is engine.Phase.OVER and hand.hands and not position.renege:
        seat = "S" if "S" in hand.hands else usual_seat(hand)
        choose(ReviewRequest.of([hand], seat, saved_yardstick(store)))
        st.session_state[_VIEW] = PageLink("review", {})
    else:
        session = current_session(store)
        session.open_file(text.encode())
        session.came_by_link = True
        st.session_state[_VIEW] = PageLink("position", {})


def _open_link(link: PageLink) -> None:
    """These three views read their address only in a new tab, so they are handed it."""
    store = current_store()
    if link.page == "position":
        unpack(payload := link.query.get(PARAMETER, ""))  # a damaged link is reported where it was pasted
        session = current_session(store)
        session.open_link(payload)
        session.came_by_link = True
    elif link.page == "review":
        open_address(link.query)
    elif link.page == "analyse":
        if "hand" not in link.query:
            raise PinochleError("That link holds no hand. If it was to a file, open the file itself.")
        inputs.restore(link.query, rule_sets(store))
        return
    st.session_state[_VIEW] = link if link.page not in ("position", "review") else PageLink(link.page, {})


def _has_many_hands(text: str, rules: Rules) -> bool:
    with suppress(PinochleError):
        found = read_hands(io.BytesIO(text.encode()), rules)
        if not isinstance(found, OneHand):
            return sum(len(entry.cards) in HAND_SIZES for entry in islice(found, 100)) > 1
    return False
