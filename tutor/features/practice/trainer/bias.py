"""Whether the learner's limits run high or low, by how much, and for want of which part of the count."""

from __future__ import annotations

from collections.abc import Sequence
from math import comb
from statistics import fmean, median
from typing import Any, NamedTuple

from pydantic import BaseModel, Field, ValidationError

from engine import Cards, Rules
from engine.analysis.margins import band
from engine.basics.cards import SUITS
from engine.rules.bidding import highest_bid_within
from engine.rules.count import Count
from engine.rules.melds import meld_points
from tutor.coach.count import help_name
from tutor.coach.words import plural
from tutor.data.progress import exercises
from tutor.data.store import Store
from tutor.features.practice.trainer.hands import AGREED, has_no_meld, is_near_run

FORMAT = (
    2  # of an answer's detail. In the first, `over` was measured from a higher limit, and there was no count
)
FEWEST, RECENT = 5, 20  # hands: before anything is claimed, and the most that a claim rests on
_REMEMBERED = 300
# Figures here are on the tens scale, so that the record outlives a change of scale.
_LEAST_LEAN, _AS_CLOSE = 20, 5
_BY_LUCK = 0.035  # five misses in a row on one side come just under this

GROUPS = {
    "near-run": "One short of a run",
    "no-meld": "Little or no meld",
    "big-meld": "Large meld",
    "many-aces": "Many aces",
    "few-aces": "Few aces",
    "long-suit": "A long suit",
}


class Miss(BaseModel):
    """What is kept of a limit that the learner named."""

    over: int  # their figure less the right one. A pass stands for one step below the lowest bid
    groups: list[str]
    passed: bool = False  # so the miss may have been larger
    parts: list[int] = Field(default_factory=list)  # the count's meld, tricks and help


class Lean(NamedTuple):
    hands: int
    over: float  # the usual miss, in the rules' scale
    way: str  # "high" or "low", or "" where luck could explain it
    left_out: int | None = None  # the row of the count whose absence explains the misses


class Record(NamedTuple):
    overs: list[float]  # oldest first, in the rules' scale
    overall: Lean | None
    by_group: dict[str, Lean]
    calls: list[str]  # for each call in an auction "high", "low" or ""


def groups_of(hand: Cards, rules: Rules) -> list[str]:
    aces = sum(card[0] == "A" for card in hand)
    usual_aces = len(hand) * len(SUITS) * rules.copies / len(rules.pack)
    big = rules.scaled(300 if rules.copies == 4 else 150)
    tests = {
        "near-run": is_near_run(hand, rules),
        "no-meld": has_no_meld(hand, rules),
        "big-meld": max(meld_points(hand, suit, rules) for suit in SUITS) >= big,
        "many-aces": aces >= usual_aces + 1,
        "few-aces": aces <= usual_aces - 1,
        "long-suit": max(len(hand.of_suit(suit)) for suit in SUITS) >= len(hand) // 4 + 3,
    }
    return [group for group, holds in tests.items() if holds]


def limit_detail(
    hand: Cards, rules: Rules, figure: int | None, count: Count, limit: int | None
) -> dict[str, Any]:
    """The count and the limit are both right, and any other figure is measured from between them."""
    no_bid, reach = rules.min_bid - rules.bid_step, band(AGREED, rules)
    if not highest_bid_within(figure or 0, rules) and not (limit and count.limit):
        return {"format": FORMAT}  # a right pass shows nothing of how the learner counts
    right: float = count.total if count.limit else min(count.total, no_bid)
    right += min(max((limit or right) - right, -reach), reach) / 2
    is_exact = figure and figure in (limit, count.limit, count.limit and count.total)
    over = 0 if is_exact else (figure or no_bid) - right
    tens = 10 / rules.scaled(10)
    miss = Miss(
        over=round(over * tens),
        groups=groups_of(hand, rules),
        passed=not figure,
        parts=[round(row.points * tens) for row in count.rows[:3]],
    )
    return {"format": FORMAT, **miss.model_dump()}


