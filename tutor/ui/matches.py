"""Draws the players' portraits and the match between two of them."""

from __future__ import annotations

import secrets
import time
from contextlib import closing
from typing import Any

import streamlit as st

from engine import Rules
from tutor.features.matches.match import ENOUGH_DEALS, LENGTHS, Bout
from tutor.features.matches.players import PORTRAITS
from tutor.ui import charts
from tutor.ui.focus import takes_focus

_SECONDS_BETWEEN_CHARTS = 1.5


def portraits() -> None:
    for column, portrait in zip(st.columns(len(PORTRAITS), border=True), PORTRAITS.values(), strict=True):
        column.subheader(portrait.name, anchor=False)
        column.markdown("\n".join([portrait.summary, "", *(f"- {habit}" for habit in portrait.habits)]))


def match_panel(rules: Rules) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        first, second = (
            st.selectbox(title, PORTRAITS, index, lambda player: PORTRAITS[player].name, width=150)
            for title, index in (("Player", 1), ("Against", 0))
        )
        deals = st.selectbox("Deals", LENGTHS, 1, width=110)
        playing = st.button("Start the match", type="primary")
    if playing:
        st.session_state["bout"] = Bout(first, second, rules, deals, secrets.randbelow(10**6))
    bout: Bout | None = st.session_state.get("bout")
    if bout is None:
        return
    # Any click, or leaving the page, interrupts this script and with it the match.
    playing |= bool(st.session_state.get("carry on"))
    button, bar, result = takes_focus().empty(), st.empty(), st.empty()
    if playing and not bout.is_over:
        button.button("Stop the match", key="stop match")
        _play(bout, bar, result)
        button.empty()
        bar.empty()
    elif not bout.is_over:
        button.button(f"Carry on from deal {len(bout.margins) + 1}", key="carry on")
    _show(bout, result, "match")


def _play(bout: Bout, bar: Any, result: Any) -> None:
    drawn = time.monotonic()
    bar.progress(len(bout.margins) / bout.deals, "Dealing")
    with closing(bout.play()) as deals:
        for done in deals:
            bar.progress(done / bout.deals, f"Deal {done} of {bout.deals}")
            if time.monotonic() - drawn > _SECONDS_BETWEEN_CHARTS:
                _show(bout, result, f"match at {done}")
                drawn = time.monotonic()


def _show(bout: Bout, place: Any, key: str) -> None:
    with place.container():
        st.markdown(f"**{bout.verdict()}**")
        if len(bout.margins) <= ENOUGH_DEALS:
            return
        deals, means, doubt = bout.curve()
        chart = charts.figure(
            x_title="Deals played", y_title=f"{PORTRAITS[bout.first].name}'s lead, points a hand"
        )
        edge = {"x": deals, "mode": "lines", "line_width": 0, "hoverinfo": "skip"}
        chart.add_scatter(y=means + doubt, **edge)
        chart.add_scatter(y=means - doubt, fill="tonexty", fillcolor=charts.faded(charts.GREEN, 0.25), **edge)
        chart.add_scatter(
            x=deals, y=means, mode="lines", line_color=charts.GREEN, hovertemplate="%{y:+.1f}<extra></extra>"
        )
        chart.add_hline(0, line_color=charts.GREY)
        charts.show(chart, key=key, alt=f"The average lead, deal by deal. {bout.verdict()}")
        st.caption(
            "The line is the average lead so far. The true lead lies in the shaded band 19 times in 20."
        )
