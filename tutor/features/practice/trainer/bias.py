"""Whether the learner bids high or low over time, and on which hands."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import fmean, stdev
from typing import Any, NamedTuple

from engine import Cards, Rules
from engine.analysis.margins import SMALL, band
from engine.basics.cards import SUITS
from engine.play.position import PASS
from engine.rules.melds import meld_points
from tutor.coach.words import plural
from tutor.data.progress import exercises
from tutor.data.store import Store
from tutor.features.practice.trainer.ceilings import Marked
from tutor.features.practice.trainer.hands import Deal, has_no_meld, is_near_run
from tutor.table.questions.question import Verdict

FEWEST = 5  # hands, before anything is claimed
_REMEMBERED = 300

GROUPS = {
    "near-run": "One short of a run",
    "no-meld": "Little or no meld",
    "big-meld": "Large meld",
    "many-aces": "Many aces",
    "few-aces": "Few aces",
    "long-suit": "A long suit",
}


class Bias(NamedTuple):
    hands: int
    over: float  # the mean of the ceilings less the limits
    way: str  # "high" or "low", or "" where chance could explain it


class Record(NamedTuple):
    overs: list[float]  # oldest first, in the scale of the rules in force
    overall: Bias | None
    by_group: dict[str, Bias]
    calls: list[str]  # for each live call "high", "low" or ""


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


def ceiling_detail(deal: Deal, marked: Marked) -> dict[str, Any]:
    """Kept on the tens scale, so that the record outlives a change of scale."""
    return {"over": marked.over * 10 // deal.rules.scaled(10), "groups": groups_of(*deal)}


def call_detail(verdict: Verdict) -> dict[str, Any]:
    if verdict.is_right or verdict.grade is None:
        return {"way": ""}
    chosen, best = (
        0 if each.action == PASS else each.action for each in (verdict.grade.chosen, verdict.grade.best)
    )
    if not (isinstance(chosen, int) and isinstance(best, int)):
        return {"way": ""}
    return {"way": "high" if chosen > best else "low"}


def record_of(store: Store, rules: Rules) -> Record:
    details = [each.detail for each in exercises(store, "bidding", limit=_REMEMBERED)]
    details = [each for each in details if each.get("game") == rules.base]
    named = [
        each for each in details if isinstance(each.get("over"), int) and isinstance(each.get("groups"), list)
    ]

    def overs(group: str | None = None) -> list[float]:
        return [band(each["over"], rules) for each in named if group is None or group in each["groups"]]

    by_group = {group: lean for group in GROUPS if (lean := bias_of(overs(group), rules))}
    return Record(
        overs(), bias_of(overs(), rules), by_group, [each["way"] for each in details if "way" in each]
    )


def bias_of(overs: Sequence[float], rules: Rules) -> Bias | None:
    if len(overs) < FEWEST:
        return None
    mean, error = fmean(overs), stdev(overs) / len(overs) ** 0.5
    is_clear = abs(mean) >= band(SMALL, rules) and abs(mean) > 2.5 * error
    return Bias(len(overs), mean, ("high" if mean > 0 else "low") if is_clear else "")


def in_words(record: Record) -> list[str]:
    lean, said = record.overall, []
    if lean is None:
        said.append(
            f"Name {plural(FEWEST - len(record.overs), 'more ceiling')} to see whether you run high or low."
        )
    elif lean.way:
        said.append(f"Over {lean.hands} hands you run {lean.way}, by {abs(lean.over):.0f} on average.")
    else:
        said.append(f"Over {lean.hands} hands you run neither clearly high nor clearly low.")
    if calls := record.calls:
        said.append(
            f"You have made {plural(len(calls), 'call')} at the table: {calls.count('high') or 'none'} clearly "
            f"too high, and {calls.count('low') or 'none'} clearly too low."
        )
    return said
