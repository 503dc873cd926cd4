"""A row of results for each hand of a file."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable
from typing import TypeAlias

import engine
from engine import Cards, PinochleError, Rules
from engine.analysis.limit import limit
from engine.analysis.stock_outlook import best_order
from engine.basics.cards import SUIT_NAMES, SUITS
from engine.play.choices import trump_suits
from engine.rules.count import count_hand
from engine.rules.hands import whole_hand
from engine.rules.melds import meld_points
from tutor.features.analyse.files.columns import Entry
from tutor.features.analyse.hand import two_handed
from tutor.features.analyse.hand.bidding import bid_levels
from tutor.features.analyse.hand.verdict import limit_verdict
from tutor.plain_text import escape_formula, without_controls

Result: TypeAlias = dict[str, str | int | float | None]

COUNTED_ROWS = (
    "Each figure is the hand’s count: meld, plus tricks, plus the help to expect. "
    "Its limit comes from playing deals out, and may be higher or lower, or a pass."
)

_BID_COLUMNS = ("trump", "meld", "safe", "standard", "bold", "mean")
_STOCK_COLUMNS = ("turned", "trump", "meld", *(f"meld_{name}" for name in SUIT_NAMES.values()))


def result_columns(rules: Rules, policy: str | None = None) -> tuple[str, ...]:
    return (
        "row",
        "name",
        "hand",
        *(_BID_COLUMNS if rules.has_auction else _STOCK_COLUMNS),
        *(("limit", "limit_chance", "players") if policy and rules.has_auction else ()),
        "advice",
        "error",
        *(("count",) if rules.has_auction else ()),  # last, so that the other columns keep their places
    )


def result_of(entry: Entry, rules: Rules, policy: str | None = None) -> Result:
    """A bad row gets its `error`, and no figures. With a policy, the advice is that of the full report."""
    result: Result = {**dict.fromkeys(result_columns(rules, policy)), "row": entry.row, "name": entry.name}
    if entry.problem:
        return result | {"error": entry.problem}
    try:
        hand = whole_hand(entry.cards, rules)
        figures = _bids(hand, rules, policy) if rules.has_auction else _melds(hand, entry.turned, rules)
    except PinochleError as error:
        return result | {"error": str(error)}
    return result | {"hand": str(hand)} | figures


def row_name(result: Result) -> str:
    return f"Row {result['row']}" + (f" ({result['name']})" if result["name"] else "")


def csv_line(cells: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(
        escape_formula(printable(cell)) if isinstance(cell, str) else cell for cell in cells
    )
    return line.getvalue().removesuffix("\r\n")


def printable(text: str) -> str:
    """On one line, and with nothing that a terminal would obey."""
    return without_controls(" ".join(text.split()), "\ufffd")


def _bids(hand: Cards, rules: Rules, policy: str | None) -> Result:
    found = limit(hand, rules, policy=policy) if policy else None
    count = found.count if found else count_hand(hand, rules)
    result: Result = {"meld": meld_points(hand, None, rules), "advice": "No marriage, so no trump to name"}
    if rules.widow_size or trump_suits(hand, rules):
        outlook = engine.bids(hand, rules).suits[count.trump]
        result = {name.lower(): bid for name, bid in bid_levels(outlook, rules).items()}
        result.update(trump=count.trump, meld=count.rows[0].points, mean=round(outlook.mean, 2))
        result.update(count=count.total, advice=f"Counts {count.total} in {SUIT_NAMES[count.trump]}")
    if found and policy:
        chance = round(found.make_chance, 2) if found.limit else None
        result.update(limit=found.limit, limit_chance=chance, players=policy)
        result["advice"] = limit_verdict(hand, rules, policy).headline
    return result


def _melds(hand: Cards, written: str, rules: Rules) -> Result:
    if not written:
        plans = two_handed.plans_by_trump(hand, rules)
        totals: Result = {f"meld_{SUIT_NAMES[suit]}": plans[suit].total for suit in SUITS}
        each = ", ".join(f"{plan.total} in {SUIT_NAMES[suit]}" for suit, plan in plans.items())
        return totals | {"advice": f"Meld by trump: {each}"}
    turned = two_handed.read_turned(written, hand, rules)
    plan = best_order(hand, turned, rules)
    advice = f"Meld {two_handed.order_in_words(plan)}" if plan.melds else "No meld yet"
    return {"turned": turned, "trump": turned[1], "meld": plan.total, "advice": advice}
