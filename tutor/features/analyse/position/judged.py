"""The coach's judgement at each step of a recorded hand."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

from engine import View
from engine.analysis.grades import Grade, grade_move
from engine.analysis.judgement import Judgement, in_order, judge, measured_again
from engine.analysis.values import options_of
from engine.play.position import Action
from tutor.features.analyse.position.recorded import BUDGETS, RecordedPosition
from tutor.table.judging import grade_at


def view_at(position: RecordedPosition, step: int) -> View | None:
    """The mover's view, if the record gives that hand."""
    state = position.line[step]
    return state.view(state.to_act) if state.to_act and state.to_act in state.hands else None


@lru_cache(maxsize=64)
def graded_at(position: RecordedPosition, step: int, action: Action | None = None) -> Grade | None:
    """Of `action`, or else of the move that was made, if the record gives it and the mover's hand."""
    view, action = view_at(position, step), position.chosen_at(step) if action is None else action
    if not view or action is None:
        return None
    if position.samples > BUDGETS[0]:
        return grade_move(_on_more_deals(position, view), action)
    return grade_at(view, action, position.policy, seed=position.seed)


def judged_at(position: RecordedPosition, step: int) -> Judgement | None:
    """With the move that was made among its options."""
    if graded := graded_at(position, step):
        return graded.judgement
    view = view_at(position, step)
    if view and position.samples > BUDGETS[0]:
        return _on_more_deals(position, view)
    return judge(view, position.policy, position.seed) if view else None


@lru_cache(maxsize=64)
def _on_more_deals(position: RecordedPosition, view: View) -> Judgement:
    """Closer figures for the same options. The coach's move stays."""
    judgement = judge(view, position.policy, position.seed)
    simulation, plans = measured_again(judgement, [each.action for each in judgement.options], None)
    options = options_of(simulation, simulation.run(plans, position.samples, explain=True), 0)
    return replace(judgement, options=in_order(options, judgement.move))
