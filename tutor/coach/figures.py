"""The simulator's numbers as they are shown: rounded to suit the scale, and adding up."""

from __future__ import annotations

from dataclasses import dataclass
from math import floor, hypot
from typing import NamedTuple

from engine import Rules
from engine.analysis.margins import SMALL, band, is_beyond_chance
from engine.analysis.values import Option
from engine.play.position import DECLARE_OUT
from tutor.coach.words import per_cent

FEWEST_DEALS = 30  # with fewer, the standard error is itself a guess


class Part(NamedTuple):
    label: str
    points: float  # rounded as shown
    text: str  # "+12"


@dataclass(frozen=True)
class Breakdown:
    """Where one option's points on this hand differ from another's. The rows add up to the total."""

    title: str
    rows: tuple[Part, ...]
    total: Part


def decimals(rules: Rules) -> int:
    return 0 if rules.scale == "tens" else 1


def amount(points: float, rules: Rules) -> str:
    """The size of a figure, without its sign."""
    return f"{abs(points):.{decimals(rules) if abs(points) < 10 else 0}f}".removesuffix(".0")


def in_points(points: float, rules: Rules) -> str:
    size = amount(points, rules)
    return f"{size} point" if size == "1" else f"{size} points"


def signed(points: float) -> str:
    """A figure that has been rounded already."""
    size = f"{abs(points):.1f}".removesuffix(".0")
    return size if size == "0" else f"{'−' if points < 0 else '+'}{size}"


def chance(share: float) -> str:
    """Samples never prove an "always" or a "never"."""
    return per_cent(min(max(share, 0.001), 0.999))


def win_chances(first: Option, second: Option) -> tuple[str, str]:
    """With a decimal where whole numbers would hide the difference."""
    one, other = first.win_chance or 0, second.win_chance or 0
    if chance(one) == chance(other) and all(0.001 < each < 0.999 for each in (one, other)):
        return f"{one:.1%}", f"{other:.1%}"
    return (
        per_cent(one) if first.action == DECLARE_OUT else chance(one),
        per_cent(other) if second.action == DECLARE_OUT else chance(other),
    )


def lead(better: Option, worse: Option) -> float:
    return better.value - worse.value


def is_measurable(better: Option, worse: Option) -> bool:
    """Whether the lead is more than the luck of the sampled deals."""
    enough = min(better.samples, worse.samples) >= FEWEST_DEALS
    return enough and is_beyond_chance(lead(better, worse), hypot(better.stderr, worse.stderr))


def is_near(better: Option, worse: Option, rules: Rules) -> bool:
    return abs(lead(better, worse)) < band(SMALL, rules)


def breakdown(title: str, better: Option, worse: Option, rules: Rules) -> Breakdown:
    ours = "Your side's" if len(rules.seats) == 4 else "Your"
    theirs = {2: "Your opponent's", 3: "The opponents' average", 4: "The opponents'"}[len(rules.seats)]
    contract = "being set or shooting the moon" if rules.moon else "being set"
    labels = {
        "our_meld": f"{ours} meld",
        "our_tricks": f"{ours} trick points",
        "our_contract": f"{'Your side' if len(rules.seats) == 4 else 'Your'} {contract}",
        "their_meld": f"{theirs} meld",
        "their_tricks": f"{theirs} trick points",
        "their_contract": f"{'The opponents' if len(rules.seats) == 4 else 'An opponent'} {contract}",
    }
    unit = 10 ** decimals(rules)
    exact = [unit * (getattr(better.evidence, key) - getattr(worse.evidence, key)) for key in labels]
    total = round(unit * round(better.points - worse.points, decimals(rules)))
    rows = zip(labels.values(), _rounded_to_sum(exact, total), strict=True)

    def part(label: str, units: int) -> Part:
        return Part(label, units / unit, signed(units / unit))

    return Breakdown(title, tuple(part(*row) for row in rows if row[1]), part("In all", total))


def _rounded_to_sum(figures: list[float], total: int) -> list[int]:
    """Round down, then give what is missing to the largest remainders."""
    whole = [floor(figure) for figure in figures]
    by_remainder = sorted(range(len(figures)), key=lambda place: whole[place] - figures[place])
    for place in by_remainder[: total - sum(whole)]:
        whole[place] += 1
    return whole
