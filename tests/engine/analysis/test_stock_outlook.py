import random

import pytest

from engine import Cards, make_rules, parse
from engine.analysis.stock_outlook import best_order, open_melds
from engine.play.stock_melds import Holding

RULES = make_rules("two-handed")


def order(hand, turned, rules=RULES):
    return [(laid.meld.name, laid.meld.points) for laid in best_order(parse(hand), turned, rules).melds]


def test_the_dix_fetches_the_card_for_a_run_and_the_marriage_goes_before_it():
    assert order("99.ATKQ9.T99.T9", "JH") == [("dix", 10), ("royal marriage", 40), ("run", 150)]
    assert best_order(parse("99.ATKQ9.T99.T9"), "JH", RULES).tricks == 2


def test_a_double_pinochle_is_laid_at_once_to_save_a_trick():
    assert order("QQ99.T99.JJ9.TT", "AC") == [("double pinochle", 300)]


def test_house_figures_are_honoured():
    rules = make_rules("two-handed", meld_values={"pinochle": [150, 200]})
    assert order("QT99.T99.JT9.TT", "AC", rules) == [("pinochle", 150)]


@pytest.mark.parametrize("hand", ["AKQ.AKQ.AKQ.AKQ", "AKQ.AKQ9.AKQ.AK"])
def test_one_card_must_go_to_the_first_trick(hand):
    plan = best_order(parse(hand), "TH", RULES)
    assert plan.given_up in parse(hand)
    assert plan.total == most(Holding(RULES, "TH", parse(hand).without([plan.given_up])), {})


def most(holding, known):
    if holding not in known:
        scores = [
            meld.points + most(holding.after_laying(slot), known) for slot, meld in holding.melds().items()
        ]
        known[holding] = max(scores, default=0)
    return known[holding]


def test_no_other_order_scores_more():
    dice = random.Random(1)
    for _ in range(60):
        turned, *hand = dice.sample(RULES.pack, 13)
        assert best_order(Cards(hand), turned, RULES).total == most(Holding(RULES, turned, Cards(hand)), {})


def test_the_odds_of_drawing_agree_with_dealing_out_the_stock():
    hand, dice = parse("KQ9.ATKQ9.AJ.AJ"), random.Random(2)
    unseen = RULES.pack.without(hand.plus(["JH"]))
    draws = [Cards(dice.sample(unseen, 11)) for _ in range(3000)]
    found = open_melds(hand, "JH", RULES)
    assert len(found) == 11
    for each in found:
        assert each.chance == pytest.approx(sum(drawn.holds(each.needs) for drawn in draws) / 3000, abs=0.03)


def test_the_turned_card_cannot_be_drawn():
    run = next(each for each in open_melds(parse("T99.ATKQ.T99.T9"), "JH", RULES) if each.meld.kind == "run")
    assert (run.needs, run.chance) == (Cards("JH"), pytest.approx(11 / 35))
