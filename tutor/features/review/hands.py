"""Grades every unforced decision of some seats in one hand, each from what that seat could see."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from engine import PinochleError, State
from engine.analysis.grades import YARDSTICKS, is_forced
from engine.analysis.judgement import JUDGEMENT_SAMPLES
from engine.basics.cards import Seat
from engine.basics.schema import unknown
from engine.play.position import HIDDEN, Action
from engine.strategies.policy import PolicyLike
from tutor.coach.hindsight import hindsight_line
from tutor.coach.moments import Moment, PhaseLoss, costliest, losses_by_phase
from tutor.features.review.curve import Curve, hand_curve, joined
from tutor.table.judging import grade_at


@dataclass(frozen=True)
class Review:
    state: State
    seats: tuple[Seat, ...]
    against: str
    policy: PolicyLike
    moments: tuple[Moment, ...]  # in the order made
    hand: int = 0  # its place in the game, from 0

    @property
    def curve(self) -> Curve:
        """For the side of the first of `seats`."""
        return self.curve_for(self.seats[0])

    def curve_for(self, seat: Seat) -> Curve:
        return hand_curve(self.state, self.moments, self.state.rules.side_of(seat), self.hand)

    @property
    def by_phase(self) -> tuple[PhaseLoss, ...]:
        return losses_by_phase(self.moments)

    @property
    def costliest(self) -> tuple[Moment, ...]:
        return costliest(self.moments)

    @cached_property
    def hindsight(self) -> str | None:
        """Solved when first asked for, which can take a few seconds."""
        return hindsight_line(self.state, self.seats[0])

    def moment_at(self, move: int) -> Moment | None:
        return next((moment for moment in self.moments if moment.move == move), None)


@dataclass(frozen=True)
class GameReview:
    """The reviews of its hands, added up."""

    hands: tuple[Review, ...]

    @property
    def moments(self) -> tuple[Moment, ...]:
        return tuple(moment for hand in self.hands for moment in hand.moments)

    @property
    def curve(self) -> Curve:
        return joined([hand.curve for hand in self.hands])

    @property
    def by_phase(self) -> tuple[PhaseLoss, ...]:
        return losses_by_phase(self.moments)

    @property
    def costliest(self) -> tuple[Moment, ...]:
        return costliest(self.moments)


def review(
    state: State,
    seats: Iterable[Seat],
    against: str = "standard",
    on_step: Callable[[], object] | None = None,
    *,
    policy: PolicyLike = "expert",
    samples: int = JUDGEMENT_SAMPLES,
    hand: int = 0,
) -> Review:
    """The hand need not be finished. `on_step` is called `count_decisions` times, once after each grade."""
    seats = _checked(state, seats)
    if against not in YARDSTICKS:
        raise PinochleError(unknown("yardstick", against, YARDSTICKS))
    moments = []
    for before, seat, action in decisions_of(state, seats):
        graded = grade_at(before.view(seat), action, policy, against, samples=samples)
        moments.append(Moment(before, graded, hand))
        if on_step:
            on_step()
    return Review(state, seats, against, policy, tuple(moments), hand)


def count_decisions(state: State, seats: Iterable[Seat]) -> int:
    return len(decisions_of(state, _checked(state, seats)))


def _checked(state: State, seats: Iterable[Seat]) -> tuple[Seat, ...]:
    named = tuple(dict.fromkeys(seats))
    if not named:
        raise PinochleError("Name at least one seat to review.")
    for seat in named:
        if seat not in state.rules.seats:
            raise PinochleError(unknown("seat", seat, state.rules.seats))
    return named


def decisions_of(state: State, seats: tuple[Seat, ...]) -> list[tuple[State, Seat, Action]]:
    """The unforced ones, as far as the record tells both the hand and the choice."""
    return [
        (before, seat, action)
        for before, (seat, _, action) in state.history()
        if seat in seats
        and seat in before.hands
        and action != HIDDEN
        and not is_forced(before.view(seat), action)
    ]
