"""A hint in three steps: the idea, the move, the numbers."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

from engine import View
from engine.analysis.grades import is_forced
from engine.analysis.values import Analysis, Option, analyze
from engine.play.position import Action
from tutor import coach
from tutor.coach.figures import chance, decimals, is_measurable, is_near, signed
from tutor.coach.words import capital
from tutor.table.scene import Note, Scene

IDEA, MOVE, NUMBERS = 1, 2, 3
_OPTIONS_LISTED = 5

# The table is redrawn many times while one hint is up.
_advice = lru_cache(maxsize=64)(coach.hint)


def with_hint(scene: Scene, view: View, adviser: str, step: int) -> Scene:
    advice, about = _advice(view, adviser), f"Hint from {adviser.capitalize()}"
    forced = is_forced(view)
    if step == IDEA and not forced:
        note = Note("hint", advice.idea, "", f"{about}: the idea")
        return replace(scene, notes=[note, *scene.notes], hint_label="Show me")
    note = Note("hint", advice.headline, advice.reason, about)
    if step == NUMBERS and not forced:
        note = _with_numbers(note, view, advice.action)
    return replace(
        scene,
        notes=[note, *scene.notes],
        lit=advice.cards,
        suggested=advice.action,
        hint_label="Hint" if forced else "Numbers",
        can_hint=step < NUMBERS and not forced,
    )


@lru_cache(maxsize=64)
def _with_numbers(note: Note, view: View, advised: Action) -> Note:
    analysis = analyze(view, also=[advised])
    best, hinted = analysis.best, analysis.option(advised)
    text = note.text
    if is_measurable(best, hinted) and not is_near(best, hinted, view.rules):
        stronger = f"The simulation finds it stronger to {coach.describe_action(view, best.action)}."
        text += "\n" + " ".join([stronger, *coach.compare(view, best, hinted)])
    elif best is not hinted:
        text += "\nThe hint and the top line below are too close to call."
    listed = [each for rank, each in enumerate(analysis.options) if rank < _OPTIONS_LISTED or each is hinted]
    meaning = (
        "This hand may end the game, so the chance of winning it decides."
        if analysis.for_game
        else "Points are your side's score for this hand less the other's, on average."
    )
    return replace(
        note,
        text=text,
        table=(
            ("Choice", "Wins game" if analysis.for_game else "Points"),
            *(_row(view, option, analysis) for option in listed),
        ),
        footnote=f"{meaning} {coach.assumed_players(analysis.policy)}",
    )


def _row(view: View, option: Option, analysis: Analysis) -> tuple[str, str]:
    points = signed(round(option.points, decimals(view.rules)))
    figure = chance(option.win_chance or 0) if analysis.for_game else points
    return capital(coach.describe_action(view, option.action)), figure
