"""`pinochle-tutor principles`"""

from __future__ import annotations

from typing import Annotated

import typer

from engine import VERSION, PinochleError
from engine.analysis.contest import measure
from engine.simulation.pool import check_budget
from engine.strategies.principles import GAMES, TITLES, Worth, principles_in
from tutor.cli.common import JsonOption, compile_kernel, print_json, progress
from tutor.data.rule_sets import find_rules

_LEAST_DEALS, _MOST_DEALS = 100, 10_000_000


def principles(
    rules: Annotated[
        str | None,
        typer.Option(help="A game, a saved rule set or a TOML file. Otherwise each game, and no passing."),
    ] = None,
    deals: Annotated[int, typer.Option(help="For each principle. Each is played from every side.")] = 20_000,
    seed: Annotated[int, typer.Option(help="Chooses the deals.")] = 0,
    threads: Annotated[int | None, typer.Option(help="One for each core if not given.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Measure what each of Veteran's principles is worth, by switching it off."""
    if not _LEAST_DEALS <= deals <= _MOST_DEALS:
        raise PinochleError(
            f"A measurement takes from {_LEAST_DEALS} to {_MOST_DEALS:,} deals, not {deals:,}."
        )
    check_budget(deals, threads)
    games = {rules: find_rules(rules)} if rules else GAMES
    jobs = [(name, each) for name in games for each in principles_in(games[name]) if each.is_measurable]
    found: dict[str, dict[str, Worth]] = {name: {} for name in games}
    compile_kernel()
    with progress("Measuring", len(jobs)) as step:
        for name, principle in jobs:
            found[name][principle.name] = measure(principle, games[name], deals, seed % 2**63, threads)
            step()
    ranked = {name: sorted(found[name].items(), key=lambda each: -each[1].points) for name in games}
    if as_json:
        worths = {name: {each: worth._asdict() for each, worth in rows} for name, rows in ranked.items()}
        print_json({"format": 1, "version": VERSION, "deals": deals, "seed": seed, "games": worths})
        return
    print(f"Net points a hand lost without each principle (tens scale, {deals:,} deals, 95% intervals)")
    for name, rows in ranked.items():
        print(f"\n{TITLES.get(name, name)}")
        for each, worth in rows:
            print(f"  {each:28}{worth.points:7.1f} ± {worth.interval:.1f}")
