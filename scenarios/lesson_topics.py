"""Which built-in lesson teaches a principle, or answers a kind of error."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from engine import Rules
from engine.rules.games import PRESETS
from engine.strategies.principles import PRINCIPLES
from scenarios.lesson_files import Conditional, Lesson, Practice, load_lessons, practisable

# Net points a hand, on the tens scale. Below this, ignoring a principle seldom costs enough to show.
_LEAST_WORTH = 4


def lesson_about(topics: Iterable[str], rules: Rules) -> Lesson | None:
    """This game's lesson on the first of these topics that has one."""
    lessons = [
        each
        for each in (*_written(), *short_lessons())
        if each.rules == rules.base and each.practised_under(rules)
    ]
    return next((each for topic in topics for each in lessons if topic in each.topics), None)


@cache
def short_lessons() -> tuple[Lesson, ...]:
    """For each principle that matters in a game and is not in its course: its sentence, and fresh positions."""
    return tuple(
        _short_lesson(game, name)
        for game in PRESETS
        for name in practisable(game)
        if game in PRINCIPLES[name].worth
        and PRINCIPLES[name].worth[game].points >= _LEAST_WORTH
        and not any(each.rules == game and name in each.topics for each in _written())
    )


@cache
def _written() -> tuple[Lesson, ...]:
    return tuple(each for each in load_lessons().items if each.practice)


def _short_lesson(game: str, name: str) -> Lesson:
    principle = PRINCIPLES[name]
    errors = [
        error
        for each in _written()
        if each.practice and each.practice.principles[0] == name
        for error in each.practice.errors
        if error not in PRINCIPLES
    ]
    practice = Practice(principles=[name], errors=errors, say=principle.sentence)
    return Lesson(f"{game}-{name}", principle.title, "", game, "strategy", (), Conditional(), True, practice)
