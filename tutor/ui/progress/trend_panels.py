"""The figures and charts of points lost."""

from __future__ import annotations

from datetime import UTC, datetime, timedelta
from typing import Any

import streamlit as st

from engine import Rules
from tutor.coach import THEMES
from tutor.data.progress.keys import DAY
from tutor.data.progress.stages import STAGES
from tutor.data.progress.trends import Trends, graded_before_the_coach, has_decisions, trends
from tutor.data.store import Store
from tutor.features.course.syllabus import learners_rules
from tutor.plain_text import escape_html
from tutor.ui import charts
from tutor.ui.progress import clock

_PERIODS = {"All time": None, "90 days": 90, "30 days": 30, "7 days": 7}
_MOST_THEMES = 7


def points_lost(store: Store) -> None:
    rules = learners_rules(store)
    if not has_decisions(store):
        st.write(
            "Once you have played a hand, this shows where your points go, and whether you are losing fewer."
        )
        return
    period = st.segmented_control(
        "Period", list(_PERIODS), default="All time", required=True, label_visibility="collapsed"
    )
    days = _PERIODS[period]
    found = trends(store, rules, datetime.now(UTC) - timedelta(days) if days else None, clock.offset())
    if found.total("in_points"):
        st.write(_summary(found))
        over_time, by_theme = st.columns([3, 2], gap="medium")
        with over_time:
            st.markdown("**Points lost on each decision.** Lower is better.")
            charts.show(time_chart(found), key="progress-time", alt="Points lost on each decision, over time")
            st.caption(f"Each dot is a {found.unit}, averaged with the two dots before it.")
        with by_theme:
            if len(found.by_theme):
                st.markdown("**Where most points went.** The total for each kind of error.")
                charts.show(
                    theme_chart(found), key="progress-themes", alt="Points lost to each kind of error"
                )
    else:
        st.write("No decision in this period counts towards the trends.")
    st.caption(_small_print(found, rules))
    if earlier := graded_before_the_coach(store):
        st.caption(
            f"An earlier release graded {earlier:,} of your decisions. They keep their grades, which assumed "
            "an Expert in every seat and counted from the best play found."
        )


def time_chart(found: Trends) -> Any:
    chart = charts.figure(height=320, legend=True)
    for stage, colour, dash in zip(STAGES, charts.SERIES, charts.DASHES, strict=True):
        rows = found.running(stage)
        if len(rows):
            chart.add_scatter(
                x=rows["when"],
                y=rows["lost_each"],
                customdata=rows["in_points"],
                name=stage,
                mode="lines+markers",
                line={"color": colour, "dash": dash},
                marker={"size": 7 if len(rows) > 1 else 12},
                hovertemplate="%{x}: %{y:.1f} each on %{customdata:,} decisions",
            )
    first, last = found.by_time["when"].min(), found.by_time["when"].max()
    chart.update_xaxes(tickformat="%b %Y" if found.unit == "month" else "%-d %b", nticks=6, showgrid=False)
    if last - first < timedelta(6):  # left to itself, the axis would count hours
        half = timedelta(0.5)
        chart.update_xaxes(dtick=DAY * 1000, range=[first - half, last + half])
    return chart.update_yaxes(rangemode="tozero")


def theme_chart(found: Trends) -> Any:
    rows = found.by_theme.head(_MOST_THEMES)
    chart = charts.figure(height=40 + 40 * len(rows))
    chart.add_bar(
        x=rows["lost"],
        y=[THEMES[key].name if key in THEMES else escape_html(key) for key in rows["theme"]],
        orientation="h",
        marker={"color": charts.faded(charts.RED, 0.8)},
        texttemplate="%{x:,.0f}",
        textangle=0,
        cliponaxis=False,
        textposition="outside",
        hoverinfo="skip",
    )
    chart.update_xaxes(visible=False, range=[0, rows["lost"].max() * 1.45])
    return chart.update_yaxes(autorange="reversed")


def _summary(found: Trends) -> str:
    decisions, errors = found.total("decisions"), found.total("errors")
    return (
        f"You made **{decisions:,.0f} decision{'s' * (decisions != 1)}** on your own, with "
        f"**{errors:,.0f} error{'s' * (errors != 1)}**. On average a decision lost "
        f"**{found.total('lost') / found.total('in_points'):.1f} points** beside the coach’s move."
    )


def _small_print(found: Trends, rules: Rules) -> str:
    for_game = int(found.total("decisions") - found.total("in_points"))
    scale = f"Points are on your scale, where a marriage in trump is {rules.scaled(40)}. "
    return (
        scale * bool(found.total("in_points"))
        + f"Hinted, undone and replayed decisions are left out ({found.left_out:,}). " * bool(found.left_out)
        + f"Late in a game only winning matters, so those decisions are not counted in points ({for_game:,})."
        * bool(for_game)
    )
