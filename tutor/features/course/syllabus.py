"""The course as one learner meets it: the lessons that fit their rules, and where to carry on."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, groupby
from typing import NamedTuple

from engine import Rules, RulesError, make_rules
from engine.rules.games import PRESETS
from engine.strategies.principles import PRINCIPLES
from scenarios.files import Problem
from scenarios.lesson_files import Lesson
from scenarios.lesson_topics import short_lessons
from tutor.data import progress
from tutor.data.rule_sets import rules_in_force
from tutor.data.store import Store
from tutor.features.course.attempt import LAST_KIND
from tutor.features.course.card import worth_of
from tutor.features.course.exercises import all_lessons, lessons_stamp

_TITLES = {
    "core": ("The game from the start", "About half an hour, from the first card to a whole hand."),
    "partnership": ("Partnership", "What four players add."),
    "two-handed": ("Two-handed", "What changes with two players."),
    "three-handed": ("Three-handed", "What changes with three."),
    "double-deck": ("Double-deck", "What changes with the big pack."),
    "teacher": ("From your teacher", "Lessons added on this computer."),
}


class Section(NamedTuple):
    path: str
    game: str = ""  # none if it is for everyone

    @classmethod
    def of(cls, lesson: Lesson) -> Section:
        game = lesson.rules if lesson.path == "strategy" else lesson.path
        return cls(lesson.path, game if game in PRESETS else "")

    @property
    def title(self) -> str:
        if self.path != "strategy":
            return _TITLES[self.path][0]
        return "Playing well" if self.game == "partnership" else f"Playing {self.game} well"

    @property
    def about(self) -> str:
        if self.path != "strategy":
            return _TITLES[self.path][1]
        return "One idea at a time, the most valuable first, with fresh positions until you have it."


@dataclass(frozen=True)
class Syllabus:
    in_force: Rules
    lessons: tuple[Lesson, ...]  # in the order to take them: the learner's own game before the others
    left_out: tuple[Lesson, ...]  # those that the learner's house rules make untrue
    problems: tuple[Problem, ...]
    done: set[str]
    last: Lesson | None  # the one last worked on

    @classmethod
    def of(cls, store: Store) -> Syllabus:
        rules = learners_rules(store)
        fitting, left_out, problems = _course_under(rules, lessons_stamp())
        last_id = store.load(LAST_KIND)
        last = next((each for each in fitting if each.id == last_id), None)
        return cls(rules, fitting, left_out, problems, progress.lessons_done(store), last)

    def find(self, lesson_id: str | None) -> Lesson | None:
        short = (each for each in short_lessons() if each.fits(each.rules_for(self.in_force)))
        return next((each for each in chain(self.lessons, short) if each.id == lesson_id), None)

    @property
    def sections(self) -> dict[Section, list[Lesson]]:
        return {section: list(lessons) for section, lessons in groupby(self.lessons, Section.of)}

    def is_own(self, section: Section) -> bool:
        """Whether it is for the learner's own game."""
        return section.game in ("", self.in_force.base)

    def following(self, lesson: Lesson) -> Lesson | None:
        if lesson not in self.lessons:
            return None
        return next(iter(self.lessons[self.lessons.index(lesson) + 1 :]), None)

    @property
    def has_begun(self) -> bool:
        return bool(self.last or self.done)

    @property
    def up_next(self) -> Lesson | None:
        """The lesson last worked on if it is unfinished, or else the first unfinished one after it.

        Another game's lessons wait until the learner's own are done, unless they have been begun.
        """
        start = self.lessons.index(self.last) if self.last else 0
        waiting = [
            each for each in (*self.lessons[start:], *self.lessons[:start]) if each.id not in self.done
        ]
        games = ("", self.in_force.base, Section.of(self.last).game if self.last else "")
        return min(waiting, key=lambda each: Section.of(each).game not in games, default=None)

    def suggested(self, has_level: bool) -> Lesson | None:
        """Someone who has played several hands without the course or its hints can start on playing well."""
        if has_level and not self.has_begun:
            return next((each for each in self.lessons if each.path == "strategy"), None)
        return self.up_next


@lru_cache(maxsize=16)  # every click in a lesson asks
def _course_under(
    rules: Rules, _stamp: object
) -> tuple[tuple[Lesson, ...], tuple[Lesson, ...], tuple[Problem, ...]]:
    """The lessons that fit, in order; those left out; and the files that could not be read."""
    found = all_lessons()
    # A lesson on what the learner's game lacks is listed with its own game.
    listed = [replace(each, path=each.rules) if rules.base in each.not_for else each for each in found.items]
    fitting = [each for each in listed if each.fits(each.rules_for(rules))]
    fitting.sort(key=lambda each: _turn(each, rules))
    usually_taught = (each for each in listed if each.fits(PRESETS[each.rules]))
    left_out = tuple(each for each in usually_taught if each not in fitting)
    return tuple(fitting), left_out, found.problems


def _turn(lesson: Lesson, in_force: Rules) -> tuple[int, bool, float]:
    """Game by game; the rules before playing well; and principles by their measured worth."""
    section, rules = Section.of(lesson), lesson.rules_for(in_force)
    order = list(dict.fromkeys(("core", in_force.base, "teacher", *PRESETS)))
    is_strategy = section.path == "strategy"
    names = lesson.practised_under(rules) if is_strategy else []
    worth = max((worth_of(PRINCIPLES[name], rules) for name in names), default=0.0)
    return order.index(section.game or section.path), is_strategy, -worth


def learners_rules(store: Store) -> Rules:
    """Rules that cannot be read are for the Rules page to report; the course goes on with the usual ones."""
    try:
        return rules_in_force(store)
    except RulesError:
        return make_rules()
