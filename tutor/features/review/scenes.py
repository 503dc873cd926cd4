"""The table at one place in a review. It shows what the reviewed seat could see then, and no more."""

from __future__ import annotations

from dataclasses import replace

from engine import Game, Phase
from engine.analysis.grades import Grade
from tutor import coach
from tutor.coach.moments import Moment, is_near_best
from tutor.coach.words import action_cards, stage
from tutor.features.review.controller import (
    BACK,
    NEXT,
    NEXT_DECISION,
    PLAY_ON,
    STOP_TRYING,
    TRY_AGAIN,
    ReviewController,
)
from tutor.table.coaching import graded_note
from tutor.table.frames import frame_of, just_after_move
from tutor.table.game import can_play_from
from tutor.table.knowledge import what_you_know
from tutor.table.scene import Choice, Note, Scene, Turn
from tutor.table.scenes import with_final_scores
from tutor.table.sheets import melds_of, outcome_of
from tutor.table.turns import turn_of

_STEPS = (Choice("Back", BACK), Choice("Next", NEXT), Choice("Next decision", NEXT_DECISION, primary=True))
_STOP = Choice("Back to the review", STOP_TRYING)


def scene_of(controller: ReviewController) -> Scene:
    (hand, move), state, moment = controller.place, controller.state, controller.moment
    view = state.view(controller.request.seat)
    which = f"Hand {hand + 1} of {len(controller.lines)} · move" if len(controller.lines) > 1 else "Move"
    scene = Scene(
        position=controller.position,
        frames=[frame_of(view)],
        turn=Turn("The hand as it was dealt.", choices=_STEPS),
        goal=f"{which} {move} of {len(controller.lines[hand]) - 1}",
        melds=melds_of(view) if len(view.shown) in (0, len(view.rules.seats)) else (),
        facts=what_you_know(view),
        no_notes="Next decision takes you to the next choice that was graded.",
        has_undo=False,
        has_hint=False,
        beat_ms=0,
        summons=controller.summons,
        awaits="" if controller.is_graded else "grade",
        wait_ms=controller.wait_ms,
    )
    if controller.is_opening:
        begin = Choice("Show the first grade", NEXT_DECISION, primary=True)
        turn = Turn("This was your first decision.", choices=[begin])
        return replace(scene, turn=turn, no_notes="Each grade appears here as you step through the hand.")
    if moment and controller.answer:
        return _answered(scene, moment, controller.answer)
    if moment and controller.is_trying:
        ask = Note("hint", "Try again", "Any choice about as good as the coach’s move will do.", moment.when)
        return replace(scene, turn=turn_of(view), tools=[_STOP], notes=[ask])
    if moment:
        return _graded(scene, moment)
    if controller.awaits_grade:
        chose = f"You chose to {coach.describe_action(view, controller.decisions[controller.place][1])}."
        note = Note("waiting", chose, "", f"{stage(view)} · being graded…")
        return replace(scene, turn=Turn(chose, choices=_STEPS), notes=[note])
    if view.phase is Phase.OVER and view.result:
        standing = Game((state,), (0,)).standing
        frame = with_final_scores(frame_of(view), view, standing)
        steps = _STEPS if hand + 1 < len(controller.lines) else _STEPS[:1]
        return replace(
            scene, frames=[frame], turn=Turn("", choices=steps), outcome=outcome_of(view, standing)
        )
    if state.previous:
        frame = just_after_move(frame_of(view), state.previous.view(view.seat), view)
        return replace(scene, frames=[replace(frame, caption="")], turn=Turn(frame.caption, choices=_STEPS))
    return scene


def _graded(scene: Scene, moment: Moment) -> Scene:
    view, said = moment.view, moment.explanation
    prompt = f"You chose to {coach.describe_action(view, moment.action)}."
    if said.action != moment.action:
        prompt += f" Better: {coach.describe_action(view, said.action)}."
    return replace(
        scene,
        turn=Turn(prompt, choices=_STEPS),
        tools=[Choice("Try again from here", TRY_AGAIN)],
        notes=[graded_note(view, moment.grade)],
        lit=said.cards,
    )


def _answered(scene: Scene, moment: Moment, answer: Grade) -> Scene:
    view, action = moment.view, answer.chosen.action
    move = coach.describe_action(view, action)
    if not is_near_best(answer):
        # The better move stays hidden, so that the next try is a real one.
        note = Note(
            "slip", "Not that one.", f"You tried: {move}. Another choice is clearly better.", moment.when
        )
        choices = [Choice("Try another", TRY_AGAIN, primary=True), Choice("Show me", STOP_TRYING)]
        return replace(scene, turn=Turn("There is a better choice.", choices=choices), notes=[note])
    choices = [replace(_STOP, primary=True)]
    if can_play_from(moment.before.apply(action)):
        choices.append(Choice("Play the hand out", PLAY_ON))
    return replace(
        scene,
        turn=Turn(f"Yes: {move}. Nothing is clearly better.", choices=choices),
        notes=[graded_note(view, answer)],
        lit=action_cards(view, action),
    )
