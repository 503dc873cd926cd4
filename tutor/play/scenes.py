"""Puts together all that the browser is sent of a sitting."""

from __future__ import annotations

from dataclasses import replace

from engine import View
from engine.scoring import Standing
from tutor.play import coaching
from tutor.play.frames import frames_of, pegged
from tutor.play.names import side_name, sides_in_order
from tutor.play.sheets import melds_of, outcome_of
from tutor.play.sitting import HUMAN, Pace, Sitting
from tutor.play.turns import turn_of
from tutor.widgets.scene import Choice, Frame, Scene, Score, Turn

CARRY_ON = "carry on"

_BEAT_MS: dict[Pace, int] = {"slow": 1200, "steady": 700, "brisk": 350, "instant": 0}


def scene_of(sitting: Sitting) -> Scene:
    view, standing = sitting.view, sitting.game.standing
    views = [*(state.view(HUMAN) for state, _ in sitting.hand.history()), view]
    frames = frames_of(views, sitting.watched, sitting.hide_count)
    if not sitting.is_deciding:
        frames[-1] = replace(frames[-1], players=[replace(each, to_act=False) for each in frames[-1].players])
    if sitting.is_scored:
        frames[-1] = _with_final_scores(frames[-1], view, standing)
    goal = "one deal" if view.rules.single_deal else f"game to {view.target}"
    scene = Scene(
        position=sitting.position,
        frames=frames,
        turn=_turn(sitting),
        goal=f"{sitting.title} · {goal} · hand {len(sitting.game.hands)}",
        melds=melds_of(view),
        show_melds=sitting.shows_meld,
        # The deal number would give away every card, so it goes nowhere but on the score sheet.
        outcome=outcome_of(view, standing, sitting.game.numbers[-1]) if sitting.is_scored else None,
        notes=[comment.note for comment in reversed(sitting.comments)],
        can_hint=sitting.is_deciding,
        can_undo=sitting.can_undo,
        beat_ms=_BEAT_MS[sitting.pace],
    )
    return coaching.with_hint(scene, view) if sitting.hint_shown else scene


def _turn(sitting: Sitting) -> Turn:
    if sitting.is_deciding:
        return turn_of(sitting.view)
    if sitting.shows_meld:
        prompt, label = "The meld is down. Pick one to light its cards.", "Play on"
    else:
        prompt, label = "", "New game" if sitting.game.standing.is_over else "Next hand"
    return Turn(prompt, choices=[Choice(label, CARRY_ON, primary=True)])


def _with_final_scores(frame: Frame, view: View, standing: Standing) -> Frame:
    scores = [Score(side_name(side, view), standing.scores[side]) for side in sides_in_order(view)]
    return replace(frame, scores=scores, board=pegged(dict(standing.scores), standing.target, view))
