"""A grade in words."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from engine import Cards, View
from engine.analysis.grades import Grade
from engine.position import Action
from tutor.coach.advice import hint
from tutor.coach.comparison import compare, theme_of
from tutor.coach.figures import Breakdown, breakdown
from tutor.coach.words import action_cards, capital, describe_action


class Detail(NamedTuple):
    label: str
    text: str


@dataclass(frozen=True)
class Explanation:
    headline: str
    reasons: tuple[str, ...]
    yardstick: str  # its choice and its reason
    stronger: str | None  # a clearly better play that is not the yardstick's
    theme: str | None  # a key of THEMES, for every error or clear loss
    breakdown: Breakdown | None  # None when there is nothing to compare
    details: tuple[Detail, ...]  # the numbers with their errors
    action: Action  # the one to show: the better play, or the player's own if that was sound
    cards: Cards  # those of `action`, to light up


def explain_grade(view: View, grade: Grade) -> Explanation:
    lost = grade.mark.is_error or grade.loss_is_clear
    best, chosen = grade.best, grade.chosen
    action = best.action if lost else chosen.action
    return Explanation(
        f"{capital(grade.mark)}.",
        compare(view, best, chosen) if lost else (),
        f"{capital(grade.against)} would {describe_action(view, grade.reference.action)}. {hint(view).reason}",
        f"Stronger: {describe_action(view, best.action)}." if lost and best != grade.reference else None,
        theme_of(view, best, chosen) if lost else None,
        breakdown("What the better play gains", best, chosen, view.rules) if lost else None,
        (),
        action,
        action_cards(view, action),
    )
