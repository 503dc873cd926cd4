"""What a learner has done: graded decisions, hands, exercises, lessons, and mistakes to try again.

Every function takes the profile's `Store`, which a page gets from `tutor.ui.visitor.current_store()`.
"""

from tutor.data.progress.decisions import marking_undone, record_decision
from tutor.data.progress.exercises import Answer, exercises, lesson_done, lessons_done, record_exercise
from tutor.data.progress.hands import KeptHand, keeping_hand, kept_hands
from tutor.data.progress.mistakes import Mistake, due_mistakes, review_mistake

__all__ = [
    "Answer",
    "KeptHand",
    "Mistake",
    "due_mistakes",
    "exercises",
    "keeping_hand",
    "kept_hands",
    "lesson_done",
    "lessons_done",
    "marking_undone",
    "record_decision",
    "record_exercise",
    "review_mistake",
]
