import json
from pathlib import Path

from engine import make_rules
from tutor.data.progress import record_exercise
from tutor.data.store import Store
from tutor.features.practice.trainer import bias
from tutor.features.practice.trainer.questions import make_question
from tutor.table.questions.series import Series, Topic

RULES = make_rules()
KEPT = json.loads((Path(__file__).parents[1] / "fixtures" / "answers_format_1.json").read_text())


def test_a_lean_is_claimed_only_when_chance_would_not_explain_it():
    assert bias.bias_of([50] * 4, RULES) is None
    assert bias.bias_of([30, 40, 20, 50, 30], RULES).way == "high"
    assert bias.bias_of([-30, -40, -20, -50, -30], RULES).way == "low"
    assert bias.bias_of([150, -90, 80, -60, 20], RULES).way == ""


def test_answers_in_format_1_give_the_lean_and_the_place_in_the_series():
    store = Store()
    for kept in KEPT * 5:
        record_exercise(store, "bidding", kept["id"], False, kept["detail"])
    record = bias.record_of(store, RULES)
    assert record.by_group == {"no-meld": (5, -40, "low")}
    assert "5 clearly too high" in bias.in_words(record)[1]
    assert bias.record_of(store, make_rules(scale="ones")).overall.over == -4
    assert bias.record_of(store, make_rules("double-deck")).overall is None
    assert Series(store, "bidding", make_question).attempt(Topic("ceiling/any", RULES)).place.step == 7
