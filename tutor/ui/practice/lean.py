"""Shows whether the learner runs high or low."""

from __future__ import annotations

from typing import Any

import streamlit as st

from engine import Rules
from tutor.features.practice.trainer import bias
from tutor.report.content import Note, Table
from tutor.ui import charts
from tutor.ui.report import show_block

_CHARTED = 40


def show_lean(record: bias.Record, rules: Rules, *, of_calls: bool) -> None:
    if of_calls:
        if record.calls:
            st.markdown(bias.calls_in_words(record))
        return
    if record.overall is None:
        return
    fold = st.expander("Your limits, hand by hand", key="bidding-lean", on_change="rerun")
    if not fold.open:
        return
    left, right = fold.columns(2, gap="large")
    with left:
        title = "How far each of your limits was out"
        st.markdown(f"**{title}.** A bar above the line is high, and one below it is low.")
        charts.show(_chart(record.overs), key="bidding-bias", alt=title)
    rows: list[tuple[str, ...]] = [
        (
            bias.GROUPS[group],
            str(lean.hands),
            f"{bias.size_of(lean, rules)} {lean.way}" if lean.way else "no clear lean",
        )
        for group, lean in record.by_group.items()
    ]
    with right:
        if rows:
            show_block(Table(("Kind of hand", "Hands", "You run"), rows))
        later = f"Once you have had {bias.FEWEST} hands of a kind, such as those with many aces"
        show_block(Note(f"{later}, your lean on that kind is shown here."))


def _chart(overs: list[float]) -> Any:
    shown = overs[-_CHARTED:]
    chart = charts.figure(height=240, x_title="Hand", y_title="Points high or low")
    chart.add_bar(
        x=list(range(len(overs) - len(shown) + 1, len(overs) + 1)),
        y=shown,
        marker_color=[charts.AMBER if over > 0 else charts.BLUE for over in shown],
        hovertemplate="Hand %{x}: %{y:+}<extra></extra>",
    )
    chart.update_yaxes(zeroline=True)
    return chart
