"""Options and output that the commands share."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from engine.warm_up import is_compiled, warm_up

RulesOption = Annotated[str, typer.Option("--rules", help="A game's name, a saved rule set or a TOML file.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON in place of text.")]


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def compile_kernel() -> None:
    """Tell a person at a terminal why the first run is slow."""
    if not is_compiled() and sys.stderr.isatty():
        with Console(stderr=True).status("First start: compiling the simulator, once only."):
            warm_up()


@contextmanager
def progress(description: str, total: int | None) -> Iterator[Callable[[], None]]:
    """A bar on a terminal, and silence elsewhere. Call what it yields after each step."""
    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task(description, total=total)
        yield lambda: bar.advance(task)
