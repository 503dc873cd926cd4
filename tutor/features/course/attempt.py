"""A learner's way through one lesson."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from engine import Rules
from engine.play.position import Action
from engine.rules.house_rules import rules_keys
from scenarios.lesson_files import Lesson
from tutor.data import progress
from tutor.data.saved import Saved
from tutor.data.store import Store
from tutor.features.course.exercises import Exercise, exercises
from tutor.features.course.whole_hand import CoachedHand
from tutor.table.questions.attempt import NEXT, SHOW, Attempt, Place, PlaceFormat
from tutor.table.questions.on_table import (
    TableQuestion,
)
from tutor.table.scene import Choice, Click, Scene, Turn

PLACE_KIND, LAST_KIND = "lesson place", "last lesson"
WATCH = "»watch"

_TRIES_BEFORE_HELP = 2
_HOW_TO_PLAY_A_CARD = (
    "Click a card to choose it, or use the arrow keys and Enter. On a touch screen, tap twice."
)


class LessonPlace(Place):
    """Its `step` is a place in the lesson's file."""

    is_watching: bool = True
    is_practising: bool = False  # the fresh positions are still to come, this time round


_PLACE = PlaceFormat(PLACE_KIND, LessonPlace)


class LessonAttempt(Attempt[LessonPlace]):
    allows_retry = True

    def __init__(self, store: Store, lesson: Lesson, rules: Rules) -> None:
        saved = Saved(store, _PLACE, lesson.id)
        super().__init__(store, saved, place := saved.load() or LessonPlace())
        self.lesson, self.rules, self.exercises = lesson, rules, exercises(lesson, rules)
        self.index = sum(each.place < place.step for each in self.exercises)
        if self.is_finished and self.exercises and place.step < len(lesson.steps):
            self.index -= 1  # new house rules have taken away the steps that were left
        if not self.is_finished:
            is_same = (place.step, place.rules) == (self.exercise.place, rules_keys(rules))
            if not (is_same and self._answers_fit()):
                self.place = self._fresh(self.exercise.place)

    @property
    def is_finished(self) -> bool:
        return self.index == len(self.exercises)

    @property
    def is_at_practice(self) -> bool:
        """The steps are done, and the lesson's principles have still to be mastered."""
        if not (self.is_finished and self.lesson.practised_under(self.rules)):
            return False
        return self.place.is_practising or self.lesson.id not in progress.lessons_done(self.store)

    @property
    def exercise(self) -> Exercise:
        return self.exercises[self.index]

    @property
    def question(self) -> TableQuestion | None:
        return None if self.is_finished else self.exercise.question

    @property
    def is_over(self) -> bool:
        return super().is_over if self.question else self._hand().is_over

    @property
    def words(self) -> str:
        """A whole hand's give way at the first move, since the table needs all of the screen."""
        return "" if self.place.answers and not self.question else self.exercise.say

    def scene(self) -> Scene:
        is_last = self.index == len(self.exercises) - 1
        onward = Choice("Finish the lesson" if is_last else "Continue", NEXT, primary=True)
        if self.question:
            return self._question_scene(self.question, onward)
        return self._hand().scene(self.position, onward, can_undo=bool(self.place.answers))

    def click(self, click: Click) -> None:
        if not self.is_finished:
            super().click(click)

    def go_on(self) -> None:
        self.go_to(self.index + 1)
        if self.is_finished and not self.is_at_practice:
            progress.lesson_done(self.store, self.lesson.id)

    def go_to(self, index: int) -> None:
        self.index = index
        self._save(self._fresh(len(self.lesson.steps) if self.is_finished else self.exercise.place))

    def end_practice(self) -> None:
        progress.lesson_done(self.store, self.lesson.id)
        self._change(is_practising=False)

    def _use_aid(self, click: Click) -> bool:
        question = self.question
        if click.kind == "undo" and not question:
            self._change(answers=self.place.answers[:-1])
        elif click.action == WATCH and question:
            self._change(is_watching=True)
        elif click.action == SHOW and question:
            self._answer(question.answer, is_shown=True)
        else:
            return False
        return True

    def _answer(self, action: Action, **changes: Any) -> None:
        if self.question:
            super()._answer(action, is_watching=False, **changes)
        else:
            self._hand().act(action)
            self._change(answers=[*self.place.answers, action])

    def _question_scene(self, question: TableQuestion, onward: Choice) -> Scene:
        place, scene = self.place, question.scene(self.position)
        if self.is_over:
            answer = place.answers[-1]
            frame = question.after(answer) if question.after else question.frame
            chosen = [card for card in str(answer).split() if card in question.frame.hand]
            lit = () if frame.hand != question.frame.hand else chosen or question.lit
            prompt = "This is the answer." if place.is_shown else "That is right."
            return replace(scene, frames=[frame], turn=Turn(prompt, choices=[onward]), lit=lit)
        offer = [Choice("Show me", SHOW)] * (len(place.answers) >= _TRIES_BEFORE_HELP)
        prompt = f"Try again. {question.turn.prompt}" if place.answers else question.turn.prompt
        return replace(
            scene,
            frames=scene.frames if place.is_watching else [question.frame],
            turn=replace(question.turn, prompt=prompt, choices=[*question.turn.choices, *offer]),
            tools=[Choice("Watch again", WATCH)] * bool(question.lead_up),
            no_notes=_HOW_TO_PLAY_A_CARD if question.turn.playable else "",
        )

    def _hand(self) -> CoachedHand:
        return CoachedHand.after(self.rules, self.exercise.step.deal, self.place.answers)

    def _fresh(self, step: int) -> LessonPlace:
        return LessonPlace(
            step=step, rules=rules_keys(self.rules), position=self.position + 1, is_practising=True
        )

    def _save(self, place: LessonPlace) -> bool:
        if self.store.load(LAST_KIND) != self.lesson.id:
            self.store.save(LAST_KIND, "", self.lesson.id)
        return super()._save(place)
