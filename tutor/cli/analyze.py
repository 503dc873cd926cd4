"""`pinochle-tutor analyze`"""

from __future__ import annotations

import io
import os
import re
import sys
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, BinaryIO

import typer

from engine import PinochleError, Rules, make_rules
from engine.basics.cards import SEAT_NAMES
from engine.play.choices import cards_to_give
from engine.rules.bidding import ladder
from engine.rules.hands import whole_hand
from engine.rules.house_rules import rules_keys
from engine.strategies.policy import make_policy
from engine.text.files import open_file, read_text
from engine.text.notation import cards_in, read_cards, read_suit
from tutor.cli.common import JsonOption, RulesOption, compile_kernel, print_json
from tutor.cli.printing import print_rows
from tutor.data.record_files import is_record, read_record
from tutor.data.rule_sets import find_rules, is_file
from tutor.features.analyse.files.columns import Entry
from tutor.features.analyse.files.reading import OneHand, Skipped, read_hands
from tutor.features.analyse.files.results import printable
from tutor.features.analyse.files.rows import rows_of
from tutor.features.analyse.files.workbooks import is_workbook
from tutor.features.analyse.hand import report
from tutor.features.analyse.hand.passing import read_received
from tutor.features.analyse.hand.two_handed import read_turned
from tutor.features.analyse.position import report as position
from tutor.features.analyse.position.recorded import BUDGETS, RecordedPosition
from tutor.report.terminal import print_report

_FILE_NAME = re.compile(r".*\.(?:txt|csv|tsv|json|xlsx?)", re.IGNORECASE)
_SEATS = {name.lower(): seat for seat, name in SEAT_NAMES.items()}


def analyze(
    hand: Annotated[
        str,
        typer.Argument(
            metavar="HAND_OR_FILE", help="Cards, a record, or a text, CSV or Excel file of one or many hands."
        ),
    ],
    rules: RulesOption = "partnership",
    trump: Annotated[
        str | None, typer.Option(help="The trump for meld and passing, if not the best.")
    ] = None,
    received: Annotated[
        str | None, typer.Option("--received", "--widow", help="The cards from partner, or the widow.")
    ] = None,
    turned: Annotated[str | None, typer.Option(help="The turned-up card, in two-handed.")] = None,
    bid: Annotated[int | None, typer.Option(help="Show the chance of making this bid.")] = None,
    players: Annotated[
        str,
        typer.Option(
            "--players", "--policy", help="The players to assume: mixed, standard, veteran or expert."
        ),
    ] = "mixed",
    limits: Annotated[
        bool, typer.Option("--limits", help="Give each row its limit as well as its count. Slower.")
    ] = False,
    seat: Annotated[str | None, typer.Option(help="For a record: whose hand to judge.")] = None,
    samples: Annotated[
        int | None, typer.Option(min=100, max=BUDGETS[-1], help="For a record: deals to try.")
    ] = None,
    as_json: JsonOption = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV, a row for each hand.")] = False,
) -> None:
    """Show a hand's limit, meld and passes, a row for each hand of a file, or a recorded position."""
    game = find_rules(rules)
    if as_json and as_csv:
        raise PinochleError("Choose --json or --csv, not both.")
    make_policy(players)
    with _open(hand) as file:
        if record := _record_in(hand, file):
            if (trump, received, turned, bid) != (None,) * 4 or as_csv or limits:
                raise PinochleError("A record takes only --rules, --players, --seat, --samples and --json.")
            if "rules" in record and rules != "partnership" and make_rules(record["rules"]) != game:
                raise PinochleError('This record has its own "rules", which differ from --rules. Drop one.')
            compile_kernel()
            case = RecordedPosition.of(
                {"rules": rules_keys(game)} | record,
                seat and _SEATS.get(seat.lower(), seat.upper()),
                policy=players,
                samples=samples or BUDGETS[0],
            )
            if as_json:
                return print_json(position.figures(case, case.usual_step))
            return print_report(position.report(case, case.usual_step, hindsight=True))
        if seat or samples:
            raise PinochleError("--seat and --samples are for a record.")
        skipped = Skipped()
        found = read_hands(file, game, skipped) if is_file(hand) else OneHand(hand)
        if isinstance(found, OneHand):
            written = found.turned if turned is None and not game.has_auction else turned
            question = _question(found.text, game, trump, received, written, bid)._replace(policy=players)
            compile_kernel()
            if not as_csv:
                return (
                    print_json(report.figures(question)) if as_json else print_report(report.report(question))
                )
            found, turned = iter([Entry(1, cards=read_cards(found.text), turned=question.turned or "")]), None
        if (trump, received, turned, bid) != (None,) * 4:
            raise PinochleError(
                "--trump, --received, --turned and --bid are for the full report on one hand."
            )
        compile_kernel()
        try:
            return print_rows(found, file, game, players if limits else None, as_json, as_csv)
        finally:
            if skipped.count:
                print(printable(str(skipped)), file=sys.stderr)


def _record_in(name: str, file: BinaryIO) -> dict[str, Any] | None:
    if not is_file(name):
        return read_record(name) if is_record(name) else None
    if is_workbook(file):
        return None
    start = "\n".join(text for _, text in islice(rows_of(file), 20))
    file.seek(0)
    if not is_record(start):
        return None
    if record := read_record(read_text(Path(name))):
        return record
    raise PinochleError("The record is empty.")


def _open(name: str) -> BinaryIO:
    """An empty file when the argument is the cards themselves."""
    is_path = is_file(name) or (not cards_in(name) and (_FILE_NAME.fullmatch(name) or os.path.isdir(name)))  # noqa: PTH112
    return open_file(Path(name)) if is_path else io.BytesIO()


def _question(
    text: str, rules: Rules, trump: str | None, received: str | None, turned: str | None, bid: int | None
) -> report.Question:
    hand = whole_hand(text, rules)
    if turned and rules.has_auction:
        raise PinochleError("--turned is for two-handed: add --rules two-handed.")
    if not rules.has_auction and (trump is not None or bid is not None):
        raise PinochleError(
            "Two-handed has no bidding, and trump is turned up: give that card with --turned."
        )
    if received is not None and not cards_to_give(rules):
        raise PinochleError("--received does not apply: these rules have no pass and no widow.")
    if bid is not None and bid not in (bids := ladder(rules)):
        nearest = min(bids, key=lambda legal: abs(legal - bid))
        raise PinochleError(f"{bid} is not a bid under these rules. The nearest is {nearest}.")
    return report.Question(
        hand,
        rules,
        None if trump is None else read_suit(trump),
        None if received is None else read_received(received, hand, rules),
        read_turned(turned, hand, rules) if turned else None,
        bid,
    )
