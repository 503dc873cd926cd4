import pytest

import engine
from engine.strategies import veteran
from tests.support import pupils
from tutor.coach.words import per_cent
from tutor.features.practice.trainer.calls import calls_section, judge_call

RULES = engine.make_rules()


def view_of(hand, auction):
    return engine.from_record({"dealer": "S", "hands": {"S": hand}, "auction": auction}).view("S")


def rows(view, call):
    grade = judge_call(view, call, "mixed").grade
    return grade, {row[0]: row[1:] for row in calls_section(view, grade).blocks[0].rows}


def test_the_pass_row_never_shows_the_opponents_chance_as_ours():
    assert rows(view_of("KJ9.QJ9.T99.QJ9", ["pass", "pass", 250]), "pass")[1]["Pass (yours)"] == ("0%", "–")
    grade, shown = rows(view_of("KJ9.QJ9.T99.QJ9", ["pass", 300, 310]), "pass")
    facts = grade.chosen.evidence
    assert shown["Pass (yours)"] == (per_cent(facts.we_bid), per_cent(1 - facts.we_are_set / facts.we_bid))


def test_a_jump_has_its_row():
    assert list(rows(view_of("ATKQJ9.A9.J9.K9", ["pass", "pass", 250]), 330)[1]) == [
        "Pass",
        "Bid 260",
        "Bid 330 (yours)",
    ]


def test_a_bid_far_past_the_limit_is_wrong_even_as_a_push():
    assert not judge_call(view_of("TQ9.AKJJ9.TJ.KJ", ["pass", "pass", 370]), 380, "standard").is_right


@pytest.fixture(scope="module")
def asked():
    return pupils.questions("call/any", RULES, 0, 5)


@pytest.mark.parametrize("most", [0, 250])
def test_the_same_calls_on_every_hand_do_not_score_over_half(asked, most):
    assert sum(pupils.bids_soundly(each, pupils.up_to(most)) for each in asked) <= len(asked) / 2


def test_bidding_by_the_count_is_always_sound(asked):
    assert all(pupils.bids_soundly(each, lambda view: veteran.decide(view).action) for each in asked)
