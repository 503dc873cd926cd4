"""The level, its parts, and how it has moved."""

from __future__ import annotations

from typing import Any, TypeGuard

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from tutor.data.progress import level
from tutor.data.progress.level import Levels, Step
from tutor.data.progress.level_scale import FEWEST_HANDS, RANDOM, TOP, VETERAN, Level
from tutor.data.store import Store
from tutor.ui import charts
from tutor.ui.page_files import page_file
from tutor.ui.progress import clock

_STYLE = """<style>
.level { margin: 0 0 12px } .level p { margin: 0 }
.level .track { position: relative; height: 14px; margin: 4px 0; border-radius: 7px; background: rgb(128 128 128 / 0.2) }
.level .track * { position: absolute; height: 100% }
.level .range { border-radius: 7px; background: rgb(47 148 99 / 0.45) }
.level .tick { width: 2px; background: #868c85 }
.level .you { width: 20px; height: 20px; margin: -3px -10px; border-radius: 50%; background: #2f9463 }
</style>"""
_ROOM_FOR_A_NAME = 7  # levels, on the chart


def is_telling(found: Level | None) -> TypeGuard[Level]:
    """A few unaided moves in hinted hands give a level that cannot tell Random from Veteran."""
    return found is not None and (found.low > RANDOM or found.high < VETERAN)


def your_level(store: Store) -> None:
    found = level.levels(store)
    overall = found.overall
    if not is_telling(overall):
        st.subheader("Your level", anchor=False)
        hands = "a few more" if found.overall else FEWEST_HANDS
        st.write(
            f"Play {hands} hands without hints, and this shows how you compare with the computer players."
        )
        st.page_link(page_file("today"), label="Play today’s four deals", icon=":material/arrow_forward:")
        return
    st.header(f"Level {overall.value}: {overall.in_words}", anchor=False)
    st.write(
        f"Going by your last {overall.hands} hands, it is very likely between {overall.low} and {overall.high}. "
        + _movement(found)
    )
    parts, history = st.columns([2, 3], gap="large")
    with parts:
        st.html(_STYLE + "".join(_bar(part, each) for part, each in found.parts.items()))
        st.caption(
            f"The scale runs to {TOP}, with Random at {RANDOM} and Veteran at {VETERAN}. It measures your choices "
            "at the table, not your cards. Hinted and replayed ones do not count."
        )
    with history:
        if len(found.history) > 1:
            charts.show(history_chart(found.history), key="progress-level", alt="Your level after each hand")


def count_earlier_decisions(store: Store, place: DeltaGenerator) -> None:
    """Call it last, since it may take some seconds. A click stops it, and it carries on at the next run."""
    positions = level.unmeasured(store)
    if not positions or positions == st.session_state.get("cannot be measured"):
        return
    for done in level.measuring(store, positions):
        place.progress(done / len(positions), "Counting your earlier hands towards your level…")
    st.session_state["cannot be measured"] = level.unmeasured(store)
    st.rerun()


def history_chart(history: list[Step]) -> Any:
    chart = charts.figure(height=260, x_title="Hands")
    hands, levels = [step.hands for step in history], [step.level for step in history]
    chart.add_scatter(
        x=hands + hands[::-1],
        y=[each.high for each in levels] + [each.low for each in levels[::-1]],
        fill="toself",
        fillcolor=charts.faded(charts.GREEN, 0.18),
        mode="none",
        hoverinfo="skip",
    )
    chart.add_scatter(
        x=hands,
        y=[each.value for each in levels],
        customdata=[clock.day(step.at) for step in history],
        mode="lines+markers",
        line={"color": charts.GREEN},
        hovertemplate="Level %{y}, %{customdata}<extra></extra>",
    )
    names: dict[int, str] = {}
    for player, at in sorted(
        levels[-1].players.items(), key=lambda each: each[0] not in ("random", "veteran")
    ):
        near = next((other for other in names if abs(other - at) < _ROOM_FOR_A_NAME), at)
        names[near] = f"{names[near]}, {player.capitalize()}" if near in names else player.capitalize()
    chart.update_xaxes(showgrid=False, dtick=1 if hands[-1] - hands[0] < 6 else None)
    return chart.update_yaxes(range=[0, TOP + 2], tickvals=list(names), ticktext=list(names.values()))


def _movement(found: Levels) -> str:
    before, since = found.before, found.since
    if not before or not since:
        return "More hands will narrow that."
    change, spans = (
        since.value - before.value,
        f"your latest {since.hands} hands than in the {before.hands} before",
    )
    # Independent errors add as squares.
    if change**2 > ((before.high - before.low) ** 2 + (since.high - since.low) ** 2) / 4:
        return f"You were **{abs(change)} {'higher' if change > 0 else 'lower'}** in {spans}."
    if not change:
        return "It is holding steady."
    return f"You were {abs(change)} {'higher' if change > 0 else 'lower'} in {spans}, which may be chance."


def _bar(part: str, found: Level | None) -> str:
    if not is_telling(found):
        return f'<div class="level"><p><b>{part}</b>: too few decisions to say</p></div>'
    ticks = "".join(f'<i class="tick" style="left: {at}%"></i>' for at in found.players.values())
    return (
        f'<div class="level"><p><b>{part} {found.value}</b>, {found.in_words}</p>'
        f'<div class="track" role="img" aria-label="Very likely between {found.low} and {found.high}">'
        f'<i class="range" style="left: {found.low}%; width: {found.high - found.low}%"></i>{ticks}'
        f'<i class="you" style="left: {found.value}%"></i></div></div>'
    )
