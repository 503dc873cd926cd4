"""The coach's notes on a decision: the instant one, and the graded one that takes its place."""

from __future__ import annotations

from engine import View
from engine.analysis.grades import Grade, Mark, is_forced
from engine.analysis.judgement import Judgement
from engine.play.equals import equal_cards
from engine.play.position import Action
from tutor import coach
from tutor.coach.words import stage, without_move
from tutor.table.lesson_links import lesson_on_error
from tutor.table.scene import Note, Tone

_TONES: dict[Mark, Tone] = {
    Mark.BETTER: "better",
    Mark.UNCLEAR: "unclear",
    Mark.INACCURACY: "slip",
    Mark.MISTAKE: "error",
    Mark.BLUNDER: "error",
}


def comment_on(view: View, action: Action, judgement: Judgement | None) -> Note | None:
    """Says only what no grade can take back. `judgement` is None if it is not ready. None if the move was forced."""
    if is_forced(view, action):
        return None
    if judgement and equal_cards(view, action, judgement.move):
        same = "That is" if action == judgement.move else "As good as"
        return Note("agrees", f"{same} the coach’s move.", "", _about(view, action))
    return Note("waiting", f"You chose to {coach.describe_action(view, action)}.", "", stage(view))


def graded_note(view: View, grade: Grade) -> Note:
    said = coach.explain_grade(view, grade)
    details = [f"{detail.label}: {detail.text.removesuffix('.')}." for detail in said.details]
    if parts := said.breakdown:
        rows = "; ".join(f"{part.label.lower()} {part.text}" for part in (*parts.rows, parts.total))
        details.insert(0, f"{parts.title}: {rows}.")
    reasons = (without_move(each, view, said.action) for each in said.reasons)
    paragraphs = [said.stronger, " ".join(reasons)]
    # Beside the coach's reasons, those of another player would read as a second opinion.
    details.append(said.yardstick)
    return Note(
        "differs" if grade.loss_is_clear and not grade.mark.is_error else _TONES.get(grade.mark, "agrees"),
        said.headline,
        "\n".join(filter(None, paragraphs)),
        _about(view, grade.chosen.action),
        details=tuple(details),
        lesson=lesson_on_error(view, grade),
    )


def _about(view: View, action: Action) -> str:
    """With when the decision was made, since the table has moved on by the time that its note is read."""
    return f"{stage(view)} · you chose to {coach.describe_action(view, action)}"
