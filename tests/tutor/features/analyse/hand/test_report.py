import json
import random

import pytest

from engine import Cards, deal, make_rules, parse
from engine.analysis.bid_limit import bid_limit
from engine.analysis.values import LEAST_CHANCE
from engine.play.choices import cards_to_give
from engine.rules.bidding import ladder
from tutor.features.analyse.examples import EXAMPLES
from tutor.features.analyse.hand import bidding, report
from tutor.report.limit import PLAYERS, limit_for
from tutor.ui.analyse import chart

RULE_SETS = [
    *map(make_rules, ("partnership", "two-handed", "three-handed", "double-deck")),
    make_rules("partnership", scale="ones", pass_cards=2, trump_needs_marriage=True, run_extras=True),
    make_rules("partnership", trick_points="classic", pass_cards=0, meld_bids=True, min_meld=100),
    make_rules("three-handed", trump_needs_marriage=True, double_bonus=False),
    make_rules("two-handed", scale="ones", meld_values={"dix": [0]}),
    make_rules("double-deck", pass_cards=3),
]


@pytest.mark.parametrize("rules", RULE_SETS, ids=repr)
def test_any_hand_gets_a_report_whose_bids_are_legal(rules):
    dice = random.Random(3)
    for turn in range(4):
        cards = dice.sample(rules.pack, len(rules.pack))
        hand, received = (
            Cards(cards[: rules.hand_size]),
            Cards(cards[::-1][: cards_to_give(rules) * (turn % 2)]),
        )
        question = report.Question(hand, rules, None, received or None, cards[-1] if turn % 2 else None)
        assert all(section.blocks for section in report.sections(question))
        figures = json.loads(json.dumps(report.figures(question)))
        for levels in figures.get("bids", {}).values():
            assert set(levels.values()) <= {None, *ladder(rules)}
        if figures.get("bids"):
            marked = {
                x
                for trace in chart.scores_chart(bidding.outlooks(hand, rules), rules).data[-3:]
                for x in trace.x
            }
            assert marked - {None} == {
                bid for each in figures["bids"].values() for bid in each.values() if bid
            }


def test_a_weak_hand_is_not_worth_a_bid():
    question = report.Question(parse("J99.QJ9.TQ9.KJ9"), make_rules("partnership"))
    assert report.verdict(question).headline == "Standard would pass"


def test_double_deck_needs_a_marriage():
    question = report.Question(parse("AATTK.AATTK.ATTKK.TTKKJ", "double-deck"), make_rules("double-deck"))
    assert report.verdict(question) == ("Not worth a bid", "Trump needs a marriage, and this hand has none.")
    assert "How high to bid" not in [section.title for section in report.sections(question)]


def test_a_meld_bid_shows_only_the_meld_that_needs_no_trump():
    assert bidding.meld_bid(parse("AATTKKQJ.AKQJ.AAJJ.ATQJ", "double-deck"), make_rules("double-deck")) == (
        52,
        20,
    )


@pytest.mark.parametrize("policy", ["expert", "standard"])
def test_the_limit_by_value_comes_with_its_chance_its_players_and_standards_bid(policy):
    hand, rules = parse("ATKQ9.AKQ.AJ.T9"), make_rules("partnership")
    limit, (headline, reason) = (
        limit_for(hand, rules, policy),
        report.verdict(report.Question(hand, rules, policy=policy)),
    )
    assert headline == f"Bid up to {limit.bid} and name spades" and limit.contest.gain > 0
    assert all(
        words in reason for words in (PLAYERS[policy], f"{limit.chance:.0%}", "would stop at", "not a target")
    )


@pytest.mark.parametrize("policy", ["expert", "standard"])
def test_a_bid_that_pays_only_as_a_bluff_is_never_recommended(policy):
    limit = limit_for(parse("J99.QJ9.TQ9.KJ9"), make_rules("partnership"), policy)
    assert limit.bid is None or limit.chance >= LEAST_CHANCE


def test_the_limit_is_the_engines_even_where_the_chance_is_near_the_least():
    rules = make_rules("partnership")
    hand = deal(rules, 9).hands["S"]
    assert limit_for(hand, rules, "expert").bid == bid_limit(hand, rules).limit


@pytest.mark.parametrize("game", ["partnership", "three-handed", "double-deck"])
def test_every_bidding_game_gets_advice_by_value(game):
    rules = make_rules(game)
    hand = parse(EXAMPLES[game], rules)
    received = Cards(rules.pack.without(hand)[: cards_to_give(rules)])
    question = report.Question(hand, rules, received=received or None, policy="standard")
    assert "Bidding against passing" in [section.title for section in report.sections(question)]
    found = json.loads(json.dumps(report.figures(question)))["by_value"]
    assert found["limit"] in ladder(rules)
    if given := found.get("bury") or found.get("pass_back"):
        assert hand.plus(received).holds(given["cards"].split()) and given["gain"] >= 0
