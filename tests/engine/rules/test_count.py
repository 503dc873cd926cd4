import pytest

import engine
from engine.rules.bidding import Call
from engine.rules.count import FIGURE_NAMES, count_hand, figures_for

HAND = engine.parse("AKQ.T9.J9.ATKJJ")


def figures(**house):
    return dict(zip(FIGURE_NAMES, figures_for(engine.make_rules(**house)).tolist(), strict=True))


@pytest.mark.parametrize("game", ["partnership", "three-handed", "double-deck"])
def test_the_rows_add_up_to_the_total_in_round_figures(game):
    rules = engine.make_rules(game)
    for number in range(30):
        count = count_hand(engine.deal(rules, number).hands["S"], rules)
        assert sum(row.points for row in count.rows) == count.total >= (count.limit or 0)
        assert not count.total % rules.scaled(10)
    assert count.rows[2].label == ("The widow's help" if game == "three-handed" else "Partner's help")


def test_the_ones_scale_is_a_tenth():
    ones, tens = (count_hand(HAND, engine.make_rules(scale=scale)) for scale in ("ones", "tens"))
    assert (ones.trump, 10 * ones.total) == ("C", tens.total)


def test_house_rules_move_the_figures():
    assert figures(pass_cards=0)["help"] < figures(pass_cards=3)["help"] <= figures()["help"]
    assert figures(meld_values={"run": 250})["run_less_one"] > figures()["run_less_one"]
    assert figures(meld_values={"aces_around": 0})["three_aces"] == 0


def test_meld_that_partner_shows_is_credited():
    rules = engine.make_rules("double-deck")
    hand = engine.parse("ATTKKQJ.AKJJ.TQJJ.ATKJJ", rules)
    totals = [count_hand(hand, rules, [Call("N", bid), Call("E", None)]).total for bid in (None, 52, 54)]
    assert totals[0] < totals[1] == totals[2] - 20


def test_a_hand_with_no_meld_aces_or_suit_is_a_pass():
    assert count_hand(engine.parse("KJ9.QJ9.T99.QJ9"), engine.make_rules()).limit is None
