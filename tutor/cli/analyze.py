"""`pinochle-tutor analyze`"""

from __future__ import annotations

from typing import Annotated

import typer

import engine
from tutor.cli.common import RulesOption, print_json
from tutor.protocol import bids_reply
from tutor.rule_sets import find_rules


def analyze(
    hand: Annotated[str, typer.Argument(metavar="HAND_OR_FILE")], rules: RulesOption = "partnership"
) -> None:
    """Simulate a hand's bids."""
    print_json(bids_reply(engine.bids(hand, find_rules(rules))))
