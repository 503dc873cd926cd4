"""The course as one learner meets it: the lessons that fit their rules, and where to carry on."""

from __future__ import annotations

from dataclasses import dataclass

from engine import Rules, RulesError, make_rules
from engine.rules.games import PRESETS
from scenarios.files import Problem
from scenarios.lesson_files import Lesson
from tutor.data import progress
from tutor.data.rule_sets import rules_in_force
from tutor.data.store import Store
from tutor.features.course.attempt import LAST_KIND
from tutor.features.course.exercises import all_lessons

PATH_TITLES = {
    "core": ("The game from the start", "About half an hour, from the first card to a whole hand."),
    "strategy": ("Playing well", "For when you know the rules."),
    "two-handed": ("Two-handed", "What changes with two players."),
    "three-handed": ("Three-handed", "What changes with three."),
    "double-deck": ("Double-deck", "What changes with the big pack."),
    "teacher": ("From your teacher", "Lessons added on this computer."),
}


@dataclass(frozen=True)
class Syllabus:
    in_force: Rules
    lessons: tuple[Lesson, ...]
    left_out: tuple[Lesson, ...]  # those that the learner's house rules make untrue
    problems: tuple[Problem, ...]
    done: set[str]
    last: Lesson | None  # the one last worked on

    @classmethod
    def of(cls, store: Store) -> Syllabus:
        rules, found = learners_rules(store), all_lessons()
        fitting = tuple(each for each in found.items if each.steps_under(each.rules_for(rules)))
        usually_taught = (each for each in found.items if each.steps_under(PRESETS[each.rules]))
        left_out = tuple(each for each in usually_taught if each not in fitting)
        last_id = store.load(LAST_KIND)
        last = next((each for each in fitting if each.id == last_id), None)
        return cls(rules, fitting, left_out, found.problems, progress.lessons_done(store), last)

    def find(self, lesson_id: str | None) -> Lesson | None:
        return next((each for each in self.lessons if each.id == lesson_id), None)

    def on_path(self, path: str) -> list[Lesson]:
        return [each for each in self.lessons if each.path == path]

    def following(self, lesson: Lesson) -> Lesson | None:
        return next(iter(self.lessons[self.lessons.index(lesson) + 1 :]), None)

    @property
    def has_begun(self) -> bool:
        return bool(self.last or self.done)

    @property
    def up_next(self) -> Lesson | None:
        """The lesson last worked on if it is unfinished, or else the first unfinished one after it."""
        start = self.lessons.index(self.last) if self.last else 0
        in_turn = (*self.lessons[start:], *self.lessons[:start])
        return next((each for each in in_turn if each.id not in self.done), None)


def learners_rules(store: Store) -> Rules:
    """Rules that cannot be read are for the Rules page to report; the course goes on with the usual ones."""
    try:
        return rules_in_force(store)
    except RulesError:
        return make_rules()
