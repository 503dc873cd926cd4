from dataclasses import fields

import pytest

from engine import Rules, RulesError, make_rules
from engine.rules.games import PRESETS
from engine.rules.ways import WAYS
from tests.support.house_rules import CROWDED
from tutor.features.rules.answers import Answers, meld_key
from tutor.features.rules.questions import most_disputed, questions


def test_every_key_is_asked_about():
    asked = {
        question.key.partition(".")[0]
        for rules in (*PRESETS.values(), *CROWDED)
        for question in questions(rules)
    }
    assert asked == {key.name for key in fields(Rules)} - {"base"}


@pytest.mark.parametrize("base", PRESETS)
def test_every_choice_on_offer_can_be_played(base):
    for question in questions(PRESETS[base]):
        for choice in question.choices:
            assert getattr(Answers(base).answering(question.key, choice).rules(), question.key) == choice


@pytest.mark.parametrize("rules", CROWDED)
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
    answers = Answers().answering("pass_cards", 3).choosing("two-handed")
    assert answers.rules() == PRESETS["two-handed"]
    assert answers.choosing("passing-three").rules().pass_cards == 3


def test_a_double_is_changed_alone_and_rests_while_there_is_no_bonus():
    answers = Answers().answering(meld_key("run", 2), 1000)
    assert answers.rules().meld_figures("run")[:2] == (150, 1000)
    assert answers.answering("double_bonus", False).rules() == make_rules(double_bonus=False)


@pytest.mark.parametrize("way", WAYS)
def test_a_way_to_play_gives_its_rules_whichever_came_before_and_opens_five_questions(way):
    for last in WAYS:
        answers = Answers().choosing(last).choosing(way)
        assert (answers.way, answers.rules()) == (way, WAYS[way].rules)
    assert len(most_disputed(WAYS[way].rules)) == 5


def test_a_tables_own_answers_outlast_a_change_of_way():
    answers = Answers().choosing("firehouse").answering("must_beat", "never").answering("target", 1200)
    assert answers.way == "firehouse"
    assert answers.choosing("kitty").rules() == make_rules(widow=4, must_beat="never", target=1200)


def test_a_ladder_is_typed_in_words_and_follows_the_scale():
    answers = Answers().answering("bid_steps", "300 by 20, from 400 by 50").answering("lose_at", 500)
    assert answers.rules() == make_rules(bid_steps=[[300, 20], [400, 50]], lose_at=-500)
    ones = answers.answering("scale", "ones")
    assert ones.rules() == make_rules(scale="ones", bid_steps=[[30, 2], [40, 5]], lose_at=-50)
    garbled = answers.answering("bid_steps", "300 then twenties")
    with pytest.raises(RulesError, match="like this: 300 by 20"):
        garbled.rules()
    assert garbled.answer("bid_steps") == "300 then twenties"
