"""The hand under review in this tab, and the way to the Review page from other pages."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

import streamlit as st

from engine import PinochleError, State
from engine.basics.cards import Seat
from tutor.data.company import company
from tutor.features.review.request import ReviewRequest, load_hands, save_hands
from tutor.ui.address import came_by_history, keep_in_address
from tutor.ui.page_files import page_file
from tutor.ui.report import show_problem
from tutor.ui.visitor import current_store

_KEY = "under_review"


def open_hands(hands: Sequence[State], seat: Seat, against: str, seated: str) -> None:
    """Call it from a page's body, not from a callback."""
    choose(ReviewRequest.of(hands, seat, against, seated))
    st.switch_page(page_file("review"))


def choose(request: ReviewRequest) -> None:
    save_hands(current_store(), request)
    st.session_state[_KEY] = request


def open_address(query: Mapping[str, str]) -> None:
    hands = load_hands(current_store(), query.get("hands", ""))
    choose(ReviewRequest.of(hands, *(query.get(key, "") for key in ("seat", "against", "seated"))))


def chosen() -> ReviewRequest | None:
    """The address names it, with the seat, the yardstick and who was seated."""
    address = st.query_params
    if "hands" in address and (_KEY not in st.session_state or came_by_history()):
        try:
            open_address(address.to_dict())
        except PinochleError as error:
            show_problem(error)
    request: ReviewRequest | None = st.session_state.get(_KEY)
    if request:
        if not request.seated and request.company != (answer := company(current_store())):
            request = st.session_state[_KEY] = replace(request, company=answer)
        keep_in_address(
            {"hands": request.key, "seat": request.seat, "against": request.against, "seated": request.seated}
        )
    return request
