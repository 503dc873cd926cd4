"""A row of results for each hand of a file."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable
from typing import TypeAlias

import engine
from engine import Cards, PinochleError, Rules
from engine.analysis.stock_outlook import best_order
from engine.basics.cards import SUIT_NAMES, SUITS
from engine.rules.hands import whole_hand
from engine.rules.melds import meld_points
from tutor.features.analyse.files.columns import Entry
from tutor.features.analyse.hand import two_handed
from tutor.features.analyse.hand.bidding import bid_levels
from tutor.features.analyse.hand.report import Question, verdict
from tutor.plain_text import escape_formula, without_controls
from tutor.report.limit import limit_for

Result: TypeAlias = dict[str, str | int | float | None]

STANDARDS_ROWS = (
    "These are the quick, cautious bids of Standard, the tutor’s steady player. "
    "The full advice also counts what passing gives away, and often bids higher."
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
    bids, limit = engine.bids(hand, rules), limit_for(hand, rules, policy) if policy else None
    trump = (limit and limit.trump) or bids.trump
    result: Result = {
        "trump": trump,
        "meld": meld_points(hand, trump, rules),
        "advice": verdict(Question(hand, rules, policy=policy)).headline,
    }
    if limit:
        chance = round(limit.chance, 2) if limit.bid else None
        result.update(limit=limit.bid, limit_chance=chance, players=policy)
    if trump:
        best = bids.suits[trump]
        result.update({name.lower(): bid for name, bid in bid_levels(best, rules).items()})
        result["mean"] = round(best.mean, 2)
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
