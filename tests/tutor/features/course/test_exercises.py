import re
from pathlib import Path

import pytest

from engine import make_rules
from engine.rules.ways import WAYS
from tests.support.course import LESSONS, offered
from tutor.features.course.exercises import all_lessons, check, exercises

MANUAL = Path(__file__).parents[4] / "docs/players/scenarios.md"
EXAMPLE = re.search(r"```toml\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]


def ready(lesson, **house):
    return exercises(LESSONS[lesson], LESSONS[lesson].rules_for(make_rules(**house)))


def add(home, text, name="mine.toml"):
    (home / "scenarios").mkdir(exist_ok=True)
    (home / "scenarios" / name).write_text(text, encoding="utf-8")
    return all_lessons()


@pytest.mark.parametrize("scale", ["tens", "ones"])
def test_no_step_is_lost_under_the_usual_rules_and_every_wrong_answer_has_its_reason(scale):
    for name, lesson in LESSONS.items():
        check(lesson)
        steps = ready(name, scale=scale)
        assert [each.place for each in steps] == list(
            lesson.steps_under(lesson.rules_for(make_rules(scale=scale)))
        )
        for exercise in steps:
            for answer in offered(exercise.question) if exercise.question else ():
                reason = exercise.question.judge(answer).text
                assert reason and "there is a better choice" not in reason, (name, exercise.place, answer)


@pytest.mark.parametrize(
    ("lesson", "step", "house", "answer"),
    [
        ("duties", 2, {}, "AD TD"),
        ("duties", 2, {"must_beat": "never"}, "AD TD KD JD"),
        ("counters", 1, {}, 20),
        ("counters", 1, {"scale": "ones"}, 2),
        ("counters", 1, {"trick_points": "classic"}, 17),
        ("sharing-cards", 0, {}, 60),
        ("sharing-cards", 0, {"meld_values": {"pinochle": [150, 300]}}, 170),
        ("sharing-cards", 1, {}, 150),
        ("scoring", 0, {"min_bid": 350}, 120),
        ("scoring", 2, {}, -320),
        ("scoring", 2, {"set_scores": "nothing"}, 0),
        ("duties", 3, {"must_beat": "suit"}, "AH KH"),
        ("duties", 2, {"base": "two-handed"}, "AD TD KD JD"),
        ("the-last-tricks", 4, {"base": "two-handed", "round_tricks": True}, 220),
        ("scoring", 3, {}, 0),
        ("scoring", 3, {"save_meld": "always"}, 140),
        ("counting-cards", 1, {}, 1),
        ("the-minimums", 3, {}, 20),
        ("meld-bids", 1, {}, 53),
    ],
)
def test_the_answer_follows_the_rules(lesson, step, house, answer):
    assert ready(lesson, **house)[step].question.answer == answer


@pytest.mark.parametrize(
    "house", [*(way.rules for way in WAYS.values()), {"first_leader": "dealers-left"}], ids=[*WAYS, "left"]
)
def test_no_step_is_lost_under_a_named_way_to_play(house):
    for name, lesson in LESSONS.items():
        rules = lesson.rules_for(make_rules(house))
        lost = set(lesson.steps_under(rules)) - {each.place for each in exercises(lesson, rules)}
        assert all("{dix}" in lesson.steps[place].say for place in lost), (name, lost)


def test_each_wrong_card_is_told_its_own_fault():
    judge = ready("trump")[3].question.judge
    assert "A♦ may not be played" in judge("AD").text
    assert "K♥ may not be played" in judge("KH").text


def test_a_meld_that_is_switched_off_is_not_taught():
    assert not any("dix" in each.say for each in ready("marriages-and-runs", meld_values={"dix": 0}))
    assert not any("dix" in each.say for each in ready("marriages-and-runs", base="double-deck"))


def test_the_manuals_example_loads_and_can_be_answered(home):
    found = add(home, EXAMPLE)
    lesson = found.items[-1]
    assert (found.problems, lesson.id, lesson.path) == ((), "mine", "teacher")
    steps = exercises(lesson, make_rules(scale="ones"))
    assert [each.question.answer for each in steps] == ["KH QH", "AH"]
    assert "worth 4" in steps[0].say


@pytest.mark.parametrize(
    ("good", "bad", "words"),
    [
        ('do = "meld"', 'do = "mled"', 'Did you mean "meld"'),
        ('bidder = "W"', 'biddr = "W"', 'Did you mean "bidder"'),
        ('hand = "AS 9S KH QH KD QD"', 'hand = "AS AS AS"', "3 times"),
        ('hand = "AS 9S KH QH KD QD"', 'hand = "AS"', "no royal marriage"),
        ('right = ["AH"]', 'right = ["AC"]', "does not hold"),
        ("{royal_marriage}", "{rules.__class__}", "Unknown figure"),
        ('"always"', '"allways"', "must_beat"),
        ('title = "Club night"', "title = 3", "title"),
    ],
)
def test_a_teachers_slip_is_reported_by_name_and_line_while_the_rest_load(home, good, bad, words):
    line = EXAMPLE[: EXAMPLE.index(good)].count("\n") + 1
    found = add(home, EXAMPLE.replace(good, bad, 1))
    assert len(found.items) == len(LESSONS)
    assert str(found.problems[0]).startswith(f"mine.toml, line {line}: ")
    assert words in found.problems[0].message


PRACTICE = re.findall(r"```toml\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]


@pytest.mark.parametrize(
    ("good", "bad", "words"),
    [
        ("", "", None),
        ('"cash-bare-aces"', '"cash-bear-aces"', 'Did you mean "cash-bare-aces"'),
        ('instead = "9C"', 'instead = "AC"', "does not hold"),
        ('instead = "9C"', 'right = ["AH"]', "no use"),
    ],
)
def test_a_teacher_can_set_a_principle_to_practise(home, good, bad, words):
    found = add(home, PRACTICE.replace(good, bad, 1))
    if words:
        line = PRACTICE[: PRACTICE.index(good)].count("\n") + 1
        assert found.problems[0].line == line and words in found.problems[0].message
    else:
        assert found.items[-1].practised_under(make_rules()) == ["cash-bare-aces"]


def test_a_teachers_file_cannot_take_a_built_in_lessons_name(home):
    assert "already a lesson" in add(home, EXAMPLE, "Tricks.toml").problems[0].message
