"""Starts the ten minutes, and leads from each of its steps to the next."""

from __future__ import annotations

import streamlit as st

from tutor.data.store import Store
from tutor.features.ten_minutes import Kind, Plan, keep, plan_for
from tutor.features.today.scorecard import scorecard_on
from tutor.plain_text import escape_markdown
from tutor.ui.page_files import page_file
from tutor.ui.progress import clock

_STYLE = """<style>
.st-key-ten-minutes { padding: 0 12px; min-height: 48px; border-radius: 10px; background: rgb(47 148 99 / 0.16) }
</style>"""


def go_to(store: Store, plan: Plan, place: int) -> None:
    keep(store, plan := plan.at(place, store, _deals_played(store)))
    open_step(plan)


def open_step(plan: Plan) -> None:
    if not (step := plan.step):
        st.switch_page(page_file("home"))
    elif step.kind == "lesson":
        st.switch_page(page_file("course"), query_params={"lesson": step.lesson})
    elif step.kind == "deal":
        st.switch_page(page_file("today"))
    else:
        st.switch_page(page_file("puzzles"), query_params={"source": step.kind})


def show_step(store: Store, kind: Kind, lesson: str = "") -> None:
    """A line above the page, if this is the step under way."""
    plan = plan_for(store, clock.today())
    if not plan or not (step := plan.step) or (step.kind, step.lesson) != (kind, lesson):
        return
    done, where = (
        plan.done(store, _deals_played(store)),
        f"Ten minutes, part {plan.place + 1} of {len(plan.steps)}",
    )
    if done < step.wanted:
        said, label = f"**{where}**" + f": {done} of {step.wanted} done" * (step.wanted > 1), "Skip"
    else:
        said, label = f"**{where}**: done", f"Next: {plan.following.name}" if plan.following else "Finish"
    st.html(_STYLE)
    with st.container(
        horizontal=True,
        vertical_alignment="center",
        horizontal_alignment="distribute",
        gap="xsmall",
        key="ten-minutes",
    ):
        st.markdown(said, width="content")
        if st.button(
            escape_markdown(label), type="tertiary" if done < step.wanted else "primary", key="ten-minutes-on"
        ):
            go_to(store, plan, plan.place + 1)


def _deals_played(store: Store) -> int:
    return len(scorecard_on(store, clock.today()).deals)
