"""Looks back over a hand or a game: each decision graded, luck told from skill, and hindsight."""

from tutor.coach.hindsight import HINDSIGHT_LABEL, hindsight_line
from tutor.coach.moments import Moment, PhaseLoss, accepts, is_near_best
from tutor.features.review.curve import Curve, Point
from tutor.features.review.games import GameReview, review_game
from tutor.features.review.hands import Review, count_decisions, review

__all__ = [
    "HINDSIGHT_LABEL",
    "Curve",
    "GameReview",
    "Moment",
    "PhaseLoss",
    "Point",
    "Review",
    "accepts",
    "count_decisions",
    "hindsight_line",
    "is_near_best",
    "review",
    "review_game",
]
