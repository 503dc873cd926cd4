import pytest

from engine import IllegalActionError, make_rules, parse
from engine.rules.count import count_hand
from tests.support import pupils
from tutor.features.practice.trainer.limits import Named, as_answer, limit_question

RULES, HAND = make_rules(), parse("AKQ.T9.J9.ATKJJ")
COUNT = count_hand(HAND, RULES)
MELD, TRICKS, HELP = (row.points for row in COUNT.rows)


def verdict(*named, hand=HAND):
    return limit_question(hand, RULES, "mixed").judge(as_answer(hand, Named(*named)))


@pytest.mark.parametrize("game", ["partnership", "three-handed", "double-deck"])
def test_no_constant_answer_scores_over_half_and_the_count_and_the_limit_always_do(game):
    asked = pupils.questions("ceiling/any", make_rules(game), 0)
    assert pupils.best_constant_limit(asked) <= 0.5
    for each in asked:
        assert pupils.answer(each, each.limit.count.limit).is_right
        assert pupils.answer(each, each.limit.limit).is_right


@pytest.mark.parametrize("policy", ["standard", "expert"])
def test_the_count_is_right_whoever_is_at_the_table(policy):
    assert limit_question(HAND, RULES, policy).judge(as_answer(HAND, Named(COUNT.total, "C"))).is_right


@pytest.mark.parametrize(
    ("named", "words"),
    [
        ((COUNT.total - HELP, "C"), "left out partner's help"),
        ((COUNT.total - TRICKS, "C"), "left out your tricks"),
        ((COUNT.total + 130, "C"), f"allowed {TRICKS + 130} for your tricks"),
        ((None,), f"add {HELP} for partner's help"),
        ((COUNT.total + 90, "C", (MELD + 90, TRICKS, None)), f"your meld at {MELD + 90}"),
        ((COUNT.total + 90, "C", (MELD, TRICKS, HELP)), "three parts are right"),
        ((COUNT.total, "H"), "Clubs make the better trump"),
    ],
)
def test_a_wrong_limit_says_which_part_was_off(named, words):
    assert not verdict(*named).is_right and words in verdict(*named).text


def test_a_hand_with_nothing_is_a_pass():
    hand = parse("KJ9.QJ9.T99.QJ9")
    assert verdict(None, hand=hand).is_right and not verdict(250, "S", hand=hand).is_right


@pytest.mark.parametrize(
    "answer", [370, "370 C", f"{HAND}: 370 - - - -", f"{HAND}: x C - - -", f"{HAND}: 370 X - - -"]
)
def test_an_answer_that_was_not_offered_is_refused(answer):
    with pytest.raises(IllegalActionError):
        limit_question(HAND, RULES, "mixed").judge(answer)
