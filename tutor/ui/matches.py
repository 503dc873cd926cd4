"""Draws the players' descriptions and the match between two of them."""

from __future__ import annotations

import secrets
import time
from contextlib import closing
from typing import Any

import streamlit as st

from engine import Rules
from engine.strategies.principles import TITLES, game_of, principles_in
from tutor.coach.rules import rules_title
from tutor.features.matches.match import ENOUGH_DEALS, LENGTHS, Match
from tutor.features.matches.players import DESCRIPTIONS
from tutor.ui import charts
from tutor.ui.focus import takes_focus
from tutor.ui.rules import rules_popover

_SECONDS_BETWEEN_CHARTS = 1.5


def descriptions() -> None:
    columns = [column for _ in range(len(DESCRIPTIONS) // 2) for column in st.columns(2, border=True)]
    for column, player in zip(columns, DESCRIPTIONS.values(), strict=True):
        column.subheader(player.name, anchor=False)
        column.markdown("\n".join([player.summary, "", *(f"- {habit}" for habit in player.habits)]))


def principle_list(rules: Rules) -> None:
    game = game_of(rules)
    with st.expander(f"Veteran's principles in {TITLES[game].lower()}, most valuable first"):
        st.caption("Each figure is the points a hand that Veteran loses when it drops that principle alone.")
        lines = []
        for each in principles_in(rules):
            worth = each.worth.get(game)
            figure = f" ({worth.points * rules.scaled(10) / 10:.1f})" if worth else ""
            lines.append(f"1. **{each.title}**{figure}. {each.sentence}")
        st.markdown("\n".join(lines))


def _name(player: str) -> str:
    return DESCRIPTIONS[player].name


def match_panel(rules: Rules) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        first, second = (
            st.selectbox(
                title, DESCRIPTIONS, index, _name, key=f"match {title}", width=150, persist_state="session"
            )
            for title, index in (("Player", 1), ("Against", 0))
        )
        deals = st.selectbox("Deals", LENGTHS, 1, key="match deals", width=110, persist_state="session")
        playing = st.button("Start the match", type="primary")
    if playing:
        st.session_state["match"] = Match(first, second, rules, deals, secrets.randbelow(10**6))
    match: Match | None = st.session_state.get("match")
    if match is None:
        rules_popover(rules)
        return
    st.subheader(match.title, anchor=False)
    rules_popover(match.rules)
    if match.rules != rules:
        st.info(f"This match keeps the rules that it began with. A new one will be {rules_title(rules)}.")
    # Any click, or leaving the page, interrupts this script and with it the match.
    playing |= bool(st.session_state.get("carry on"))
    button, bar, result = takes_focus().empty(), st.empty(), st.empty()
    if playing and not match.is_over:
        button.button("Stop the match", key="stop match")
        _play(match, bar, result)
        button.empty()
        bar.empty()
    elif not match.is_over:
        button.button(f"Carry on from deal {len(match.margins) + 1}", key="carry on")
    _show(match, result, "match chart")


def _play(match: Match, bar: Any, result: Any) -> None:
    drawn = time.monotonic()
    bar.progress(len(match.margins) / match.deals, "Dealing")
    with closing(match.play()) as deals:
        for done in deals:
            bar.progress(done / match.deals, f"Deal {done} of {match.deals}")
            if time.monotonic() - drawn > _SECONDS_BETWEEN_CHARTS:
                _show(match, result, f"match at {done}")
                drawn = time.monotonic()


def _show(match: Match, place: Any, key: str) -> None:
    with place.container():
        st.markdown(f"**{match.verdict()}**")
        if len(match.margins) <= ENOUGH_DEALS:
            return
        deals, means, error = match.curve()
        chart = charts.figure(x_title="Deals played", y_title=f"{_name(match.first)}'s lead, points a hand")
        edge = {"x": deals, "mode": "lines", "line_width": 0, "hoverinfo": "skip"}
        chart.add_scatter(y=means + error, **edge)
        chart.add_scatter(y=means - error, fill="tonexty", fillcolor=charts.faded(charts.GREEN, 0.25), **edge)
        chart.add_scatter(
            x=deals, y=means, mode="lines", line_color=charts.GREEN, hovertemplate="%{y:+.1f}<extra></extra>"
        )
        chart.add_hline(0, line_color=charts.GREY)
        charts.show(chart, key=key, alt=f"The average lead, deal by deal. {match.verdict()}")
        st.caption(
            "The line is the average lead so far. The true lead lies in the shaded band 19 times in 20."
        )
