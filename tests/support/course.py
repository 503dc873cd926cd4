"""Every answer that the table offers to a lesson's question."""

from itertools import combinations, islice

from engine import Cards
from scenarios.lesson_files import load_lessons

LESSONS = {lesson.id: lesson for lesson in load_lessons().items}


def offered(question, most_picks=40):
    turn = question.turn
    if turn.pick:
        picks = list(dict.fromkeys(combinations(Cards(question.frame.hand), turn.pick)))
        spread = islice(picks, 0, None, len(picks) // most_picks + 1)
        return [question.answer, *map(" ".join, spread)]
    return [*turn.playable, *(choice.action for choice in turn.choices)]
