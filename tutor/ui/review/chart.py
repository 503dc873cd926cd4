"""The chart of the expected score, in which each change is put down to luck or to a choice."""

from __future__ import annotations

from typing import Any

from tutor import coach
from tutor.coach.figures import signed
from tutor.coach.moments import is_near_best
from tutor.features.review.curve import Curve, Point
from tutor.ui import charts

CAPTION = (
    "The line is how far ahead your side could expect to finish, at each of your decisions. "
    "A red triangle marks one where another choice was clearly better."
)

_MOST_TICKS = 4  # as many as a phone has room for


def luck_and_skill(curve: Curve) -> Any:
    """Luck moves the line between decisions. A choice can only drop it, straight down."""
    chart = charts.figure(height=340, y_title="Expected lead, in points", legend=True)
    luck, skill, level = list[Any](), list[Any](), 0.0
    for place, point in enumerate(curve.points, 1):
        before = point.expected - point.skill
        luck += [(place - 1, level), (place, before), (None, None)]
        skill += [(place, before), (place, point.expected), (None, None)]
        level = point.expected
    for name, ends, colour, width in (("Luck", luck, charts.BLUE, 2), ("Your choices", skill, charts.RED, 7)):
        x, y = zip(*ends, strict=True)
        line = {"color": colour, "width": width}
        chart.add_scatter(x=x, y=y, name=name, mode="lines", line=line, hoverinfo="skip")
    lost = [bool(point.moment and not is_near_best(point.moment.grade)) for point in curve.points]
    chart.add_scatter(
        x=list(range(1, len(lost) + 1)),
        y=[point.expected for point in curve.points],
        mode="markers",
        marker={
            "color": [charts.RED if each else charts.BLUE for each in lost],
            "symbol": ["triangle-down" if each else "circle" for each in lost],
            "size": [14 if each else 6 for each in lost],
        },
        hovertext=[_story(point) for point in curve.points],
        hoverinfo="text",
        showlegend=False,
    )
    ticks = _ticks(curve)
    chart.update_xaxes(tickvals=list(ticks), ticktext=list(ticks.values()), tickangle=0)
    chart.update_yaxes(zeroline=True, zerolinecolor=charts.GREY)
    return chart


def _story(point: Point) -> str:
    lines = [point.label, f"Luck {signed(point.luck)}"]
    if moment := point.moment:
        lines[0] += f": {coach.describe_action(moment.view, moment.action)}"
        lines.append(f"Your choice {signed(point.skill)}")
    return "<br>".join([*lines, f"Now {signed(point.expected)}"])


def _ticks(curve: Curve) -> dict[int, str]:
    is_game, firsts = curve.points[-1].hand > 0, dict[str, int]()
    for place, point in enumerate(curve.points, 1):
        firsts.setdefault(f"Hand {point.hand + 1}" if is_game else point.label, place)
    every = -(-len(firsts) // _MOST_TICKS)
    return {place: label.replace(" ", "<br>", 1) for label, place in list(firsts.items())[::-every]}
