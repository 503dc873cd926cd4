"""Puts the engine's choices and scores into the words used at a card table. All of it is plain text."""

from tutor.coach.advice import Advice, hint
from tutor.coach.assumed import assumed_players
from tutor.coach.comparison import compare, explain_option
from tutor.coach.conventions import explain_call
from tutor.coach.figures import Breakdown, Part
from tutor.coach.grading import Detail, Explanation, explain_grade
from tutor.coach.lesson import Lesson
from tutor.coach.melds import explain_laid, explain_meld
from tutor.coach.results import explain_result, explain_standing
from tutor.coach.teaching import lesson_of
from tutor.coach.themes import THEMES, Theme
from tutor.coach.veteran import count_in_words
from tutor.coach.words import describe_action, side_name

__all__ = [
    "THEMES",
    "Advice",
    "Breakdown",
    "Detail",
    "Explanation",
    "Lesson",
    "Part",
    "Theme",
    "assumed_players",
    "compare",
    "count_in_words",
    "describe_action",
    "explain_call",
    "explain_grade",
    "explain_laid",
    "explain_meld",
    "explain_option",
    "explain_result",
    "explain_standing",
    "hint",
    "lesson_of",
    "side_name",
]
