"""The game so far: the totals, the table of hands and the chart."""

from __future__ import annotations

from typing import Any

from engine.basics.cards import Side
from engine.rules.scoring import Ending
from tutor.coach.figures import signed
from tutor.coach.words import figure
from tutor.features.score_pad.pad import Line, Pad
from tutor.plain_text import escape_html
from tutor.table.board import SIDE_COLOURS
from tutor.ui import charts

STYLE = """<style>
[class*="st-key-figures-"] .stColumn { min-width: 0 }
.pad-totals { display: flex; gap: .5rem; text-align: center }
.pad-totals div { flex: 1; min-width: 0; padding: .3rem; border-radius: .5rem; background: #8882;
  border-bottom: 4px solid; overflow-wrap: anywhere; align-content: end }
.pad-totals b { display: block; font-size: 2rem; line-height: 1.15 }
.pad-hands { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
.pad-hands :is(th, td) { padding: .35rem .3rem; border-bottom: 1px solid #8885; text-align: right;
  overflow-wrap: anywhere }
.pad-hands td { white-space: nowrap }
.pad-hands th:first-child { text-align: left }
.pad-hands tbody th { font-weight: normal }
.pad-hands small { display: block; font-size: .9rem; opacity: .8 }
</style>"""


def totals_html(pad: Pad) -> str:
    boxes = "".join(
        f'<div style="border-color: {colour}">{escape_html(pad.name(side))}'
        f"<b>{figure(pad.standing.scores[side])}</b></div>"
        for side, colour in zip(pad.rules.sides, SIDE_COLOURS, strict=False)
    )
    return f'<div class="pad-totals">{boxes}</div>'


def hands_html(pad: Pad) -> str:
    """As on paper: what each hand added, over the running total."""
    names = "".join(f'<th scope="col">{escape_html(pad.name(side))}</th>' for side in pad.rules.sides)
    rows = "".join(
        f'<tr><th scope="row">Hand {line.number}<small>{escape_html(summary(pad, line))}</small></th>'
        f"{''.join(_cell(line, side) for side in pad.rules.sides)}</tr>"
        for line in pad.lines
    )
    head = f'<thead><tr><th scope="col">Hand</th>{names}</tr></thead>'
    return f'<table class="pad-hands">{head}<tbody>{rows}</tbody></table>'


def summary(pad: Pad, line: Line) -> str:
    result = line.result
    if not result.side:
        return "played out"
    if result.ending is Ending.DECLARED_OUT or result.ending is Ending.DECLARED_SHORT:
        return f"{pad.name(result.side)} {result.ending}"
    return f"{pad.name(result.side)} bid {result.bid}: {result.ending}"


def _cell(line: Line, side: Side) -> str:
    added = signed(line.result.scores[side])
    if not line.counts:
        return f"<td><small><s>{added}</s></small><small>not counted</small></td>"
    return f"<td><small>{added}</small><b>{figure(line.after.scores[side])}</b></td>"


def game_chart(pad: Pad) -> Any:
    chart, lines = charts.figure(height=300, x_title="Hands played", legend=True), pad.counted
    for side, colour, dash in zip(pad.rules.sides, SIDE_COLOURS, charts.DASHES, strict=False):
        chart.add_scatter(
            x=list(range(len(lines) + 1)),
            y=[0, *(line.after.scores[side] for line in lines)],
            name=escape_html(pad.name(side)),
            mode="lines+markers",
            line={"color": colour, "dash": dash, "width": 3},
        )
    if not pad.rules.deals:
        target = pad.standing.target
        chart.add_hline(
            target,
            line={"color": charts.GREY, "width": 1},
            annotation={"text": f"Game: {target}"},
            annotation_position="bottom left",
        )
    chart.update_layout(hovermode="x unified", xaxis={"dtick": 1 + len(lines) // 10})
    return chart
