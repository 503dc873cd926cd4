"""`pinochle-tutor match`"""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from engine import VERSION
from engine.analysis.match import MatchResult, check_match, deal_margins
from engine.rules.house_rules import rules_keys
from tutor.cli.common import JsonOption, RulesOption, compile_kernel, print_json, progress
from tutor.data.rule_sets import find_rules
from tutor.features.matches.journal import Journal
from tutor.features.matches.outside import seated

_PLAYER = "random, standard, bold, veteran or expert; or STRATEGY@COMMAND for a program that speaks `api`."


def match(
    first: Annotated[str, typer.Argument(metavar="A", help=_PLAYER)],
    second: Annotated[str, typer.Argument(metavar="B", help="Its opponent.")],
    rules: RulesOption = "partnership",
    deals: Annotated[int, typer.Option(help="Each is played from every side.")] = 200,
    seed: Annotated[int, typer.Option(help="Chooses the deals.")] = 0,
    threads: Annotated[int | None, typer.Option(help="One for each core if not given.")] = None,
    resume: Annotated[
        Path | None, typer.Option(help="Keep the results in this file, and go on from it.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Play one strategy against another and give the margin."""
    chosen = find_rules(rules)
    heading = {"a": first, "b": second, "rules": rules_keys(chosen), "seed": seed, "version": VERSION}
    with seated(first) as one, seated(second) as other:
        check_match(one, other, deals)
        journal = Journal(resume, heading) if resume else None
        margins = journal.margins[:deals] if journal else []
        compile_kernel()
        with progress("Playing", deals - len(margins)) as step:
            for margin in deal_margins(one, other, chosen, range(len(margins), deals), seed, threads):
                margins.append(margin)
                if journal:
                    journal.add(margin)
                step()
    result = MatchResult.of(margins)
    if as_json:
        print_json(heading | vars(result))
    else:
        print(
            f"{first} against {second}, {chosen.base}, {deals:,} deals from every side: "
            f"{result.margin:+.1f} ± {1.96 * result.stderr:.1f} net points a hand (95% interval)"
        )