def record_of(store: Store, rules: Rules) -> Record:
    details = [each.detail for each in exercises(store, "bidding", limit=_REMEMBERED)]
    details = [each for each in details if each.get("game") == rules.base]
    misses = [miss for each in details if (miss := _miss_in(each))]
    if len(counted := [miss for miss in misses if miss.parts]) >= FEWEST:
        misses = counted
    in_group = {group: [miss for miss in misses if group in miss.groups] for group in GROUPS}
    return Record(
        [band(miss.over, rules) for miss in misses],
        lean_of(misses, rules),
        {group: lean for group in GROUPS if (lean := lean_of(in_group[group], rules))},
        [way for each in details for way in _ways_in(each)],
    )


def _miss_in(detail: dict[str, Any]) -> Miss | None:
    try:
        return Miss.model_validate(detail)
    except ValidationError:
        return None


def _ways_in(detail: dict[str, Any]) -> list[str]:
    ways = detail.get("ways", [detail["way"]] if "way" in detail else [])
    return ways if isinstance(ways, list) else []


def lean_of(misses: Sequence[Miss], rules: Rules) -> Lean | None:
    """By the median and a sign test, which one wild answer cannot move."""
    misses = misses[-RECENT:]
    if len(misses) < FEWEST:
        return None
    usual, signs = median(miss.over for miss in misses), [miss.over for miss in misses if miss.over]
    agreeing = sum((over > 0) == (usual > 0) for over in signs)
    by_luck = sum(comb(len(signs), each) for each in range(agreeing, len(signs) + 1)) / 2 ** len(signs)
    if abs(usual) < _LEAST_LEAN or by_luck > _BY_LUCK:
        return Lean(len(misses), band(usual, rules), "")
    return Lean(len(misses), band(usual, rules), "high" if usual > 0 else "low", _left_out(misses, usual))


def _left_out(misses: Sequence[Miss], usual: float) -> int | None:
    """The part of the count that explains low figures as well as any steady shortfall does."""
    if usual > 0 or any(len(miss.parts) != 3 for miss in misses):
        return None

    def error(shortfalls: Sequence[float]) -> float:
        gaps = [miss.over + short for miss, short in zip(misses, shortfalls, strict=True)]
        sizes = sorted(
            max(-gap, 0) if miss.passed else abs(gap) for miss, gap in zip(misses, gaps, strict=True)
        )
        return fmean(sizes[:-1])  # without the wildest

    steady = min(error([-miss.over] * len(misses)) for miss in misses)
    row = min((2, 1, 0), key=lambda row: error([miss.parts[row] for miss in misses]))
    # Passes alone fit any shortfall that is large enough, so some passes are allowed to go unexplained.
    allowance = _AS_CLOSE + _LEAST_LEAN * fmean(miss.passed for miss in misses) ** 2
    return row if error([miss.parts[row] for miss in misses]) <= steady + allowance else None


def lean_in_words(record: Record, rules: Rules) -> str:
    lean = record.overall
    if lean is None:
        return f"Name {plural(FEWEST - len(record.overs), 'more limit')} to see whether you run high or low."
    if not lean.way:
        return f"Over your last {lean.hands} limits you run neither clearly high nor clearly low."
    said = f"Over your last {lean.hands} limits you run {lean.way}, by about {size_of(lean, rules)}."
    if lean.left_out is None:
        cure = (
            "Stop at the count: it already allows for good luck"
            if lean.way == "high"
            else "Go all the way to the count"
        )
        return f"{said} {cure}."
    part = ("your meld", "your tricks", help_name(rules))[lean.left_out]
    return f"{said} You seem to leave out {part}: step {lean.left_out + 1} practises adding it."


def size_of(lean: Lean, rules: Rules) -> int:
    return rules.scaled(10) * round(abs(lean.over) / rules.scaled(10))


def calls_in_words(record: Record) -> str:
    calls = record.calls
    return (
        f"You have made {plural(len(calls), 'call')} in auctions: {calls.count('high') or 'none'} clearly "
        f"too high, and {calls.count('low') or 'none'} clearly too low."
    )
