"""A report as text."""

from __future__ import annotations

from rich import box
from rich.console import Console
from rich.table import Table as Grid

from engine.basics.cards import labels
from tutor.report.content import Bars, Block, Choices, Columns, Melds, Note, Report, Table

_WIDEST, _BAR_WIDTH = 100, 25


def print_report(report: Report) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    console.width = min(console.width, _WIDEST)
    console.print(f"{labels(report.cards)}\n{report.summary}".strip() + "\n")
    console.print(report.verdict.headline, style="bold")
    console.print(report.verdict.reason)
    for section in sorted(report.sections, key=lambda each: each.folded):
        console.print(f"\n{section.title}", style="bold")
        for block in section.blocks:
            _print_block(console, block)
    if report.small_print:
        console.print(f"\n{report.small_print}", style="dim")


def _print_block(console: Console, block: Block) -> None:
    match block:
        case str():
            console.print(block)
        case Note(text):
            console.print(text, style="dim")
        case Melds(_, melds):
            for _, explanation in melds:
                console.print(f"- {explanation}")
        case Bars(title, bars):
            console.print(f"{title}: " + ", ".join(f"{bar.label} {bar.text}" for bar in bars))
        case Columns(title, bars, mark):
            console.print(title)
            for bar in (bar for place, bar in enumerate(bars) if block.is_labelled(place)):
                line = f"{bar.label:>5} {'#' * round(bar.share * _BAR_WIDTH):<{_BAR_WIDTH}} {bar.text}"
                console.print(f"{line}  < {mark.lower()}" if bar.lit else line, style="bold" * bar.lit)
        case Choices(choices):
            for name, tag, figures, reason in choices:
                console.print(f"- {name}{f' ({tag.lower()})' * bool(tag)}: {figures}. {reason}")
        case Table(columns, rows):
            grid = Grid(*columns, box=box.SIMPLE_HEAD, show_edge=False)
            for row in rows:
                grid.add_row(*row)
            console.print(grid)
