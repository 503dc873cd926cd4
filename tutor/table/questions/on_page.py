"""Questions put in words and rows of cards, away from the card table."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

from engine import IllegalActionError
from engine.basics.cards import Card
from engine.play.position import Action
from tutor.coach.words import figure
from tutor.report.content import Block
from tutor.table.questions.question import Question, Verdict
from tutor.table.questions.reasons import Slip


class InOrder(NamedTuple):
    """Cards drawn large, as they lie. In the last such row the question's cards are lit, once it is answered."""

    cards: Sequence[Card]


@dataclass(frozen=True)
class PageQuestion(Question):
    shown: Sequence[Block | InOrder]
    prompt: str
    options: Mapping[str, str] = field(default_factory=dict)  # with labels; if none, a figure is typed
    several: bool = False  # any number of options are chosen, and sent with spaces between
    working: Sequence[Block] = ()  # shown with the verdict
    signed: bool = False  # the figure may be below zero, so a phone must offer a minus sign


def typed_figure(
    shown: Sequence[Block | InOrder],
    prompt: str,
    total: int,
    slips: Sequence[Slip],
    working: Sequence[Block],
    *,
    slips_add_up: bool = False,
    signed: bool = False,
) -> PageQuestion:
    """A wrong figure is traced to the slips that give it."""

    def reasons(change: int) -> tuple[str, ...]:
        if single := list(dict.fromkeys(slip.sentence for slip in slips if slip.change == change)):
            return f"Perhaps you {single[0]}", *(f"Or you {each}" for each in single[1:3])
        for first, second in combinations(slips if slips_add_up else (), 2):
            if first.change + second.change == change:
                return f"Perhaps you {first.sentence}", f"And you {second.sentence}"
        way = "many" if change > 0 else "few"
        return (f"That is {abs(change)} too {way}. Check it against the working above.",)

    def judge(answer: Action) -> Verdict:
        if not isinstance(answer, int):
            raise IllegalActionError("The answer is a figure.")
        if answer == total:
            return Verdict(True, f"Right: {figure(answer)}.")
        return Verdict(False, f"It comes to {figure(total)}, not {figure(answer)}.", reasons(answer - total))

    return PageQuestion(shown, prompt, working=working, judge=judge, answer=total, signed=signed)
