"""The one look of every chart: start from `figure()`, add traces, and hand it to `show()`.

Text and grid colours come from Streamlit's theme in the browser, so they follow a change between light and
dark at once. The colours here are mid-tones that stand out from both backgrounds.
"""

from __future__ import annotations

from typing import Any

import plotly.graph_objects as go
import streamlit as st

GREEN, BLUE, AMBER, RED, GREY = "#2f9463", "#3f86c9", "#c07f12", "#d1564a", "#868c85"
SERIES = (GREEN, BLUE, AMBER, RED)
DASHES = ("solid", "dash", "dot", "dashdot")  # so that lines differ by more than colour
FONT_SIZE = 15


def faded(colour: str, opacity: float = 0.35) -> str:
    """A see-through shade of one of the colours above."""
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return f"rgba({red},{green},{blue},{opacity})"


def figure(*, height: int = 320, x_title: str = "", y_title: str = "", legend: bool = False) -> Any:
    """An empty figure that fits a phone. It cannot be zoomed, so a finger on it scrolls the page."""
    font = {"size": FONT_SIZE}
    axis = {"fixedrange": True, "automargin": True, "zeroline": False, "tickfont": font}
    return go.Figure(
        layout={
            "height": height,
            "margin": {"l": 4, "r": 12, "t": 12, "b": 4},
            "font": font,
            "colorway": SERIES,
            "dragmode": False,
            "hoverlabel": {"font": font},
            "showlegend": legend,
            "legend": {"orientation": "h", "x": 0, "y": 1.02, "yanchor": "bottom", "font": font},
            "xaxis": {**axis, "title": {"text": x_title, "font": font}},
            "yaxis": {**axis, "title": {"text": y_title, "font": font}},
        }
    )


def show(chart: Any, *, key: str, alt: str) -> None:
    """`alt` tells a screen reader what the chart shows."""
    st.plotly_chart(chart, key=key, alt=alt, config={"displayModeBar": False, "scrollZoom": False})
