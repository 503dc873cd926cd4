"""A graded decision, and what a number of them come to."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from engine import Phase, State, View
from engine.analysis.grades import Grade
from engine.basics.cards import Seat
from engine.play.position import Action
from tutor.coach import Explanation, explain_grade
from tutor.coach.grading import cost_of
from tutor.coach.words import capital

_COSTLIEST = 3
_PHASE_NAMES = {
    Phase.AUCTION: "Bidding",
    Phase.TRUMP: "Naming trump",
    Phase.PASS: "Passing",
    Phase.RETURN: "Passing back",
    Phase.BURY: "Burying",
    Phase.MELD: "Melding",
    Phase.PLAY: "Card play",
}


@dataclass(frozen=True)
class Moment:
    """One unforced decision."""

    before: State  # where "try again" starts
    grade: Grade
    hand: int = 0  # the hand's place in its game, from 0

    @property
    def move(self) -> int:
        """The decision's place in the hand's `moves`."""
        return len(self.before.moves)

    @property
    def seat(self) -> Seat:
        assert self.before.to_act
        return self.before.to_act

    @property
    def phase(self) -> Phase:
        return self.before.phase

    @property
    def action(self) -> Action:
        return self.grade.chosen.action

    @property
    def view(self) -> View:
        return self.before.view(self.seat)

    @property
    def when(self) -> str:
        tricks = len(self.before.tricks)
        if self.before.awaits_bidder:
            return "Before the first lead"
        names = {**_PHASE_NAMES, Phase.PLAY: f"Trick {tricks + 1}", Phase.MELD: f"Meld after trick {tricks}"}
        return names[self.phase]

    @property
    def cost(self) -> str:
        return f"{capital(cost_of(self.grade, self.before.rules))}."

    @cached_property
    def explanation(self) -> Explanation:
        return explain_grade(self.view, self.grade)


@dataclass(frozen=True)
class PhaseLoss:
    """What one phase's decisions lost beside the coach's moves. Those made to win the game are kept apart."""

    phase: Phase
    decisions: int  # made for points
    points: float
    game_decisions: int
    win_chance: float  # lost by those, in all

    @property
    def name(self) -> str:
        return _PHASE_NAMES[self.phase]

    @property
    def per_decision(self) -> float | None:
        return self.points / self.decisions if self.decisions else None


def losses_by_phase(moments: Sequence[Moment]) -> tuple[PhaseLoss, ...]:
    losses = []
    for phase in _PHASE_NAMES:
        grades = [moment.grade for moment in moments if moment.phase is phase]
        points = [each.loss for each in grades if not each.for_game]
        chances = [
            max((each.best.win_chance or 0) - (each.chosen.win_chance or 0), 0)
            for each in grades
            if each.for_game
        ]
        if grades:
            losses.append(PhaseLoss(phase, len(points), sum(points), len(chances), sum(chances)))
    return tuple(losses)


def costliest(moments: Iterable[Moment]) -> tuple[Moment, ...]:
    """At most three, the worst first. A near tie is never one of them."""
    lost = [moment for moment in moments if not is_near_best(moment.grade)]
    return tuple(sorted(lost, key=lambda moment: -moment.grade.loss)[:_COSTLIEST])


def is_near_best(graded: Grade) -> bool:
    return not (graded.loss_is_clear or graded.mark.is_error)
