import json
from pathlib import Path

from engine import make_rules
from tutor.data.progress import exercises
from tutor.data.store import Store
from tutor.table.questions.on_page import typed_figure
from tutor.table.questions.series import PLACE, Series, Topic
from tutor.table.scene import Click

TOPIC = Topic("meld", make_rules())


def attempt(topic=TOPIC):
    return Series(Store(), "drill", lambda _, number: typed_figure([], "?", number, [], [])).attempt(topic)


def answer(attempt, action):
    attempt.click(Click(attempt.position, "act", action))


def test_of_two_answers_given_at_the_same_moment_only_the_first_counts():
    first, second = attempt(), attempt()
    answer(first, 0)
    answer(second, 5)
    assert [each.correct for each in exercises(Store(), "drill")] == [True]


def test_an_answer_that_was_not_offered_is_not_counted():
    answer(attempt(), "AS")
    assert attempt().verdict is None and not exercises(Store(), "drill")


def test_new_rules_bring_the_next_question():
    answer(attempt(), 5)
    fresh = attempt(Topic("meld", make_rules(scale="ones")))
    assert (fresh.place.step, fresh.verdict) == (1, None)


def test_a_place_in_the_first_format_is_taken_up(monkeypatch):
    place = json.loads(Path(__file__).with_name("practice_place_format_1.json").read_text("utf-8"))
    monkeypatch.setattr("tutor.table.questions.series.seconds", lambda: place["at"])
    Store().save(PLACE.kind, "drill/meld", place)
    assert attempt().verdict.headline == "It comes to 3, not 35."
