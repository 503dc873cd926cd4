"""Prints what `analyze` finds: a report, a position, or a row for each hand of a file."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO

from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table as Grid

from engine import PinochleError, Rules
from engine.basics.cards import label, labels
from tutor.features.analyse.files.columns import Entry
from tutor.features.analyse.files.results import (
    STANDARDS_ROWS,
    Result,
    csv_line,
    printable,
    result_columns,
    result_of,
)
from tutor.features.analyse.hand import report
from tutor.features.analyse.position import report as position
from tutor.features.analyse.position.description import own_cards, summary
from tutor.features.analyse.position.recorded import RecordedPosition
from tutor.report.content import Bars, Block, Choices, Melds, Note, Section, Table, Verdict

_WIDEST = 100


def print_position(case: RecordedPosition) -> None:
    step = case.usual_step
    sections = position.sections(case, step, hindsight=True)
    top = f"{labels(own_cards(case))}\n{summary(case)}".strip()
    _print(
        top, position.headline(case, step), [*sections, Section("Assumptions", [position.small_print(case)])]
    )


def print_report(question: report.Question) -> None:
    turned = f", {label(question.turned)} turned up" if question.turned else ""
    house = ", house rules" if question.rules.house_rules() else ""
    top = f"{labels(question.hand)} ({question.rules.base}{house}{turned})"
    _print(top, report.verdict(question), report.sections(question))


def _print(top: str, verdict: Verdict, sections: list[Section]) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    console.width = min(console.width, _WIDEST)
    console.print(f"{top}\n")
    console.print(verdict.headline, style="bold")
    console.print(verdict.reason)
    for section in sections:
        console.print(f"\n{section.title}", style="bold")
        for block in section.blocks:
            _print_block(console, block)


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
        case Choices(choices):
            for name, tag, figures, reason in choices:
                console.print(f"- {name}{f' ({tag.lower()})' * bool(tag)}: {figures}. {reason}")
        case Table(columns, rows):
            grid = Grid(*columns, box=box.SIMPLE_HEAD, show_edge=False)
            for row in rows:
                grid.add_row(*row)
            console.print(grid)


def print_rows(
    entries: Iterable[Entry], file: BinaryIO, rules: Rules, policy: str | None, as_json: bool, as_csv: bool
) -> None:
    """Each row is printed as soon as it is known. Bad rows are results too, and make the exit status 2."""
    count = bad = 0
    first_problem = ""
    if as_csv or as_json:
        print(csv_line(result_columns(rules, policy)) if as_csv else "[", end="\n" if as_csv else "")
    # On a terminal the rows themselves show the progress, and a bar would be drawn through them.
    hidden = sys.stdout.isatty() or not sys.stderr.isatty()
    with Progress(console=Console(stderr=True), transient=True, disable=hidden, redirect_stdout=False) as bar:
        task = bar.add_task("Analysing", total=_size(file))
        for count, entry in enumerate(entries, 1):
            result = result_of(entry, rules, policy)
            if as_json:
                print("\n" if count == 1 else ",\n", json.dumps(result), end="", flush=True)
            else:
                print(csv_line(result.values()) if as_csv else _row_text(result), flush=True)
            if result["error"]:
                bad, first_problem = bad + 1, first_problem or f"row {entry.row}: {result['error']}"
            bar.update(task, completed=file.tell(), description=f"{count:,} hands")
    if as_json:
        print("\n]")
    elif not (as_csv or policy) and rules.has_auction and count > bad:
        print(f"\n{STANDARDS_ROWS} Add --limits for that.")
    if bad:
        raise PinochleError(f"{bad:,} of {count:,} rows could not be read. The first is {first_problem}")


def _size(file: BinaryIO) -> int | None:
    return Path(file.name).stat().st_size if hasattr(file, "name") else None


def _row_text(result: Result) -> str:
    start = f"Row {result['row']}" + (f" ({result['name']})" if result["name"] else "")
    if result["error"]:
        return printable(f"{start}: {result['error']}")
    meld = "" if result["meld"] is None else f" Meld {result['meld']}."
    return printable(f"{start}: {labels(str(result['hand']).split())}.{meld} {result['advice']}.")
