"""Advice follows the house rule."""

import engine
from engine import make_rules
from engine.analysis.judgement import judge
from engine.analysis.limit import limit
from engine.rules.count import count_hand
from engine.rules.ways import WAYS
from tutor import coach

STRONG, FAIR = "AATKQJ9.A9.A.A9", "ATKQ9.AKQ.J9.T9"


def south(rules, hand, dealer, auction=(), **keys):
    record = {"rules": rules, "dealer": dealer, "hands": {"S": hand}, "auction": list(auction), **keys}
    return engine.from_record(record).view("S")


def test_with_one_bid_a_strong_hand_jumps_unless_it_speaks_last():
    rules = WAYS["firehouse"].rules
    first, last = south(rules, STRONG, "E"), south(rules, STRONG, "S", [200, "pass", "pass"])
    assert judge(first).move == judge(first).limit.jump > 220
    assert engine.decide(first, "veteran").action > 300
    assert judge(last).move == engine.decide(last, "veteran").action == 210
    assert "jump to" in coach.hint(first, "veteran").reason


def test_limits_rise_where_a_set_costs_nothing():
    usual, free, hand = make_rules(), make_rules(set_scores="nothing"), engine.parse(FAIR)
    assert limit(hand, free).limit >= limit(hand, usual).limit + 30
    count = count_hand(hand, free)
    assert count.total == sum(row.points for row in count.rows) > count_hand(hand, usual).total


def test_the_last_of_four_deals_is_played_for_the_game():
    rules, scores = make_rules(deals=4), {"NS": 700, "EW": 800}
    third, fourth = (
        judge(south(rules, "KJ9.QJ9.AT9.KQJ", "S", [250, "pass", "pass"], scores=scores, deals_played=played))
        for played in (2, 3)
    )
    assert not third.for_game
    assert fourth.for_game and all(0 <= option.win_chance < 0.5 for option in fourth.options)


def test_a_bid_that_would_sink_the_side_loses_the_game():
    view = south(make_rules(lose_at=-1000), FAIR, "E", scores={"NS": -600, "EW": -600})
    analysis = engine.analyze(view, samples=200, also=[900])
    assert analysis.option(900).win_chance < 0.02 and analysis.option("pass").win_chance > 0.3
