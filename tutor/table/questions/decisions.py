"""A real decision as a question, judged by simulation."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache, partial
from math import hypot

from engine import Phase, Rules, View
from engine.analysis.grades import grade, mark_for
from engine.analysis.values import Option
from engine.play.position import Action
from tutor import coach
from tutor.coach.figures import in_points, is_measurable
from tutor.coach.moments import is_near_best
from tutor.coach.words import capital, describe_action
from tutor.table.frames import frame_of
from tutor.table.questions.on_table import (
    TableQuestion,
)
from tutor.table.questions.question import Verdict
from tutor.table.scene import Note
from tutor.table.turns import turn_of

# Enough to tell a clear loss, and few enough that the verdict comes at once.
SAMPLES = 3000


def decision(view: View, task: Note) -> TableQuestion:
    received = (view.passed if view.phase is Phase.RETURN else view.widow if not view.shown else ()) or ()
    frame, turn = frame_of(view, received=received), turn_of(view)
    # In a question, one gold button among plain ones would pass for the answer.
    choices, bids = ([replace(each, primary=False) for each in row] for row in (turn.choices, turn.bids))
    turn = replace(turn, choices=choices, bids=bids)
    return TableQuestion(frame, turn, view=view, task=task, judge=partial(judge_decision, view))


def is_clearly_worse(option: Option, other: Option, rules: Rules) -> bool:
    # Each error is that of a difference from the best option, which may be neither of these.
    return mark_for(option.value - other.value, hypot(option.stderr, other.stderr), False, rules).is_error


@lru_cache(maxsize=64)
def judge_decision(view: View, action: Action) -> Verdict:
    """Right unless another choice is clearly better, whatever Standard would do."""
    graded = grade(view, action, samples=SAMPLES)
    best, chosen = graded.best, graded.chosen
    yours, theirs = describe_action(view, chosen.action), describe_action(view, best.action)
    standard = coach.explain_grade(view, graded).yardstick
    if not is_near_best(graded):
        cost = (
            "wins the game less often"
            if graded.for_game
            else f"gives up about {in_points(graded.loss, view.rules)}"
        )
        headline = f"It is better to {theirs}."
        if graded.matches:
            headline = f"That is Standard’s choice, but it is better to {theirs}."
        elif graded.mark.is_error:
            headline = f"{capital(graded.mark)}. {headline}"
        reasons = (f"To {yours} {cost}.", " ".join(coach.compare(view, best, chosen)), standard)
        return Verdict(False, headline, reasons, best.action, graded)
    if chosen.action != best.action:
        near = f"In the simulated deals it was best to {theirs}, but not clearly so."
        return Verdict(True, f"Good: {yours}.", (near, standard), chosen.action, graded)
    beaten = coach.compare(view, chosen, graded.reference) if is_measurable(chosen, graded.reference) else ()
    return Verdict(True, f"Best: {yours}.", (*beaten, standard), chosen.action, graded)
