"""Practice without end: a series of questions on a topic, whose first answers are recorded."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from engine import Rules
from engine.basics.seeds import seed_from
from engine.rules.house_rules import rules_keys
from engine.strategies.policy import MIXED
from tutor.coach import assumed_players, explain_grade
from tutor.coach.words import action_cards
from tutor.data.progress import exercises, record_decision, record_exercise
from tutor.data.progress.keys import seconds
from tutor.data.saved import Saved
from tutor.data.store import Store
from tutor.runtime.prefetch import Prefetcher
from tutor.table.knowledge import what_you_know
from tutor.table.lesson_links import lesson_on_error
from tutor.table.questions.attempt import NEXT, Attempt, Place, PlaceFormat
from tutor.table.questions.on_table import TableQuestion
from tutor.table.questions.question import Question, Verdict
from tutor.table.scene import Choice, Note, Scene, Turn
from tutor.table.sheets import melds_of

ANSWER_FORMAT = 1
_TALLIED = 50
_VERDICT_SECONDS = 3600  # after which a new visit starts with a new question


class PracticePlace(Place):
    subject: str = ""  # the topic, puzzle or mistake; none once the learner has gone on
    at: int = 0
    is_hinted: bool = False
    is_retrying: bool = False


PLACE = PlaceFormat("practice place", PracticePlace)


def fresh_place(subject: str, step: int, rules: Rules) -> PracticePlace:
    """Not saved until the first click. Every tab that shows this question gives it the same position."""
    keys = rules_keys(rules)
    return PracticePlace(
        subject=subject, step=step, rules=keys, position=seed_from(subject, step, keys) % 2**40
    )


class PracticeAttempt(Attempt[PracticePlace]):
    """At the card table, its verdict is a note from the coach."""

    def __init__(
        self, store: Store, saved: Saved[PracticePlace], place: PracticePlace, question: Question
    ) -> None:
        super().__init__(store, saved, place)
        self._question = question

    @property
    def question(self) -> Question:
        return self._question

    @property
    def can_resume(self) -> bool:
        return self._answers_fit() and not (self.is_over and seconds() > self.place.at + _VERDICT_SECONDS)

    def go_on(self) -> None:
        self._save(PracticePlace())

    def scene(self) -> Scene:
        question, verdict = self.question, self.verdict
        assert isinstance(question, TableQuestion)
        scene, view = question.scene(self.position), question.view
        if view:
            scene = replace(scene, melds=melds_of(view), facts=what_you_know(view))
        if verdict is None:
            return scene
        text = "\n".join(verdict.reasons)
        footnote = assumed_players(verdict.grade.policy, view.rules) if verdict.grade and view else ""
        note = Note("agrees" if verdict.is_right else "differs", verdict.headline, text, footnote=footnote)
        if verdict.grade and view:
            note = replace(note, lesson=lesson_on_error(view, verdict.grade))
        lit = action_cards(view, verdict.shown) if view and verdict.shown is not None else question.lit
        turn = Turn(verdict.headline, choices=[Choice(question.next_label, NEXT, primary=True)])
        return replace(scene, frames=[question.frame], turn=turn, notes=[note], lit=lit)

    def _change(self, **changes: Any) -> bool:
        return super()._change(at=seconds(), **changes)


class Topic(NamedTuple):
    id: str  # which drill, or which kind of hand
    rules: Rules
    policy: str = MIXED  # the players that a verdict assumes


class Series:
    """`make` gives a topic's question of that number. The number follows from the answers recorded."""

    def __init__(
        self,
        store: Store,
        kind: str,
        make: Callable[[Topic, int], Question],
        precompute: Callable[[Question], object] | None = None,
    ) -> None:
        self.store, self.kind = store, kind
        self._question = lru_cache(maxsize=1)(Prefetcher(make, precompute).take)

    def last_topic(self) -> str | None:
        return next((each.id for each in exercises(self.store, self.kind, limit=1)), None)

    def attempt_type(self, topic: Topic) -> type[SeriesAttempt]:
        return SeriesAttempt

    def attempt(self, topic: Topic) -> PracticeAttempt:
        """The question whose verdict is on show, or else the first not yet answered."""
        saved = Saved(self.store, PLACE, f"{self.kind}/{topic.id}")

        def at(place: PracticePlace) -> PracticeAttempt:
            attempt = self.attempt_type(topic)(self.store, saved, place, self._question(topic, place.step))
            attempt.kind, attempt.topic = self.kind, topic
            return attempt

        place = saved.load()
        if place and place.subject and place.rules == rules_keys(topic.rules) and at(place).can_resume:
            return at(place)
        return at(fresh_place(topic.id, self._next_number(topic), topic.rules))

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


class SeriesAttempt(PracticeAttempt):
    kind: str
    topic: Topic
    is_assisted = False

    def record(self, verdict: Verdict) -> None:
        """A decision is kept with those from games too, so that a clear mistake comes back."""
        facts = {"format": ANSWER_FORMAT, "number": self.place.step, "game": self.topic.rules.base}
        record_exercise(self.store, self.kind, self.topic.id, verdict.is_right, {**facts, **verdict.detail})
        if verdict.grade and isinstance(self.question, TableQuestion) and (view := self.question.view):
            theme = explain_grade(view, verdict.grade).theme or ""
            record_decision(
                self.store, view, verdict.grade, theme=theme, source=self.kind, assisted=self.is_assisted
            )
