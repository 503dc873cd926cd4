from random import Random

import pytest

import engine
from engine.rules.ways import WAYS
from tutor.features.practice.drills import counting
from tutor.features.practice.drills.catalogue import make_question
from tutor.table.questions.series import Topic

# West discards on the second trump and East trumps the diamond.
VIEW = engine.from_record(
    {
        "contract": {"seat": "S", "bid": 250},
        "trump": "S",
        "holding": {"S": "AATKQ.A9.AJ9.A9"},
        "play": "AS 9S JS 9S AS 9C QS JS AD 9D JD KS",
    }
).view("S")


def test_trumps_out_are_the_pack_less_those_played_and_held():
    question = counting.trumps_out(VIEW, Random(0))
    assert question.answer == "1"
    assert "12 spades in the pack. Less 8 played and 3 of your own" in question.judge("1").text


def test_a_void_is_shown_by_failing_to_follow():
    asked = {counting.who_is_void(VIEW, Random(seed)).turn.prompt[-7:]: seed for seed in range(8)}
    answers = {suit: counting.who_is_void(VIEW, Random(seed)).answer for suit, seed in asked.items()}
    assert answers == {"spades?": "West", "amonds?": "East"}


def test_each_ace_that_is_gone_is_traced_to_its_trick():
    questions = [counting.aces_gone(VIEW, Random(seed)) for seed in range(12)]
    assert {(each.turn.prompt.split()[4], each.answer) for each in questions} == {
        ("spades", "2"),
        ("diamonds", "1"),
        ("clubs", "0"),
    }
    diamonds = next(each for each in questions if each.answer == "1")
    assert diamonds.judge("0").text == "Not quite. 1 played. You played one to trick 3."


@pytest.mark.parametrize("way", WAYS)
def test_every_way_to_play_has_tricks_to_watch_and_one_right_answer(way):
    for number in range(2):
        question = make_question(Topic("counting", WAYS[way].rules), number)
        verdicts = [question.judge(choice.action) for choice in question.turn.choices]
        assert sum(each.is_right for each in verdicts) == 1 and len(verdicts) >= 3
        assert len(question.lead_up) >= 6
        assert way != "two-handed" or "out of" not in question.turn.prompt
