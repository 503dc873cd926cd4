"""The coach's notes on a decision: the instant one, and the graded one that takes its place."""

from __future__ import annotations

from engine import View
from engine.analysis.grades import Grade, Mark
from engine.play.position import Action
from tutor import coach
from tutor.coach.words import stage
from tutor.table.scene import Note, Tone

_TONES: dict[Mark, Tone] = {
    Mark.BETTER: "better",
    Mark.UNCLEAR: "unclear",
    Mark.INACCURACY: "slip",
    Mark.MISTAKE: "error",
    Mark.BLUNDER: "error",
}


def comment_on(view: View, action: Action, yardstick: str = "standard") -> Note | None:
    """Whether the move is Veteran's or Standard's, which takes no simulating. None if it was forced."""
    who = "veteran" if yardstick == "veteran" else "standard"
    comment = coach.comment(view, action, who)
    if comment is None:
        return None
    advice = comment.advice
    if comment.matches:
        return Note("agrees", comment.headline, advice.reason, stage(view))
    # Short enough for the one line that a phone shows of it.
    title = f"{who.capitalize()} would {coach.describe_action(view, advice.action)}."
    return Note("differs", title, advice.reason, _about(view, action))


def graded_note(view: View, grade: Grade) -> Note:
    said = coach.explain_grade(view, grade)
    details = [f"{detail.label}: {detail.text.removesuffix('.')}." for detail in said.details]
    if parts := said.breakdown:
        rows = "; ".join(f"{part.label.lower()} {part.text}" for part in (*parts.rows, parts.total))
        details.insert(0, f"{parts.title}: {rows}.")
    paragraphs = [said.stronger, " ".join(said.reasons)]
    # Straight after the case for a stronger move, the case for the weaker one reads as a change of mind.
    (details if grade.matches and said.stronger else paragraphs).append(said.yardstick)
    return Note(
        "differs" if grade.loss_is_clear and not grade.mark.is_error else _TONES.get(grade.mark, "agrees"),
        said.headline,
        "\n".join(filter(None, paragraphs)),
        _about(view, grade.chosen.action),
        details=tuple(details),
    )


def _about(view: View, action: Action) -> str:
    """With when the decision was made, since the table has moved on by the time that its note is read."""
    return f"{stage(view)} · you chose to {coach.describe_action(view, action)}"
