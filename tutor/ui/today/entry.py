"""Which day's deals the address asks for, and the ways to another day's."""

from __future__ import annotations

from datetime import timedelta

import streamlit as st

from engine import PinochleError
from tutor.data.store import Store
from tutor.features.today import challenge
from tutor.features.today.challenge import Challenge
from tutor.features.today.controller import TodayController
from tutor.features.today.deals import Day, read_date
from tutor.features.today.scorecard import Scorecard, scorecard_on
from tutor.ui.address import keep_in_address
from tutor.ui.outcomes import attempt, show_outcome
from tutor.ui.page_files import page_file
from tutor.ui.progress import clock
from tutor.ui.report import show_problem

_KEY, _DATE = "today controller", "day"


def asked_for(store: Store) -> tuple[TodayController, Challenge | None]:
    """A bad address gets a message, and today's own deals."""
    address, sent, when = st.query_params, None, clock.today()
    try:
        if challenge.PARAMETER in address:
            sent = challenge.unpack(address[challenge.PARAMETER])
        elif _DATE in address:
            when = read_date(address[_DATE])
    except PinochleError as error:
        show_problem(error)
    day = sent.day if sent else scorecard_on(store, when).day
    if _KEY not in st.session_state or st.session_state[_KEY].day != day:
        st.session_state[_KEY] = TodayController(store, day)
    return st.session_state[_KEY], sent


def outlast_midnight(day: Day) -> None:
    """Once the date has moved on, the address must name the deals that are on the table."""
    if day.date != clock.today() and challenge.PARAMETER not in st.query_params:
        keep_in_address({_DATE: str(day.date)})


def other_days(store: Store, card: Scorecard) -> None:
    today, icon = clock.today(), ":material/arrow_forward:"
    if card.day != scorecard_on(store, today).day:
        st.page_link(
            page_file("today"), label="Today’s own deals", icon=icon, query_params={_DATE: str(today)}
        )
    elif (before := scorecard_on(store, today - timedelta(1))).deals and not before.is_closed:
        query = {_DATE: str(before.day.date)}
        st.page_link(page_file("today"), label="Finish yesterday’s deals", icon=icon, query_params=query)

    def follow() -> str:
        st.query_params.from_dict(
            {challenge.PARAMETER: challenge.payload_in(st.session_state["friend-link"])}
        )
        return ""

    with st.expander("Open a friend’s link", key="friend"), st.form("friend-form", border=False):
        st.text_input("Paste the link, or the whole message", key="friend-link", max_chars=5000)
        st.form_submit_button("Open these deals", on_click=attempt, args=("friend", follow))
        show_outcome("friend")
