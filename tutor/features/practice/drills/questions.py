"""The shapes of a drill's question, and how a wrong figure is traced to the slip behind it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple, TypeAlias

from engine import View
from engine.basics.cards import Card
from tutor.coach.words import figure
from tutor.features.practice.rulings import Ruling
from tutor.report.content import Block


class InOrder(NamedTuple):
    """Cards drawn large, as they lie."""

    cards: Sequence[Card]


class Slip(NamedTuple):
    """A common error, and what it does to the total."""

    change: int
    sentence: str


@dataclass(frozen=True)
class Sum:
    """Answered with a number."""

    shown: Sequence[Block | InOrder]
    prompt: str
    total: int
    slips: Sequence[Slip]
    working: Sequence[Block]
    slips_add_up: bool = False

    def rule_on(self, answer: int) -> Ruling:
        if answer == self.total:
            return Ruling(True, f"Right: {figure(answer)}.")
        headline, change = f"It comes to {figure(self.total)}, not {figure(answer)}.", answer - self.total
        # One figure can come of several slips, so none is put as a fact.
        if single := list(dict.fromkeys(slip.sentence for slip in self.slips if slip.change == change)):
            return Ruling(
                False, headline, (f"Perhaps you {single[0]}", *(f"Or you {each}" for each in single[1:3]))
            )
        for first, second in combinations(self.slips if self.slips_add_up else (), 2):
            if first.change + second.change == change:
                return Ruling(
                    False, headline, (f"Perhaps you {first.sentence}", f"And you {second.sentence}")
                )
        way = "many" if change > 0 else "few"
        return Ruling(
            False, headline, (f"That is {abs(change)} too {way}. Check it against the working above.",)
        )


@dataclass(frozen=True)
class Pick:
    """Answered with one of the options, or with any number of them."""

    shown: Sequence[Block | InOrder]
    prompt: str
    options: dict[str, str]  # with their labels
    rule_on: Callable[[Sequence[str]], Ruling]
    several: bool = False
    lit: Sequence[Card] = ()  # in the last row of cards, once it is answered


@dataclass(frozen=True)
class Decision:
    """Answered at the table, and ruled on by simulation."""

    view: View
    prompt: str


Question: TypeAlias = Sum | Pick | Decision
