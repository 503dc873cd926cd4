"""Puts together all that the browser is sent of a table."""

from __future__ import annotations

from dataclasses import replace

from engine import View
from engine.rules.scoring import Standing
from tutor import coach
from tutor.coach.words import action_cards, capital, goal
from tutor.table.conventions import convention_card
from tutor.table.frames import ViewsOf, frames_of, pegged
from tutor.table.game import HeldMove, TableState
from tutor.table.hints import with_hint
from tutor.table.knowledge import what_you_know
from tutor.table.names import side_name, sides_in_order
from tutor.table.scene import Choice, Frame, Note, Scene, Score, Turn
from tutor.table.settings import Mode, Pace
from tutor.table.sheets import melds_of, outcome_of
from tutor.table.turns import turn_of

CARRY_ON, REVIEW_HAND, REVIEW_GAME = "carry on", "review hand", "review game"
RETHINK, SHOW_ME, PLAY_ANYWAY = "rethink", "show me", "play anyway"

_BEAT_MS: dict[Pace, int] = {"slow": 1200, "steady": 700, "brisk": 350, "instant": 0}
_NO_NOTES: dict[Mode, str] = {
    "warn": "The coach will stop you before an error stands. Not sure what to do? Ask for a hint.",
    "comment": "The coach comments here on each choice you make. Not sure what to do? Ask for a hint.",
    "silent": "The coach keeps quiet until you review the hand. You can still ask for a hint.",
}


def scene_of(table: TableState) -> Scene:
    view, options = table.view, table.options
    comments = () if options.mode == "silent" else table.comments
    # The deal number would give away every card, so it goes nowhere but on the score sheet.
    number = None if table.parked else table.game.numbers[-1]
    scene = Scene(
        position=table.position,
        frames=_frames(table),
        turn=_turn(table),
        goal=_goal(table),
        label=_label(table),
        melds=melds_of(view),
        show_melds=table.shows_meld,
        outcome=outcome_of(view, table.game.standing, number) if table.is_scored else None,
        notes=[each.note if each.graded else _being_graded(each.note) for each in reversed(comments)],
        can_hint=table.is_deciding and not table.held,
        can_undo=table.can_undo,
        beat_ms=_BEAT_MS[options.pace],
        facts=what_you_know(view),
        conventions=convention_card(view),
        no_notes=_NO_NOTES[options.mode],
        awaits="move" if table.is_waiting else "" if all(each.graded for each in table.comments) else "grade",
    )
    if table.held:
        return _with_warning(scene, view, table.held)
    return (
        with_hint(scene, view, table.policy, options.yardstick, table.hint_step) if table.hint_step else scene
    )


def _frames(table: TableState) -> list[Frame]:
    view = table.view
    states = [*(state for state, _ in table.hand.history()), table.hand]
    face_up = [seat for seat in view.rules.seats if table.face_up and seat != table.seat]
    frames = frames_of(
        ViewsOf(states, table.seat),
        table.watched,
        table.options.hide_count,
        lambda made: [states[made].view(seat) for seat in face_up],
    )
    if table.is_waiting:
        # Expert's move will take the place of the table at rest.
        return frames[:-1] or frames
    if not table.is_deciding:
        frames[-1] = replace(frames[-1], players=[replace(each, to_act=False) for each in frames[-1].players])
    if table.is_scored:
        frames[-1] = with_final_scores(frames[-1], view, table.game.standing)
    return frames


def _label(table: TableState) -> str:
    if table.face_up:
        return "Practice: all hands face up. Not counted."
    return "You saw all the hands, so this one is not counted." if table.cards_seen else ""


def _goal(table: TableState) -> str:
    if table.parked:
        return f"{table.title} · one hand"
    rules = table.game.rules
    hand = "" if rules.deals else f" · hand {len(table.game.hands)}"
    return f"{table.title} · {goal(table.hand.standing, rules)}{hand}"


def _turn(table: TableState) -> Turn:
    if table.is_deciding:
        return turn_of(table.view)
    if table.is_waiting:
        return Turn("")
    if table.shows_meld:
        prompt = "The meld is down. Pick one to light its cards."
        return Turn(prompt, choices=[Choice("Play on", CARRY_ON, primary=True)])
    onward = (
        "Back to your game" if table.parked else "New game" if table.game.standing.is_over else "Next hand"
    )
    choices = [Choice(onward, CARRY_ON, primary=True), Choice("Review hand", REVIEW_HAND)]
    if len(table.game.hands) > 1:
        choices.append(Choice("Review game", REVIEW_GAME))
    return Turn("", choices=choices)


def _being_graded(note: Note) -> Note:
    return replace(note, about=f"{note.about} · being graded…")


def _with_warning(scene: Scene, view: View, held: HeldMove) -> Scene:
    move = coach.describe_action(view, held.action)
    anyway = Choice("Play anyway", PLAY_ANYWAY, cards=action_cards(view, held.action))
    if held.shown:
        prompt = f"It is better to {coach.describe_action(view, held.better)}. Your choice."
        keep = replace(anyway, label=f"{capital(move)} anyway")
        return replace(
            scene,
            turn=replace(scene.turn, prompt=prompt, choices=[*scene.turn.choices, keep]),
            notes=[held.note, *scene.notes],
            lit=action_cards(view, held.better),
            suggested=held.better,
        )
    # Nothing here names the better move, which is for the person to find.
    note = Note(
        held.note.tone, "Are you sure?", f"You chose to {move}, and there is a clearly better choice."
    )
    choices = [Choice("Rethink", RETHINK, primary=True), Choice("Show me", SHOW_ME), anyway]
    turn = Turn(f"{capital(move)}? There is a better choice.", choices=choices, is_warning=True)
    return replace(scene, turn=turn, notes=[note, *scene.notes])


def with_final_scores(frame: Frame, view: View, standing: Standing) -> Frame:
    scores = [Score(side_name(side, view), standing.scores[side]) for side in sides_in_order(view)]
    return replace(frame, scores=scores, board=pegged(dict(standing.scores), standing.target, view))
