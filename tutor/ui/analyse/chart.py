"""The simulated scores for each trump, with the safe, Standard and bold bids marked."""

from __future__ import annotations

from math import ceil
from typing import Any

import numpy as np

from engine import Rules
from engine.simulation.bids import SuitOutlook
from tutor.features.analyse.hand.bidding import LEVELS, bid_levels
from tutor.report.content import suit_title
from tutor.ui import charts

CAPTION = (
    "Each row is a trump, with its bids marked. Taller bars are scores that came up more often; "
    "grey ones are below the minimum bid. "
    "The rarest high scores run off the right."
)

_MOST_BARS = 45
_BAR_HEIGHT = 0.68  # of a suit's row, which leaves room for its name
# Each mark has its own height and shape, so that equal bids do not hide each other.
_MARKS = {
    "Safe": (charts.BLUE, "square", 0.66),
    "Standard": (charts.AMBER, "circle", 0.48),
    "Bold": (charts.RED, "diamond", 0.3),
}


def scores_chart(outlooks: list[SuitOutlook], rules: Rules) -> Any:
    """A row of bars for each suit, all on the same scales."""
    edges = _edges(outlooks, rules)
    shares = [np.histogram(each.results, edges - 0.5)[0] / len(each.results) for each in outlooks]
    tallest, width = max(share.max() for share in shares), int(edges[1] - edges[0])
    chart = charts.figure(height=110 + 80 * len(outlooks), x_title="Meld plus trick points", legend=True)
    marks: dict[str, list[tuple[int, int]]] = {name: [] for name in LEVELS}
    for place, (outlook, share) in enumerate(zip(outlooks, shares, strict=True)):
        floor, starts = len(outlooks) - 1 - place, edges[:-1]
        chart.add_bar(
            x=starts,
            y=share / tallest * _BAR_HEIGHT,
            base=floor,
            offset=0,
            width=width * 0.92,
            marker_color=[
                charts.faded(charts.GREEN if start >= rules.min_bid else charts.GREY, 0.6) for start in starts
            ],
            hovertext=[
                f"{start} to {start + width - 1}: {part:.1%} of deals"
                for start, part in zip(starts, share, strict=True)
            ],
            hoverinfo="text",
            showlegend=False,
        )
        name = suit_title(outlook.suit)
        chart.add_annotation(text=name, x=0, xref="paper", xanchor="left", y=floor + 0.84, showarrow=False)
        for level, bid in bid_levels(outlook, rules).items():
            marks[level] += [(bid, floor)] if bid else []
    for level, (colour, shape, height) in _MARKS.items():
        chart.add_scatter(
            x=[x for bid, _ in marks[level] for x in (bid, bid, None)],
            y=[y for _, floor in marks[level] for y in (floor + height, floor, None)],
            name=level,
            mode="lines+markers",
            marker={
                "symbol": shape,
                "size": [11, 0, 0] * len(marks[level]),
                "opacity": 1,
                "line": {"width": 0},
            },
            line={"color": colour, "width": 2},
            hovertemplate=f"{level} bid: %{{x}}<extra></extra>",
        )
    chart.update_layout(
        barmode="overlay", legend={"itemclick": False, "itemdoubleclick": False, "itemsizing": "constant"}
    )
    chart.update_xaxes(range=[edges[0], edges[-1]], showgrid=True)
    chart.update_yaxes(range=[0, len(outlooks)], tickvals=list(range(len(outlooks))), showticklabels=False)
    return chart


def _edges(outlooks: list[SuitOutlook], rules: Rules) -> Any:
    """Bars of a round width, one of which starts at the minimum bid."""
    low = min(int(each.results[0]) for each in outlooks)
    high = max(rules.min_bid, *(each.reached_in(4) for each in outlooks))
    step = rules.scaled(10)
    width = step * max(1, ceil((high - low) / step / _MOST_BARS))
    first = rules.min_bid + (low - rules.min_bid) // width * width
    return np.arange(first, high + 2 * width, width)
