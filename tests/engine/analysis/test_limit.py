"""How high to bid."""

import itertools

import pytest

import engine
from engine import PinochleError
from engine.analysis.limit import LEAST_CHANCE, SAFE_CHANCE, limit, limit_at
from engine.rules.bidding import ladder
from tests.support.games import generated_rules


def view_of(record):
    state = engine.from_record(record)
    return state.view(state.to_act)


@pytest.mark.parametrize("game", ["partnership", "three-handed", "double-deck"])
@pytest.mark.parametrize("seed", [0, 1])
def test_a_limit_lies_between_the_safe_bid_and_the_even_one(game, seed):
    rules = generated_rules(game, seed)
    for number in range(4):
        found = limit(engine.deal(rules, number).hands["S"], rules, policy="veteran", samples=256)
        assert all(a.make_chance >= b.make_chance for a, b in itertools.pairwise(found.prices))
        assert sum(row.points for row in found.count.rows) == found.count.total
        if found.limit:
            assert found.limit in ladder(rules) and found.make_chance == found.chance_at(found.limit)
            assert found.make_chance >= LEAST_CHANCE or rules.set_scores == "nothing"
            assert all(each.make_chance < SAFE_CHANCE for each in found.prices if each.bid > found.limit)


def test_a_hand_with_no_meld_aces_or_suit_is_a_pass():
    assert limit("KJ9.QJ9.T99.QJ9").limit is None


def test_a_big_meld_is_bid_to_its_worth():
    assert limit("KQQ.ATKQJ9.JJ.A").limit >= 600
    assert limit("AATTKKQQJ.AAKQ.AAJJ.AAJ", "double-deck", policy="veteran").limit >= 180
    assert limit("QQ9.KJ9.JJ9.TJ9", policy="standard").limit >= 420


def test_a_better_hand_has_no_lower_limit():
    hands = ["KQJ9.A9.J99.TJ9", "AKQJ.A9.J99.TJ9", "AKQJ9.A9.J9.TJ9", "ATKQJ.A9.J9.TJ9", "ATKQJ.A9.A9.AJ9"]
    limits = [limit(hand, policy="veteran") for hand in hands]
    assert {each.trump for each in limits} == {"S"}
    assert all(worse.limit <= better.limit + 10 for worse, better in itertools.pairwise(limits))


def test_it_is_lower_among_casual_players_whose_cards_make_less():
    assert (
        limit("AKQ.T9.J9.ATKJJ", policy="standard").limit < limit("AKQ.T9.J9.ATKJJ", policy="veteran").limit
    )


def test_partners_meld_bid_raises_it():
    record = {"rules": "double-deck", "dealer": "S", "hands": {"S": "AATTKKQQJ.AKJ.TQJJ.ATKJ"}}
    alone, helped = (
        limit_at(view_of(record | {"auction": ["pass", call, 55]}), "veteran") for call in ("pass", 54)
    )
    assert helped.limit >= alone.limit + 15


def test_where_a_set_costs_nothing_it_rises():
    free = limit("AKQ.T9.J9.ATKJJ", {"base": "partnership", "set_scores": "nothing"}, policy="veteran")
    assert free.limit > limit("AKQ.T9.J9.ATKJJ", policy="veteran").limit


def test_with_one_bid_each_it_names_the_figure_to_jump_to():
    record = {"rules": {"base": "partnership", "one_bid": True}, "hands": {"S": "ATKQJ9.A9.AJ.K9"}}
    first = limit_at(view_of(record | {"dealer": "E"}), "veteran")
    last = limit_at(view_of(record | {"dealer": "S", "auction": [260, "pass", "pass"]}), "veteran")
    assert 300 < first.jump <= first.limit and last.jump == 270


def test_two_handed_has_no_limit():
    with pytest.raises(PinochleError, match="no bidding"):
        limit("KJ9.QJ9.T99.QJ9", "two-handed")
