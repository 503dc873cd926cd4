"""The expected net score through a hand or game, with each change put down to skill or to luck."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from engine import Phase, State
from engine.analysis.match import net_score
from engine.basics.cards import Side
from tutor.coach.moments import Moment


@dataclass(frozen=True)
class Point:
    """`expected` is the last point's, plus `luck`, plus `skill`."""

    label: str
    expected: float
    luck: float  # what happened since the last point: the cards, and the other players' choices
    skill: float  # this decision's points less those of the coach's move; a gain only when playing to win the game
    moment: Moment | None = None  # None at the end of a hand
    hand: int = 0


@dataclass(frozen=True)
class Curve:
    """Starts from 0 before the deal. `luck` and `skill` add up to `net`."""

    side: Side
    points: tuple[Point, ...]
    is_final: bool  # whether `net` is the real score, and not what is expected of an unfinished hand

    @property
    def net(self) -> float:
        return self.points[-1].expected if self.points else 0.0

    @property
    def skill(self) -> float:
        return round(sum(point.skill for point in self.points), 1)

    @property
    def luck(self) -> float:
        return round(self.net - self.skill, 1)

    def lost_in(self, phase: Phase) -> float:
        """By the decisions made for points, from the rounded steps, so that the phases add up to `skill`."""
        made = ((point.moment, point.skill) for point in self.points if point.moment)
        return -round(
            sum(skill for each, skill in made if each.phase is phase and not each.grade.for_game), 1
        )


def hand_curve(state: State, moments: Iterable[Moment], side: Side, hand: int = 0) -> Curve:
    # Levels are rounded before they are subtracted, so that the steps add up as shown.
    digits = 0 if state.rules.scale == "tens" else 1
    points, level = [], 0.0
    for moment in moments:
        if moment.seat in side:
            graded = moment.grade
            gain = graded.chosen.points - graded.best.points if graded.for_game else -graded.loss
            after, skill = round(graded.best.points + gain, digits), round(gain, digits) + 0.0
            points.append(Point(moment.when, after, round(after - skill - level, 1), skill, moment, hand))
            level = after
    net = net_score(state.result.scores, side) if state.result else None
    if net is not None:
        points.append(Point("Final score", net, round(net - level, 1), 0.0, None, hand))
    return Curve(side, tuple(points), net is not None)


def joined(curves: Sequence[Curve]) -> Curve:
    """One hand after another, each starting where the last ended."""
    points: list[Point] = []
    for curve in curves:
        start = points[-1].expected if points else 0
        points += [replace(point, expected=round(start + point.expected, 1)) for point in curve.points]
    return Curve(curves[0].side, tuple(points), all(curve.is_final for curve in curves))
