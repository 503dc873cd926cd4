"""The way to the table from other pages."""

from __future__ import annotations

from typing import NamedTuple

import streamlit as st

from engine import PinochleError, State
from engine.basics.cards import Seat
from tutor.table.game import can_play_from
from tutor.ui.page_files import page_file

_KEY = "one_off_hand"


class OneOff(NamedTuple):
    state: State
    seat: Seat
    title: str


def play_from(state: State, seat: Seat | None = None, title: str = "Your position") -> None:
    """Go to the Play page and play this hand out, by default in the seat that is to act.

    The hand counts as replayed, and the game in progress waits until it is over. Call this from a page's
    body, as in `if st.button(...)`, and not from a callback.
    """
    if not can_play_from(state):
        raise PinochleError("To be played out, a hand must be unfinished and all its cards must be known.")
    st.session_state[_KEY] = OneOff(state, state.view(seat or state.to_act or "").seat, title)
    st.switch_page(page_file("play"))


def take_one_off() -> OneOff | None:
    """The hand that another page has just sent, once."""
    sent: OneOff | None = st.session_state.pop(_KEY, None)
    return sent
