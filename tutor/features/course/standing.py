"""How each principle stands in a learner's real decisions: not met, shaky or mastered."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from engine import Rules
from engine.analysis.judgement import EXCEPTION
from engine.play.position import GIVING
from engine.strategies.principles import Principle
from scenarios.lesson_files import Lesson
from scenarios.lesson_topics import lesson_about
from tutor.data.store import Store
from tutor.features.course.card import worth_knowing

LAST = 20  # of each principle's decisions, so that old errors are forgiven
FEWEST = 5
_MASTERY = 0.9  # the share kept
_DECISIONS_READ = 3000


class State(StrEnum):
    SHAKY = "Shaky"
    NOT_MET = "Not met"
    MASTERED = "Mastered"


@dataclass(frozen=True)
class Standing:
    principle: Principle
    lesson: Lesson | None
    kept: int
    met: int

    @property
    def state(self) -> State:
        """Nobody is called shaky without an error, or a master on a handful of decisions."""
        if self.kept < _MASTERY * self.met:
            return State.SHAKY
        return State.MASTERED if self.met >= FEWEST else State.NOT_MET


class _Decision(NamedTuple):
    phase: str
    principle: str  # several, for a pass
    coach_rule: str
    followed: bool
    is_coachs: bool
    theme: str  # empty unless there was a clear loss


def standings(store: Store, rules: Rules) -> list[Standing]:
    """In this game, the most valuable first. Decisions after a hint, in a lesson or undone are left out."""
    rows = store.select(
        "SELECT phase, principle, coach_rule, followed, action = best, theme FROM decisions WHERE profile = ? "
        "AND game = ? AND principle != '' AND NOT assisted AND NOT undone ORDER BY at DESC LIMIT ?",
        rules.base,
        _DECISIONS_READ,
    )
    marks: dict[str, list[bool]] = defaultdict(list)
    for decision in map(_Decision._make, rows):
        for name in _tested(decision, rules):
            marks[name].append(not decision.theme)
    return [
        Standing(each, lesson_about([each.name], rules), sum(last := marks[each.name][:LAST]), len(last))
        for each in worth_knowing(rules)
    ]


def _tested(decision: _Decision, rules: Rules) -> list[str]:
    """The principles that a decision kept or broke. A near tie does neither, and nor does an exception."""
    names = decision.principle.split()
    if decision.coach_rule == EXCEPTION or (decision.followed and decision.theme):
        return []
    if not decision.theme:
        return names if decision.followed or decision.is_coachs else []
    if decision.phase not in GIVING:
        return names
    # Of a pass, only the part that the coach found fault with.
    lesson = lesson_about([decision.theme], rules)
    return [decision.theme] if decision.theme in names or not lesson else list(lesson.topics[:1])
