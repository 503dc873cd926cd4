"""What the learner is told of an answer, and the ruling on a decision by simulation."""

from __future__ import annotations

from dataclasses import dataclass
from math import hypot

from engine import Rules, View
from engine.analysis.grades import Grade, grade, mark_for
from engine.analysis.values import Option
from engine.play.position import Action
from tutor import coach
from tutor.coach.figures import in_points, is_measurable
from tutor.coach.moments import is_near_best
from tutor.coach.words import capital, describe_action

# Enough to tell a clear loss, and few enough that the ruling comes at once.
SAMPLES = 3000


@dataclass(frozen=True)
class Ruling:
    """All of its text is plain."""

    right: bool
    headline: str
    reasons: tuple[str, ...] = ()
    shown: Action | None = None  # the action to light on the table
    grade: Grade | None = None


def is_clearly_worse(option: Option, other: Option, rules: Rules) -> bool:
    # Each error is that of a difference from the best option, which may be neither of these.
    return mark_for(option.value - other.value, hypot(option.stderr, other.stderr), False, rules).is_error


def rule_on(view: View, action: Action) -> Ruling:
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
        return Ruling(False, headline, reasons, best.action, graded)
    if chosen.action != best.action:
        near = f"In the simulated deals it was best to {theirs}, but not clearly so."
        return Ruling(True, f"Good: {yours}.", (near, standard), chosen.action, graded)
    beaten = coach.compare(view, chosen, graded.reference) if is_measurable(chosen, graded.reference) else ()
    return Ruling(True, f"Best: {yours}.", (*beaten, standard), chosen.action, graded)
