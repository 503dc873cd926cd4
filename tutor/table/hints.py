"""A hint in three steps: the idea, the move, the numbers."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

from engine import View
from engine.analysis.grades import Grade, is_forced
from engine.analysis.judgement import judge
from engine.analysis.margins import SMALL, band
from engine.play.equals import equal_cards
from engine.strategies.policy import Policy
from tutor import coach
from tutor.coach.figures import amount, win_chances
from tutor.coach.moments import is_near_best
from tutor.coach.words import capital, without_move
from tutor.table.judging import grade_at
from tutor.table.scene import Note, Scene

IDEA, MOVE, NUMBERS = 1, 2, 3
LABELS = ("Hint", "Show me", "Numbers", "Numbers")  # on the button, after each step
_OPTIONS_LISTED = 5


@lru_cache(maxsize=64)  # the table is redrawn many times while one hint is up
def advice_at(view: View, policy: Policy) -> coach.Advice:
    return coach.hint(judge(view, policy))


def with_hint(scene: Scene, view: View, policy: Policy, yardstick: str, step: int) -> Scene:
    advice, forced = advice_at(view, policy), is_forced(view)
    if step == IDEA and not forced:
        note = Note("hint", advice.idea, "", "Hint: the idea")
        return replace(scene, notes=[note, *scene.notes], hint_label=LABELS[step])
    note = Note(
        "hint", advice.headline, without_move(advice.reason, view, advice.action), "Hint: the coach’s move"
    )
    if step == NUMBERS and not forced:
        note = _with_numbers(note, view, policy, yardstick)
    return replace(
        scene,
        notes=[note, *scene.notes],
        lit=advice.cards,
        suggested=advice.action,
        hint_label=LABELS[0 if forced else step],
        can_hint=step < NUMBERS and not forced,
    )


def _with_numbers(note: Note, view: View, policy: Policy, yardstick: str) -> Note:
    """Each figure is the one that the move's grade would give."""
    judgement = judge(view, policy)
    grades = [grade_at(view, each.action, policy, yardstick) for each in judgement.options[:_OPTIONS_LISTED]]
    rows = []
    for graded in sorted(grades, key=lambda each: each.loss):
        action = graded.chosen.action
        if is_near_best(graded):
            cost = _no_clear_cost(view, graded)
        elif graded.for_game:
            cost = "game won {1}, not {0}".format(*win_chances(graded.best, graded.chosen))
        else:
            cost = amount(graded.loss, view.rules)
        rows.append((capital(coach.describe_action(view, action)), cost))
    meaning = (
        "This hand may end the game, so the chance of winning it decides."
        if judgement.for_game
        else "A cost is the points that a choice gives up on this hand, on average, beside the coach’s move."
    )
    assumed = coach.assumed_players(judgement.policy, view.rules)
    return replace(note, table=(("Choice", "Cost"), *rows), footnote=f"{meaning} {assumed}")


def _no_clear_cost(view: View, graded: Grade) -> str:
    if equal_cards(view, graded.chosen.action, graded.best.action):
        return "none"
    small = band(SMALL, view.rules)
    return "not clear" if graded.loss >= small else "little" if graded.for_game else f"under {small:g}"
