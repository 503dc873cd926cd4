"""The review of a whole game: that of each hand, added up."""

from __future__ import annotations

from dataclasses import dataclass

from tutor.coach.moments import Moment, PhaseLoss, costliest, losses_by_phase
from tutor.features.review.curve import Curve, joined
from tutor.features.review.hands import Review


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
