"""A learner's way through one lesson. Every click is saved, so a refresh or a restart loses nothing."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from engine import PinochleError, Rules
from engine.play.position import Action
from engine.rules.house_rules import rules_keys
from scenarios.lesson_files import Lesson
from tutor.data import progress
from tutor.data.store import Store
from tutor.features.course.exercises import Exercise, exercises
from tutor.features.course.question import Question, Verdict
from tutor.features.course.whole_hand import CoachedHand
from tutor.table.scene import Choice, Click, Scene, Turn

PLACE_KIND, LAST_KIND = "lesson place", "last lesson"
NEXT, WATCH, SHOW = "»next", "»watch", "»show"

_TRIES_BEFORE_HELP = 2
_HOW_TO_PLAY_A_CARD = (
    "Click a card to choose it, or use the arrow keys and Enter. On a touch screen, tap twice."
)


class _Place(BaseModel):
    format: Literal[1] = 1
    step: int = 0  # its place in the file
    rules: dict[str, Any] = {}
    position: int = 0
    answers: list[int | str] = []  # those given at this step
    is_shown: bool = False
    is_watching: bool = True


class Attempt:
    """Made afresh from the store for every drawing and click, so that two tabs cannot drift apart."""

    def __init__(self, store: Store, lesson: Lesson, rules: Rules) -> None:
        self.store, self.lesson, self.rules = store, lesson, rules
        self.exercises = exercises(lesson, rules)
        try:
            place = _Place.model_validate(store.load(PLACE_KIND, lesson.id) or {})
        except ValidationError:
            place = _Place()
        self.index = sum(each.place < place.step for each in self.exercises)
        self._place = place
        if self.is_finished and self.exercises and place.step < len(lesson.steps):
            self.index -= 1  # new house rules have taken away the steps that were left
        if not self.is_finished and not self._still_fits():
            self._place = self._fresh(self.exercise.place)

    @property
    def is_finished(self) -> bool:
        return self.index == len(self.exercises)

    @property
    def exercise(self) -> Exercise:
        return self.exercises[self.index]

    @property
    def position(self) -> int:
        return self._place.position

    @property
    def verdict(self) -> Verdict | None:
        """On the last answer given at this step."""
        if self.is_finished or not self.exercise.question or not self._place.answers:
            return None
        return self.exercise.judge(self._place.answers[-1])

    @property
    def words(self) -> str:
        """A whole hand's give way at the first move, since the table needs all of the screen."""
        return "" if self._place.answers and not self.exercise.question else self.exercise.say

    @property
    def is_shown(self) -> bool:
        """Whether the learner asked to be shown the answer."""
        return self._place.is_shown

    def scene(self) -> Scene:
        is_last = self.index == len(self.exercises) - 1
        onward = Choice("Finish the lesson" if is_last else "Continue", NEXT, primary=True)
        if question := self.exercise.question:
            return self._question_scene(question, onward)
        return self._hand().scene(self.position, onward, can_undo=bool(self._place.answers))

    def click(self, click: Click) -> None:
        """A click on an earlier position, or on something that the table did not offer, does nothing."""
        if self.is_finished or click.position != self.position:
            return
        with suppress(PinochleError):
            if click.kind == "undo" and not self.exercise.question:
                self._change(answers=self._place.answers[:-1])
            elif click.kind == "act" and click.action is not None:
                self._act(click.action)

    def go_to(self, index: int) -> None:
        self.index = index
        self._save(self._fresh(len(self.lesson.steps) if self.is_finished else self.exercise.place))

    def _act(self, action: Action) -> None:
        question, verdict = self.exercise.question, self.verdict
        is_solved = bool(verdict and verdict.is_right) if question else self._hand().is_over
        if is_solved:
            if action == NEXT:
                self.go_to(self.index + 1)
            if self.is_finished:
                progress.lesson_done(self.store, self.lesson.id)
        elif question and action == WATCH:
            self._change(is_watching=True)
        elif question and action == SHOW:
            self._change(answers=[*self._place.answers, question.answer], is_shown=True)
        else:
            self._check([*self._place.answers, action])
            self._change(answers=[*self._place.answers, action], is_watching=False)

    def _question_scene(self, question: Question, onward: Choice) -> Scene:
        place, verdict = self._place, self.verdict
        scene = Scene(
            self.position, [question.frame], question.turn, has_undo=False, has_hint=False, no_notes=""
        )
        if verdict and verdict.is_right:
            answer = place.answers[-1]
            frame = question.after(answer) if question.after else question.frame
            chosen = [card for card in str(answer).split() if card in question.frame.hand]
            lit = () if frame.hand != question.frame.hand else chosen or question.lit
            prompt = "This is the answer." if place.is_shown else "That is right."
            return replace(scene, frames=[frame], turn=Turn(prompt, choices=[onward]), lit=lit)
        offer = [Choice("Show me", SHOW)] * (len(place.answers) >= _TRIES_BEFORE_HELP)
        prompt = f"Try again. {question.turn.prompt}" if verdict else question.turn.prompt
        return replace(
            scene,
            frames=[*(question.lead_up if place.is_watching else ()), question.frame],
            turn=replace(question.turn, prompt=prompt, choices=[*question.turn.choices, *offer]),
            tools=[Choice("Watch again", WATCH)] * bool(question.lead_up),
            no_notes=_HOW_TO_PLAY_A_CARD if question.turn.playable else "",
        )

    def _hand(self) -> CoachedHand:
        return CoachedHand.after(self.rules, self.exercise.step.deal, self._place.answers)

    def _check(self, answers: list[Action]) -> None:
        if not self.exercise.question:
            CoachedHand.after(self.rules, self.exercise.step.deal, answers)
        elif answers:
            self.exercise.judge(answers[-1])

    def _still_fits(self) -> bool:
        """The rules, or a teacher's file, may have changed since the place was saved."""
        try:
            self._check(self._place.answers)
        except PinochleError:
            return False
        return (self._place.step, self._place.rules) == (self.exercise.place, rules_keys(self.rules))

    def _fresh(self, step: int) -> _Place:
        return _Place(step=step, rules=rules_keys(self.rules), position=self.position + 1)

    def _change(self, **changes: Any) -> None:
        self._save(self._place.model_copy(update={**changes, "position": self.position + 1}))

    def _save(self, place: _Place) -> None:
        self._place = place
        self.store.save(PLACE_KIND, self.lesson.id, place.model_dump())
        if self.store.load(LAST_KIND) != self.lesson.id:
            self.store.save(LAST_KIND, "", self.lesson.id)
