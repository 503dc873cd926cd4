"""An endless series of questions. The place in it follows from the answers kept, so a restart resumes it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from engine import Rules, View
from engine.play.position import Action
from tutor.coach import explain_grade
from tutor.data.progress import exercises, record_decision, record_exercise
from tutor.data.store import Store
from tutor.features.practice.rulings import Ruling, rule_on
from tutor.runtime.prefetch import Prefetcher

Q = TypeVar("Q")

ANSWER_FORMAT = 1
_TALLIED = 50


class Topic(NamedTuple):
    id: str  # which drill, or which kind of hand
    rules: Rules


class Series(Generic[Q]):
    """One for each browser tab and page."""

    def __init__(
        self,
        store: Store,
        kind: str,
        make: Callable[[Topic, int], Q],
        precompute: Callable[[Q], object] | None = None,
    ) -> None:
        self.store, self.kind, self._prefetcher = store, kind, Prefetcher(make, precompute)
        self.position = 0  # rises with each change, so that a late click can be told apart
        self.ruling: Ruling | None = None
        self._asked: tuple[Topic, int, Q] | None = None

    def last_topic(self) -> str | None:
        return next((each.id for each in exercises(self.store, self.kind, limit=1)), None)

    def question(self, topic: Topic) -> Q:
        if self._asked is None or self._asked[0] != topic:
            number = self._next_number(topic)
            self._asked, self.ruling = (topic, number, self._prefetcher.take(topic, number)), None
            self.position += 1
        return self._asked[2]

    def answer(self, ruling: Ruling, detail: Mapping[str, Any] | None = None) -> None:
        """Only the first answer to a question counts."""
        if self._asked is None or self.ruling is not None:
            return
        topic, number, _ = self._asked
        facts = {"format": ANSWER_FORMAT, "number": number, "game": topic.rules.base, **(detail or {})}
        record_exercise(self.store, self.kind, topic.id, ruling.right, facts)
        self.ruling, self.position = ruling, self.position + 1

    def decide(
        self, view: View, action: Action, detail: Callable[[Ruling], Mapping[str, Any]] | None = None
    ) -> None:
        """Answer at the table. The decision is kept with those from games, so a clear mistake comes back."""
        if self.ruling is None:
            ruling = rule_on(view, action)
            assert ruling.grade
            theme = explain_grade(view, ruling.grade).theme or ""
            record_decision(self.store, view, ruling.grade, theme=theme, source=self.kind)
            self.answer(ruling, detail(ruling) if detail else None)

    def move_on(self) -> None:
        if self.ruling is not None:
            self._asked = self.ruling = None

    def tally(self, topic: Topic) -> str:
        marks = [each.correct for each in exercises(self.store, self.kind, topic.id, limit=_TALLIED)]
        if not marks:
            return "No answers yet."
        streak = [*reversed(marks), False].index(False)
        out_of = f"your last {_TALLIED}" if len(marks) == _TALLIED else len(marks)
        return f"{sum(marks)} right out of {out_of}" + (f", {streak} in a row." if streak > 1 else ".")

    def _next_number(self, topic: Topic) -> int:
        last = [each.detail.get("number") for each in exercises(self.store, self.kind, topic.id, limit=1)]
        return last[0] + 1 if last and isinstance(last[0], int) else 0
