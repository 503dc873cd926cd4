"""`pinochle-tutor match`"""

from __future__ import annotations

from typing import Annotated

import typer

import engine
from engine.house_rules import rules_keys
from tutor.cli.common import JsonOption, RulesOption, compile_kernel, print_json, progress
from tutor.rule_sets import find_rules


def match(
    first: Annotated[str, typer.Argument(metavar="A", help="A strategy: random or standard.")],
    second: Annotated[str, typer.Argument(metavar="B", help="Its opponent.")],
    rules: RulesOption = "partnership",
    deals: Annotated[int, typer.Option(help="Each is played from every side.")] = 200,
    seed: Annotated[int, typer.Option(help="Chooses the deals.")] = 0,
    as_json: JsonOption = False,
) -> None:
    """Play one strategy against another and give the margin."""
    chosen = find_rules(rules)
    compile_kernel()
    with progress("Playing", deals) as step:
        result = engine.match(first, second, chosen, deals=deals, seed=seed, on_deal=step)
    if as_json:
        print_json({"a": first, "b": second, "rules": rules_keys(chosen), "seed": seed, **vars(result)})
    else:
        print(
            f"{first} against {second}, {chosen.base}, {deals:,} deals from every side: "
            f"{result.margin:+.1f} ± {1.96 * result.stderr:.1f} net points a hand (95% interval)"
        )
