import json
from pathlib import Path

import pytest

from engine import make_rules
from tests.support import pupils
from tutor.data.progress import record_exercise
from tutor.data.progress.keys import seconds
from tutor.data.store import Store
from tutor.features.practice.trainer import bias
from tutor.features.practice.trainer.questions import Trainer
from tutor.table.questions.series import PLACE, Topic

RULES = make_rules()


def keep(store, version, times=5):
    for kept in (
        json.loads((Path(__file__).parents[1] / "fixtures" / f"answers_format_{version}.json").read_text())
        * times
    ):
        record_exercise(store, "bidding", kept["id"], False, kept["detail"])


def lean(*overs):
    return bias.lean_of([bias.Miss(over=over, groups=[]) for over in overs], RULES)


def test_a_lean_is_claimed_only_when_luck_would_not_explain_it():
    assert lean(50, 50, 50, 50) is None
    assert lean(30, 40, 20, 50, 30).way == "high"
    assert lean(-30, -40, -20, -50, -30).way == "low"
    assert lean(150, -90, 80, -60, 20).way == lean(10, 10, 10, 10, 10).way == ""


def test_one_wild_answer_does_not_hide_ten_overbids():
    assert lean(*[40] * 9, 2000) == lean(*[40] * 9, -300) == (10, 40, "high", None)


def test_a_learner_who_mends_their_ways_is_no_longer_told_of_them():
    assert lean(*[60] * 30, *[0] * 12).way == ""


@pytest.mark.parametrize("seed", range(2))
def test_pupils_are_told_their_fault_within_ten_hands_and_right_ones_are_not(seed):
    asked = pupils.questions("ceiling/any", RULES, seed)
    for pupil in pupils.PUPILS:
        assert pupils.is_told_rightly(pupil, pupils.told(pupil, asked)), pupil


def test_answers_in_format_1_give_the_lean_and_the_place_in_the_series():
    keep(store := Store(), 1)
    record = bias.record_of(store, RULES)
    assert record.by_group == {"no-meld": (5, -40, "low", None)}
    assert "5 clearly too high" in bias.calls_in_words(record)
    assert bias.record_of(store, make_rules(scale="ones")).overall.over == -4
    assert bias.record_of(store, make_rules("double-deck")).overall is None
    assert Trainer(store).attempt(Topic("ceiling/any", RULES)).place.step == 7


def test_answers_in_format_2_take_over_and_name_the_part_left_out():
    keep(store := Store(), 1)
    keep(store, 2)
    record = bias.record_of(store, RULES)
    assert "last 5 limits you run low, by about 150" in bias.lean_in_words(record, RULES)
    assert "leave out partner's help" in bias.lean_in_words(record, RULES)
    assert record.calls.count("low") == 5


@pytest.mark.parametrize(
    ("topic", "answer", "step"), [("ceiling/any", "370 C", 7), ("call/partner", "pass", 1)]
)
def test_a_place_from_the_release_opens_at_the_next_question(topic, answer, step):
    keep(store := Store(), 1, times=1)
    place = {"step": step - 1, "rules": {"base": "partnership"}, "answers": [answer], "subject": topic}
    store.save(PLACE.kind, f"bidding/{topic}", {"format": 1, "at": seconds(), **place})
    attempt = Trainer(store).attempt(Topic(topic, RULES))
    assert (attempt.place.step, attempt.verdict) == (step, None)
