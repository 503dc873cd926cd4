"""Looks back over a hand or a game: each decision graded, luck told from skill, and hindsight."""

from tutor.review.curve import Curve, Point
from tutor.review.games import GameReview, review_game
from tutor.review.hands import Review, count_decisions, review
from tutor.review.looking_back import HINDSIGHT_LABEL, hindsight_line
from tutor.review.moments import Moment, PhaseLoss, accepts, is_near_best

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
