"""The learner at a puzzle, or at a mistake of their own that has come back."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from engine.play.position import Action
from scenarios.puzzle_files import DIFFICULTIES, Puzzle
from tutor import coach
from tutor.coach.rules import describe_rules, rules_title
from tutor.coach.words import describe_action, goal
from tutor.data.company import company
from tutor.data.progress import Mistake, due_mistakes, exercises, record_exercise, review_mistake
from tutor.data.progress.keys import seconds
from tutor.data.progress.mistakes import find_mistake
from tutor.data.saved import Saved
from tutor.data.store import Store
from tutor.features.practice.puzzles.rating import is_rated, rating_after
from tutor.features.practice.puzzles.serving import next_puzzle
from tutor.features.practice.puzzles.solving import NOT_YET, judge_puzzle
from tutor.table.questions.attempt import SHOW
from tutor.table.questions.decisions import decision, judge_decision
from tutor.table.questions.question import Verdict
from tutor.table.questions.series import PLACE, PracticeAttempt, PracticePlace, fresh_place
from tutor.table.scene import Choice, Click, Note, Scene

AGAIN = "»again"
ANSWER_FORMAT = 2
_TASK = "Find the best choice."


class PuzzleAttempt(PracticeAttempt):
    """Only the first answer is recorded, and a hint spoils it."""

    allows_retry = True

    def __init__(
        self, store: Store, saved: Saved[PracticePlace], place: PracticePlace, subject: Puzzle | Mistake
    ) -> None:
        self.subject, self._hint = subject, _hint(subject)
        task = (
            Note("hint", "Think of this.", self._hint, "Hint") if place.is_hinted else _task(subject, place)
        )
        if isinstance(subject, Puzzle):
            judge = partial(judge_puzzle, subject, policy=company(store))
            question = replace(decision(subject.view, task), judge=judge)
        else:
            question = decision(subject.view, task, subject.policy, subject.against)
        super().__init__(store, saved, place, question)

    @property
    def verdict(self) -> Verdict | None:
        """Until the learner asks, a wrong answer gets its cost but not the better one."""
        verdict = None if self.place.is_retrying else super().verdict
        if verdict is None or verdict.is_right or self.place.is_shown:
            return verdict
        return Verdict(False, NOT_YET, (verdict.reasons[0], *filter(None, [self._hint])))

    def scene(self) -> Scene:
        view = self.subject.view
        scene = replace(
            super().scene(), goal=f"{rules_title(view.rules)} · {goal(view.standing, view.rules)}"
        )
        if self.is_over:
            note = scene.notes[0]
            footnote = " ".join(
                filter(
                    None, [_rating_change(self.store, self.subject), _footnote(self.subject), note.footnote]
                )
            )
            return replace(scene, notes=[replace(note, footnote=footnote)])
        if self.verdict:
            buttons = [Choice("Try again", AGAIN, primary=True), Choice("Show the answer", SHOW)]
            return replace(scene, turn=replace(scene.turn, choices=buttons))
        can_hint = bool(self._hint) and not self.place.is_hinted
        return replace(scene, can_hint=can_hint, has_hint=can_hint)

    def record(self, verdict: Verdict) -> None:
        is_solved = verdict.is_right and not self.place.is_hinted
        if isinstance(self.subject, Mistake):
            review_mistake(self.store, self.subject.id, is_solved)
        else:
            detail = {"format": ANSWER_FORMAT, "theme": self.subject.theme, "hinted": self.place.is_hinted}
            rating = self.subject.rating if is_rated(self.subject) else None
            record_exercise(self.store, "puzzle", self.subject.id, is_solved, {**detail, "rating": rating})

    def _use_aid(self, click: Click) -> bool:
        if self.verdict is None:
            if click.kind == "hint" and self._hint:
                self._change(is_hinted=True, position=self.position)  # chosen cards stay chosen
            return click.kind == "hint"
        if click.action in (AGAIN, SHOW) and not self.is_over:
            self._change(is_retrying=click.action == AGAIN, is_shown=click.action == SHOW)
        return True  # no answer is taken while a verdict is on show

    def _answer(self, action: Action, **changes: Any) -> None:
        super()._answer(action, is_retrying=False, **changes)


def puzzle_attempt(store: Store, puzzles: Sequence[Puzzle]) -> PuzzleAttempt:
    """The one under way if it is among these, of which there must be some, or else the next of them."""
    saved = Saved(store, PLACE, "puzzle")
    place = saved.load() or PracticePlace()
    begun = next((each for each in puzzles if each.id == place.subject), None)
    if begun and (attempt := PuzzleAttempt(store, saved, place, begun)).can_resume:
        return attempt
    puzzle = next_puzzle(puzzles, exercises(store, "puzzle"))
    place = fresh_place(puzzle.id, len(exercises(store, "puzzle", puzzle.id)), puzzle.view.rules)
    return PuzzleAttempt(store, saved, place, puzzle)


def mistake_attempt(store: Store) -> PuzzleAttempt | None:
    """The one under way, or else the one that has been due longest."""
    saved = Saved(store, PLACE, "mistake")
    place = saved.load() or PracticePlace()
    begun = find_mistake(store, place.subject)
    if begun and (attempt := PuzzleAttempt(store, saved, place, begun)).can_resume:
        return attempt
    for mistake in due_mistakes(store):
        return PuzzleAttempt(
            store, saved, fresh_place(mistake.id, seconds(mistake.due), mistake.view.rules), mistake
        )
    return None


def theme_name(theme: str) -> str:
    return coach.THEMES[theme].name if theme in coach.THEMES else theme


def _hint(subject: Puzzle | Mistake) -> str:
    """A theme is broad, and may point away from an exception, so a mined puzzle gives its own idea."""
    if isinstance(subject, Puzzle) and subject.mined:
        return "" if subject.is_retired else f"{subject.explanation.partition('. ')[0]}."
    names = (subject.theme, *(subject.principles if isinstance(subject, Puzzle) else ()))
    return next((coach.THEMES[name].lesson for name in names if name in coach.THEMES), "")


def _task(subject: Puzzle | Mistake, place: PracticePlace) -> Note:
    if isinstance(subject, Mistake):
        return Note(
            "hint", _TASK, "You met this position before, and missed a better choice.", "Your own hand"
        )
    level = DIFFICULTIES[subject.difficulty]
    if not is_rated(subject):
        return Note("hint", subject.title or _TASK, "", "Unrated" if subject.mined else level)
    said = [line.text for line in describe_rules(subject.rules) if line.is_house]
    said += ["You have met this one before, so it does not change your rating."] * bool(place.step)
    return Note("hint", _TASK, " ".join(said), f"{level}, rated {subject.rating}")


def _rating_change(store: Store, subject: Puzzle | Mistake) -> str:
    answers = exercises(store, "puzzle")
    rating = rating_after(answers)
    if not rating.change or answers[-1].id != subject.id:
        return ""
    return f"Your rating goes {'up' if rating.change > 0 else 'down'} {abs(rating.change)}, to {rating.value:.0f}."


def _footnote(subject: Puzzle | Mistake) -> str:
    if isinstance(subject, Mistake):
        first = f"The first time, you chose to {describe_action(subject.view, subject.action)}."
        stands = not judge_decision(subject.view, subject.action, subject.policy, subject.against).is_right
        return first if stands else f"{first} An earlier release marked that down, but the coach accepts it."
    theme = f"Theme: {theme_name(subject.theme)}. " if subject.theme else ""
    if subject.principles and subject.mined:
        kind = "An exception to" if subject.mined.is_exception else "Principle"
        theme = f"{kind}: {', '.join(map(theme_name, subject.principles))}. "
    return f"{theme}Puzzle {subject.id}."
