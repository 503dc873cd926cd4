"""Finished hands, newest first, each with a way to its review."""

from __future__ import annotations

import streamlit as st

from engine import PinochleError, State
from engine.basics.cards import Seat
from engine.strategies.policy import make_policy
from tutor.coach import side_name
from tutor.coach.words import figure
from tutor.data.progress.hands import KeptHand, count_hands, kept_hands
from tutor.data.store import Store
from tutor.plain_text import escape_markdown
from tutor.table.saving import saved_yardstick
from tutor.ui.progress import clock
from tutor.ui.review.entry import open_hands

SHOWN = 5


def hand_list(store: Store) -> None:
    total = count_hands(store)
    if not total:
        st.write("Each hand that you finish at the table is kept here, to go over move by move.")
        return
    skip = min(st.session_state.get("hands skipped", 0), (total - 1) // SHOWN * SHOWN)
    with st.container(gap="xsmall"):
        for hand in kept_hands(store, SHOWN, skip):
            _row(hand, store)
    if total > SHOWN:
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            for label, to in (("Newer", skip - SHOWN), ("Older", skip + SHOWN)):
                st.button(
                    label,
                    disabled=not 0 <= to < total,
                    on_click=st.session_state.update,
                    args=({"hands skipped": to},),
                )
            st.caption(f"{skip + 1:,}–{min(skip + SHOWN, total):,} of {total:,}")


def _row(hand: KeptHand, store: Store) -> None:
    try:
        state = hand.state
        outcome, seated = _outcome(state, hand.seat), hand.policy and str(make_policy(hand.policy))
    except PinochleError:
        st.caption("One hand cannot be read. It may come from a newer release.")
        return
    title = hand.title or state.rules.base.capitalize()
    with st.container(border=True, horizontal=True, vertical_alignment="center", wrap=False):
        st.markdown(f"{outcome}  \n:small[{escape_markdown(title)}, {clock.day(hand.at)}]", width="stretch")
        if st.button("Review", key=f"reopen-{hand.id}"):
            open_hands([state], hand.seat, saved_yardstick(store), seated)


def _outcome(state: State, seat: Seat) -> str:
    view, result = state.view(seat), state.result
    if result is None or result.is_void:
        return "**Not played out**"
    ours = view.rules.side_of(seat)
    theirs = " and ".join(figure(score) for side, score in result.scores.items() if side != ours)
    us = "You" if len(ours) == 1 else "Your side"
    who = us if result.side == ours else side_name(result.side or "")
    contract = f"{who} bid {result.bid}.  \n" if result.bid else ""
    return f"{contract}**You scored {figure(result.scores[ours])}**, they {theirs}."
