"""A lesson made ready for one table: its steps that hold there, worded with that table's figures."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path

import engine
from engine import PinochleError, Rules
from engine.play.position import Action
from engine.rules.games import PRESETS
from scenarios import files
from scenarios.files import Loaded, at
from scenarios.lesson_files import Lesson, Step, load_lessons
from tutor.data.store import home
from tutor.features.course import count_tasks, meld_tasks, position_tasks, score_tasks, trick_tasks
from tutor.features.course.figures import fill
from tutor.features.course.practice import check_practice
from tutor.table.questions.on_table import (
    TableQuestion,
)
from tutor.table.questions.question import Question, Verdict

_TASKS: dict[str, Callable[[Step, Rules], TableQuestion]] = {
    "highest": trick_tasks.highest,
    "win": trick_tasks.win,
    "follow": trick_tasks.follow,
    "playable": trick_tasks.playable,
    "winner": trick_tasks.winner,
    "counters": trick_tasks.counters,
    "trick-points": trick_tasks.trick_points,
    "meld": meld_tasks.find,
    "meld-total": meld_tasks.total,
    "trump-for-meld": meld_tasks.best_trump,
    "need": score_tasks.need,
    "score": score_tasks.score,
    "lowest-bid": position_tasks.lowest_bid,
    "count-tricks": count_tasks.tricks,
    "count": count_tasks.total,
    "limit": count_tasks.limit,
    "show-meld": position_tasks.show_meld,
    "trumps-out": position_tasks.trumps_out,
    "decide": position_tasks.decide,
    "choose": position_tasks.choose,
}


@dataclass(frozen=True)
class Exercise:
    place: int  # in the file
    step: Step
    say: str
    question: TableQuestion | None  # None for a whole hand


def exercises(lesson: Lesson, rules: Rules) -> list[Exercise]:
    """A step that these rules make impossible, or leave with no right answer, is left out."""
    ready = []
    for place, step in lesson.steps_under(rules).items():
        with suppress(PinochleError):
            ready.append(exercise(place, step, rules))
    return ready


def exercise(place: int, step: Step, rules: Rules) -> Exercise:
    question = None
    if step.do == "whole-hand":
        with at("deal"):
            engine.deal(rules, step.deal)
    else:
        question = _TASKS[step.do](step, rules)
    words = {}
    for key in ("say", "ask", "why"):
        with at(key):
            words[key] = fill(getattr(step, key), rules, question.figures if question else None)
    if question:
        question = replace(
            question,
            turn=replace(question.turn, prompt=words["ask"]),
            judge=partial(_judge, question, words["why"]),
        )
    return Exercise(place, step, words["say"], question)


def _judge(question: Question, why: str, action: Action) -> Verdict:
    verdict = question.judge(action)
    return replace(verdict, reasons=(why,)) if verdict.is_right else verdict


def check(lesson: Lesson) -> None:
    """Each step must work under the game's usual rules, changed as little as its conditions ask."""
    if lesson.practice:
        with at("practice"):
            check_practice(lesson.practice, _rules_for(lesson, lesson.practice))
    for place, step in enumerate(lesson.steps):
        with at("step", place):
            rules = _rules_for(lesson, step)
            if place in lesson.steps_under(rules):
                exercise(place, step, rules)


def _rules_for(lesson: Lesson, step: Step) -> Rules:
    wanted = {**lesson.conditions.when, **step.when}
    house = {
        key: value[0] if isinstance(value, list) else value for key, value in wanted.items() if value != []
    }
    return engine.make_rules(PRESETS[lesson.rules], **house)


def all_lessons() -> Loaded[Lesson]:
    """The built-in lessons and the teacher's, read again whenever a file changes."""
    return _load(*lessons_stamp())


def lessons_stamp() -> tuple[Path, Hashable]:
    """Changes whenever a lesson's file does."""
    teacher = home() / "scenarios"
    return teacher, tuple((path, _stamp(path)) for path in files.paths("lessons", teacher))


@lru_cache(maxsize=2)
def _load(teacher: Path, _stamps: object) -> Loaded[Lesson]:
    # The built-in lessons are checked by the tests, which keeps the simulator off the first page.
    return load_lessons(teacher, lambda lesson: None if lesson.is_built_in else check(lesson))


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        return path.stat().st_mtime_ns, path.stat().st_size
    except OSError:
        return None
