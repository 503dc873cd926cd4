from dataclasses import fields

import pytest

from engine import Rules, make_rules
from engine.rules.games import PRESETS
from tests.support.house_rules import CROWDED
from tutor.features.rules.answers import Answers, meld_key
from tutor.features.rules.questions import questions


def test_partnership_asks_about_every_key():
    asked = {question.key for question in questions(PRESETS["partnership"])}
    assert asked == {key.name for key in fields(Rules)} - {"base", "meld_values"}


@pytest.mark.parametrize("base", PRESETS)
def test_every_choice_on_offer_can_be_played(base):
    for question in questions(PRESETS[base]):
        for choice in question.choices:
            assert getattr(Answers(base).answering(question.key, choice).rules(), question.key) == choice


@pytest.mark.parametrize("rules", CROWDED, ids=PRESETS)
def test_rules_come_back_from_their_answers(rules):
    again = Answers().showing(rules).rules()
    assert make_rules(again, save_meld=rules.save_meld) == rules


def test_figures_follow_the_scale_and_return_unrounded():
    tens = Answers().answering("target", 1255).answering("bid_step", 5).answering("trick_points", "classic")
    tens = tens.answering(meld_key("pinochle", 1), 150)
    ones = tens.answering("scale", "ones")
    assert ones.rules() == make_rules(scale="ones", target=125, meld_values={"pinochle": 15})
    assert ones.answering("scale", "tens").rules() == tens.rules()


def test_each_game_keeps_its_own_answers():
    answers = Answers().answering("pass_cards", 3).answering("base", "two-handed")
    assert answers.rules() == PRESETS["two-handed"]
    assert answers.answering("base", "partnership").rules().pass_cards == 3


def test_a_double_is_changed_alone_and_rests_while_there_is_no_bonus():
    answers = Answers().answering(meld_key("run", 2), 1000)
    assert answers.rules().meld_figures("run")[:2] == (150, 1000)
    assert answers.answering("double_bonus", False).rules() == make_rules(double_bonus=False)
