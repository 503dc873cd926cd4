import json
from pathlib import Path

from engine import make_rules
from tutor.data.rule_sets import put_in_force
from tutor.data.store import Database, profiles
from tutor.features.rules.controller import ANSWERS, RulesController

FORMAT_1 = json.loads(Path(__file__).with_name("answers_format_1.json").read_text(encoding="utf-8"))


def test_the_first_format_keeps_the_answers_for_each_game():
    store = profiles.last_chosen(Database())
    put_in_force(store, make_rules(pass_cards=3))
    store.save(ANSWERS.kind, "", FORMAT_1)
    controller = RulesController(store)
    controller.refresh()
    assert controller.answers.rules() == controller.in_force == make_rules(pass_cards=3)
    assert controller.answers.choosing("two-handed").rules() == make_rules("two-handed", target=1200)


def test_an_answer_that_one_deal_is_the_game_is_still_read():
    answers, _ = ANSWERS.from_document(FORMAT_1 | {"games": {"partnership": {"single_deal": True}}})
    assert answers.rules() == make_rules(single_deal=True)
