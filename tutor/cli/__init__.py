"""The `pinochle-tutor` command."""

from __future__ import annotations

import io
import sys
from typing import Annotated

import typer

from tutor.runtime.loading import without_collection

with without_collection():
    from engine import VERSION, PinochleError
    from tutor.cli import analyze, api, bench, match, principles, review, scenarios
    from tutor.data.store import StoreError
    from tutor.server.launcher import launch

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
for command in (
    analyze.analyze,
    review.review,
    scenarios.scenarios,
    match.match,
    principles.principles,
    bench.bench,
    api.api,
):
    app.command()(command)


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="The first free one from 8501 if not given.")
    ] = None,
    host: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="Serve others at this address, each with private profiles."),
    ] = None,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="With --host: a name by which visitors reach it. May be repeated."),
    ] = None,
    tablet: Annotated[
        bool, typer.Option("--tablet", help="Show a code that lets your tablet in from the home network.")
    ] = False,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Learn, play and analyse Pinochle. With no command, starts the app."""
    if version:
        print(VERSION)
        raise typer.Exit
    if context.invoked_subcommand is None:
        launch(port, open_browser=not no_browser, host=host, names=allow_host or (), tablet=tablet)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # Suit signs must survive a pipe on Windows.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        sys.exit(app(standalone_mode=False))
    except (PinochleError, StoreError) as error:
        problem = str(error)
    except typer.TyperException as error:
        problem = error.format_message()
    except typer.Abort:
        sys.exit(130)
    print("pinochle-tutor:", " ".join(problem.split()), file=sys.stderr)
    sys.exit(2)
