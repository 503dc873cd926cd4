import pytest

from engine import Phase, make_rules
from tests.support.house_rules import CROWDED
from tutor.features.practice.trainer import hands

GAMES = [*map(make_rules, ("partnership", "three-handed", "double-deck")), CROWDED[0]]


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: f"{rules.base}-{rules.scale}")
@pytest.mark.parametrize("task", hands.TASKS)
def test_each_kind_of_hand_is_what_it_says(task, rules):
    for kind in hands.kinds_for(task, rules):
        question = hands.hand_for(hands.topic_for(task, kind, rules), 0)
        assert question.rules == rules and len(question.hand) == rules.hand_size
        assert task == hands.CEILING or (
            question.phase is Phase.AUCTION and list(question.hands) == [question.seat]
        )
        assert kind != "near-run" or hands.is_near_run(question.hand, rules)
        assert kind != "no-meld" or hands.has_no_meld(question.hand, rules)
        assert kind != "endgame" or all(
            0 < rules.target - s <= 1.5 * rules.min_bid for s in question.scores.values()
        )
        if kind == "partner":
            assert any(call.bid and call.seat == rules.partner_of(question.seat) for call in question.auction)


def test_kinds_that_the_rules_rule_out_are_not_offered():
    assert "partner" not in hands.kinds_for(hands.CALL, make_rules("three-handed"))
    assert "endgame" not in hands.kinds_for(hands.CALL, make_rules(single_deal=True))
