"""The way to the Review page from other pages. Call these from a page's body, not from a callback."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import streamlit as st

import engine
from engine import PinochleError, State
from engine.basics.cards import Seat
from tutor.ui.page_files import page_file

_KEY = "under_review"


@dataclass(frozen=True)
class ReviewRequest:
    """One hand, or the hands of a game in order, and whose decisions to grade."""

    hands: tuple[State, ...]
    seat: Seat
    against: str = "standard"


def open_review(record: Mapping[str, Any], seat: Seat = "S") -> None:
    """Review one hand's record. One that cannot be read raises a `PinochleError`."""
    open_hands([engine.from_record(dict(record))], seat)


def open_hands(hands: Sequence[State], seat: Seat, against: str = "standard") -> None:
    choose(review_request(hands, seat, against))
    st.switch_page(page_file("review"))


def seats_to_review(hands: Sequence[State]) -> list[Seat]:
    return [seat for seat in hands[0].rules.seats if all(seat in hand.hands for hand in hands)]


def review_request(hands: Sequence[State], seat: Seat, against: str = "standard") -> ReviewRequest:
    """If the record does not have that seat's cards, the first seat whose cards it has."""
    seats = seats_to_review(hands)
    if not seats:
        raise PinochleError("This record has nobody's cards, so there is nothing to grade.")
    return ReviewRequest(tuple(hands), seat if seat in seats else seats[0], against)


def choose(request: ReviewRequest) -> None:
    st.session_state[_KEY] = request


def chosen() -> ReviewRequest | None:
    request: ReviewRequest | None = st.session_state.get(_KEY)
    return request
