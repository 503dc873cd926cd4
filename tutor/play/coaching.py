"""The coach's panel: the notes that go beside the table, for a hint and after a decision."""

from __future__ import annotations

from dataclasses import replace

from engine import Phase, View
from engine.position import Action
from tutor import coach
from tutor.widgets.scene import Note, Scene

_MOMENTS = {
    Phase.AUCTION: "The auction",
    Phase.TRUMP: "Naming trump",
    Phase.PASS: "The pass",
    Phase.RETURN: "The pass back",
    Phase.BURY: "Burying",
}


def comment_on(view: View, action: Action) -> Note | None:
    """None if the move was forced."""
    comment = coach.comment(view, action)
    if comment is None:
        return None
    return Note(
        "agrees" if comment.matches else "differs", comment.headline, comment.advice.reason, _moment(view)
    )


def with_hint(scene: Scene, view: View) -> Scene:
    advice = coach.hint(view)
    note = Note("hint", advice.headline, advice.reason, "Hint")
    return replace(scene, notes=[note, *scene.notes], lit=advice.cards, suggested=advice.action)


def _moment(view: View) -> str:
    """When the decision was made, since the table has moved on by the time that its note is read."""
    if view.phase is Phase.PLAY:
        return f"Trick {len(view.tricks) + 1}"
    return f"After trick {len(view.tricks)}" if view.phase is Phase.MELD else _MOMENTS[view.phase]
