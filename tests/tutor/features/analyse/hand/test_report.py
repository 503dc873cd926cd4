import json
import random

import pytest

from engine import Cards, deal, make_rules, parse
from engine.analysis.limit import limit
from engine.play.choices import cards_to_give
from engine.rules.bidding import ladder
from engine.rules.ways import WAYS
from tutor.features.analyse.examples import EXAMPLES
from tutor.features.analyse.files.columns import Entry
from tutor.features.analyse.files.results import result_of
from tutor.features.analyse.hand import bidding, passing, report
from tutor.features.analyse.hand.judged_pass import from_bidder
from tutor.report.limit import chance_chart
from tutor.report.markup import report_html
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
    for turn in range(rules.has_auction, 2):
        cards = dice.sample(rules.pack, len(rules.pack))
        hand, received = (
            Cards(cards[: rules.hand_size]),
            Cards(cards[::-1][: cards_to_give(rules) * (turn % 2)]),
        )
        question = report.Question(
            hand, rules, None, received or None, cards[-1] if turn % 2 else None, policy="veteran"
        )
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
    assert report.verdict(question).headline == "Pass"


def test_double_deck_needs_a_marriage():
    question = report.Question(parse("AATTK.AATTK.ATTKK.TTKKJ", "double-deck"), make_rules("double-deck"))
    assert report.verdict(question) == ("Pass", "Trump needs a marriage, and you have none.")
    assert "How high to bid" not in [section.title for section in report.sections(question)]


def test_a_meld_bid_shows_only_the_meld_that_needs_no_trump():
    assert bidding.meld_bid(parse("AATTKKQJ.AKQJ.AAJJ.ATQJ", "double-deck"), make_rules("double-deck")) == (
        52,
        20,
    )


@pytest.mark.parametrize("way", ["partnership", "three-handed", "double-deck", "kitty", "firehouse"])
def test_the_verdict_gives_the_limit_the_count_the_chance_and_why_they_differ(way):
    rules = WAYS[way].rules
    for number in range(5):
        hand = deal(rules, number).hands["S"]
        found, (headline, reason) = limit(hand, rules), report.verdict(report.Question(hand, rules))
        assert (f"Bid up to {found.limit} " if found.limit else "pass") in headline.replace("Pass", "pass")
        assert "Standard" not in reason
        if found.prices:
            assert f"making {found.count.total}." in reason
            why = reason.partition(" of deals.")[2]
            assert why or found.limit == found.count.limit
            bars = chance_chart(found).bars
            assert [bar.label for bar in bars if bar.lit] == [str(found.limit)] * bool(found.limit)
            assert all(bar.share == found.chance_at(int(bar.label)) for bar in bars)


def test_every_report_gives_the_one_limit_and_folds_the_other_bids():
    hand, rules = parse("AKQ.T9.J9.ATKJJ"), make_rules()
    question, most = report.Question(hand, rules), limit(hand, rules).limit
    headline, page = f"Bid up to {most} and name clubs", report_html(report.report(question))
    assert headline in page and headline in report.chat_text(question)
    assert "Bold" not in page.partition("<details>")[0] and "Bold" in page and "price of pushing" in page
    assert report.figures(question)["by_value"]["limit"] == most
    assert result_of(Entry(1, cards=str(hand)), rules, "mixed")["advice"] == headline


def test_a_quick_row_gives_the_count_and_advises_no_bid():
    hand, rules = parse("AKQ.T9.J9.ATKJJ"), make_rules()
    row, total = result_of(Entry(1, cards=str(hand)), rules), limit(hand, rules).count.total
    assert (row["advice"], row["count"], row["trump"]) == (f"Counts {total} in clubs", total, "C")


@pytest.mark.parametrize("game", ["partnership", "three-handed", "double-deck"])
def test_every_bidding_game_gets_advice_by_value(game):
    rules = make_rules(game)
    hand = parse(EXAMPLES[game], rules)
    received = Cards(rules.pack.without(hand)[: cards_to_give(rules)])
    question = report.Question(hand, rules, received=received or None, policy="standard")
    assert "How high to bid" in [section.title for section in report.sections(question)]
    found = json.loads(json.dumps(report.figures(question)))["by_value"]
    assert found["limit"] in ladder(rules)
    if given := found.get("bury") or found.get("pass_back"):
        assert hand.plus(received).holds(given["cards"].split()) and given["gain"] >= 0


def test_the_pass_back_shown_is_the_coachs_and_keeps_the_top_trumps():
    hand, received, rules = parse("ATKQ9.KQ.AJ.A99"), parse("AS TS JS AH"), make_rules()
    shown = passing.bidder_section(hand, received, "S", rules, "veteran").blocks[1]
    assert shown.lit == Cards(from_bidder(hand, received, "S", rules, "veteran").move)
    assert not shown.lit.of_suit("S")
