"""Puts the engine's choices and scores into the words used at a card table. All of it is plain text."""

from tutor.coach.advice import Advice, Comment, comment, hint
from tutor.coach.calls import explain_call
from tutor.coach.melds import explain_laid, explain_meld
from tutor.coach.results import explain_result, explain_standing
from tutor.coach.words import describe_action, side_name

__all__ = [
    "Advice",
    "Comment",
    "comment",
    "describe_action",
    "explain_call",
    "explain_laid",
    "explain_meld",
    "explain_result",
    "explain_standing",
    "hint",
    "side_name",
]
