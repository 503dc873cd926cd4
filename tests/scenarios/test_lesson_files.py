import re

from engine import make_rules
from scenarios.lesson_files import PATHS, load_lessons

LESSONS = {lesson.id: lesson for lesson in load_lessons().items}


def test_the_course_has_every_path_and_its_core_ends_in_a_whole_hand():
    assert load_lessons().problems == ()
    assert len(LESSONS) >= 20
    assert {lesson.path for lesson in LESSONS.values()} == set(PATHS) - {"teacher"}
    assert [lesson for lesson in LESSONS.values() if lesson.path == "core"][-1].steps[-1].do == "whole-hand"


def test_no_lesson_writes_a_figure_of_its_own():
    for lesson in LESSONS.values():
        for step in filter(None, (*lesson.steps, lesson.practice)):
            text = " ".join(
                [lesson.about, step.say, step.ask, step.why, step.otherwise, *step.wrong.values()]
            )
            assert not re.search(r"\d", re.sub(r"(10|9)[♠♥♦♣]", "", text)), (lesson.id, text)


def test_a_lesson_in_another_game_keeps_the_learners_scale_but_not_their_house_rules():
    mine = make_rules(scale="ones", must_beat="never")
    assert LESSONS["tricks"].rules_for(mine) == mine
    assert LESSONS["the-widow"].rules_for(mine) == make_rules("three-handed", scale="ones")
    assert LESSONS["the-big-pack"].rules_for(make_rules()) == make_rules("double-deck")


def test_steps_come_and_go_with_the_house_rules():
    assert not LESSONS["passing-cards"].steps_under(make_rules(pass_cards=0))
    assert not LESSONS["passing-well"].fits(make_rules(widow=4))
    always, never = (set(LESSONS["duties"].steps_under(make_rules(must_beat=x))) for x in ("always", "never"))
    assert always - never and never - always
