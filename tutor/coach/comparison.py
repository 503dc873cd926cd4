"""Why one option did better than another."""

from __future__ import annotations

from engine import View
from engine.analysis.values import Analysis, Option
from tutor.coach.figures import in_points, is_measurable
from tutor.coach.words import capital, describe_action


def compare(view: View, better: Option, worse: Option) -> tuple[str, ...]:
    """Sentences on why the first is the better of two options from one analysis or grade."""
    if not is_measurable(better, worse):
        return ("There is little to choose between them.",)
    return (f"{capital(describe_action(view, better.action))}: it did better in the simulated deals.",)


def explain_option(view: View, option: Option, analysis: Analysis) -> str:
    """One line for an option in a list."""
    if option.action == analysis.best.action:
        return "The best found."
    if analysis.for_game:
        return "Wins the game less often."
    return f"About {in_points(analysis.best.points - option.points, view.rules)} behind."


def theme_of(view: View, better: Option, worse: Option) -> str:
    return "card-choice"
