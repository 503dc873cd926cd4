"""Checks the courses against the coach under every named way to play, and times the search for a position.

python -m tests.benchmarks.lessons [POSITIONS] [WAY ...]
"""

import statistics
import sys
import time

from engine.rules.ways import WAYS
from scenarios.lesson_topics import short_lessons
from tests.support.course import LESSONS, offered
from tutor.features.course.exercises import exercises
from tutor.features.course.fresh_positions import NoPositionError
from tutor.features.course.positions import state_of
from tutor.features.course.practice import position_of
from tutor.table.judging import grade_at


def marked_down(lesson, rules):
    """The answers that a step accepts, and that the coach finds to be a clear loss."""
    for each in exercises(lesson, rules):
        if each.step.do == "decide":
            view = state_of(each.step, rules).view("S")
            right = {answer for answer in offered(each.question) if each.question.judge(answer).is_right}
            for answer in sorted(right, key=str):
                if (grade := grade_at(view, answer, "mixed")).loss_is_clear:
                    yield f"step {each.place + 1} takes {answer}: {grade.loss:.0f} behind {grade.best.action}"


def seconds_to_find(lesson, rules, number):
    start = time.process_time()
    try:
        position_of(lesson, rules, "mixed", number)
    except NoPositionError:
        return None
    return time.process_time() - start


def main(positions=2, *ways):
    times = []
    for way in ways or WAYS:
        rules = WAYS[way].rules
        for lesson in (each for each in (*LESSONS.values(), *short_lessons()) if each.rules == rules.base):
            for fault in marked_down(lesson, rules):
                print(f"{way}, {lesson.id}: {fault}", flush=True)
            for number in range(int(positions)) if lesson.practised_under(rules) else ():
                times.append(seconds := seconds_to_find(lesson, rules, number))
                if seconds is None or seconds > 5:
                    print(f"{way}, {lesson.id}, position {number}: {seconds or 'none found'}", flush=True)
    if found := sorted(filter(None, times)):
        middle, slow = statistics.median(found), found[len(found) * 9 // 10]
        print(f"{len(found)} of {len(times)} found. CPU seconds: median {middle:.1f}, nine in ten {slow:.1f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
