"""Practising a lesson's idea until enough answers in a row are right."""

from __future__ import annotations

from dataclasses import replace
from itertools import takewhile

from engine import Rules
from scenarios.lesson_files import Lesson
from tutor.data import progress
from tutor.data.store import Store
from tutor.features.course.attempt import LessonAttempt
from tutor.features.course.practice import position_of, question_of
from tutor.table.questions.attempt import NEXT
from tutor.table.questions.question import Question, Verdict
from tutor.table.questions.series import Series, SeriesAttempt, Topic
from tutor.table.scene import Choice, Scene, Turn

KIND = "lesson"
RUN = 5  # right answers in a row


class MasteryAttempt(SeriesAttempt):
    is_assisted = True  # the idea stands beside the table
    lesson: Lesson

    @property
    def run(self) -> int:
        """The right answers in a row. A lesson that is taken again starts a new run."""
        answers = progress.exercises(self.store, KIND, self.topic.id)
        rights = len(list(takewhile(lambda each: each.correct, reversed(answers))))
        return rights % RUN or (RUN if rights and self.verdict else 0)

    def scene(self) -> Scene:
        scene, verdict, run = replace(super().scene(), notes=[]), self.verdict, self.run
        if not verdict:
            return replace(scene, goal=f"Get {RUN} right in a row" + f": {run} so far" * bool(run))
        onward = Choice("Finish the lesson" if run == RUN else "Next position", NEXT, primary=True)
        goal = f"{run} of {RUN} in a row" if run else f"Get {RUN} right in a row"
        return replace(scene, goal=goal, turn=Turn(verdict.headline, choices=[onward]))

    def record(self, verdict: Verdict) -> None:
        super().record(verdict)
        steps = self._steps()
        steps.go_to(len(steps.exercises))  # so that the verdict stays up once the lesson counts as done
        if self.run == RUN:
            progress.lesson_done(self.store, self.lesson.id)

    def go_on(self) -> None:
        if self.run == RUN:
            self._steps().end_practice()
        super().go_on()

    def _steps(self) -> LessonAttempt:
        return LessonAttempt(self.store, self.lesson, self.topic.rules)


class LessonPractice(Series):
    """Lasts as long as the tab, so that the next positions are found while the learner thinks."""

    def __init__(self, store: Store) -> None:
        super().__init__(store, KIND, self._make)
        self._lessons: dict[str, Lesson] = {}

    def attempt_type(self, topic: Topic) -> type[SeriesAttempt]:
        return MasteryAttempt

    def attempt_at(self, lesson: Lesson, rules: Rules, policy: str) -> MasteryAttempt:
        self._lessons[lesson.id] = lesson
        attempt = self.attempt(Topic(lesson.id, rules, policy))
        assert isinstance(attempt, MasteryAttempt)
        attempt.lesson = lesson
        return attempt

    def _make(self, topic: Topic, number: int) -> Question:
        lesson = self._lessons[topic.id]
        position = position_of(lesson, topic.rules, topic.policy, number)
        return question_of(position, lesson.practised_under(topic.rules), topic.policy)
