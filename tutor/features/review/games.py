"""The review of a whole game: that of each hand, added up."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from engine import Game, PinochleError, State
from engine.analysis.grades import GRADE_SAMPLES
from engine.basics.cards import Seat
from tutor.coach.moments import Moment, PhaseLoss, costliest, losses_by_phase
from tutor.features.review.curve import Curve, joined
from tutor.features.review.hands import Review, review


@dataclass(frozen=True)
class GameReview:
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


def review_game(
    game: Game | Iterable[State],
    seats: Iterable[Seat],
    against: str = "standard",
    on_step: Callable[[], object] | None = None,
    *,
    samples: int = GRADE_SAMPLES,
) -> GameReview:
    hands, seats = game.hands if isinstance(game, Game) else tuple(game), tuple(seats)
    if not hands:
        raise PinochleError("The game has no hand to review.")
    return GameReview(
        tuple(
            review(state, seats, against, on_step, samples=samples, hand=place)
            for place, state in enumerate(hands)
        )
    )
