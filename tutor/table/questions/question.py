"""A question, and the verdict on an answer to it. All their text is plain."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from engine.analysis.grades import Grade
from engine.basics.cards import Card
from engine.play.position import Action


@dataclass(frozen=True)
class Verdict:
    is_right: bool
    headline: str = ""
    reasons: tuple[str, ...] = ()
    shown: Action | None = None  # the action to light on the table
    grade: Grade | None = None
    detail: Mapping[str, object] = field(default_factory=dict)  # recorded with the answer

    @property
    def text(self) -> str:
        return " ".join((self.headline, *self.reasons)).strip()


@dataclass(frozen=True, kw_only=True)
class Question:
    """A subclass says how it is put. An answer is a number or a string, so that it can be stored."""

    # Gives the same verdict every time, and raises a PinochleError for an answer that was not offered.
    # It is called at each drawing, so one that simulates must be cached.
    judge: Callable[[Action], Verdict]
    answer: Action = ""  # a right one, unless only a simulation can tell
    lit: Sequence[Card] = ()  # the cards that the answer is about
