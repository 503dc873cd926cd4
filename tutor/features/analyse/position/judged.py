"""The coach's judgement at each step of a recorded hand."""

from __future__ import annotations

from engine import View
from engine.analysis.grades import Grade
from engine.analysis.judgement import Judgement, judge
from engine.play.position import Action
from tutor.features.analyse.position.recorded import RecordedPosition
from tutor.table.judging import grade_at


def view_at(position: RecordedPosition, step: int) -> View | None:
    """The mover's view, if the record gives that hand."""
    state = position.line[step]
    return state.view(state.to_act) if state.to_act and state.to_act in state.hands else None


def graded_at(position: RecordedPosition, step: int, action: Action | None = None) -> Grade | None:
    """Of `action`, or else of the move that was made, if the record gives it and the mover's hand."""
    view, action = view_at(position, step), position.chosen_at(step) if action is None else action
    if not view or action is None:
        return None
    return grade_at(view, action, position.policy, seed=position.seed)


def judged_at(position: RecordedPosition, step: int) -> Judgement | None:
    """With the move that was made among its options."""
    if graded := graded_at(position, step):
        return graded.judgement
    view = view_at(position, step)
    return judge(view, position.policy, position.seed) if view else None
