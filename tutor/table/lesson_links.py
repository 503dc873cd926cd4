"""Which lesson an error leads to."""

from __future__ import annotations

from engine import View
from engine.analysis.grades import Grade
from engine.analysis.judgement import BID_TO_THE_LIMIT
from engine.play.position import GIVING
from engine.strategies import veteran
from engine.strategies.principles import PRINCIPLES
from scenarios.lesson_topics import lesson_about
from tutor import coach
from tutor.coach.moments import is_near_best


def lesson_on_error(view: View, grade: Grade) -> tuple[str, str] | None:
    """Its id and title. None for a sound move, or where the lesson would teach the move that was marked down."""
    judgement = grade.judgement
    if is_near_best(grade) or not judgement or grade.chosen.action == judgement.veteran.action:
        return None
    theme = coach.explain_grade(view, grade).theme or ""
    if judgement.is_exception:
        topics = [] if theme in PRINCIPLES else [theme]
    elif view.phase in GIVING:
        given = str(grade.chosen.action).split()
        topics = [theme, *(rule for card, rule in veteran.pass_steps(view) if card not in given)]
    else:
        topics = [theme, judgement.coach.rule.replace(BID_TO_THE_LIMIT, "bid-to-the-count")]
    lesson = lesson_about(topics, view.rules)
    return (lesson.id, lesson.title) if lesson else None
