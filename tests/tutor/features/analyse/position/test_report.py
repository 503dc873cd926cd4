import json
import re
from dataclasses import replace

import pytest

import engine
from tests.support.games import GAMES, any_action, course
from tutor.features.analyse.position import options, report, what_if
from tutor.features.analyse.position.contract import contract_sections, contract_verdict
from tutor.features.analyse.position.judged import judged_at
from tutor.features.analyse.position.recorded import RecordedPosition
from tutor.features.analyse.position.what_if import WhatIf

HAND = "ATKQ9.AKQ.AJ.T9"
QUICK = {"policy": "standard", "samples": 100}


def bid(points, seat="S", **keys):
    return RecordedPosition.of(
        {"hands": {"S": HAND}, "contract": {"seat": seat, "bid": points}} | keys, policy="standard"
    )


@pytest.mark.parametrize(
    ("position", "headline"),
    [
        (lambda: bid(260), "260 was a sound bid"),
        (lambda: bid(260, trump="C"), "260 was a sound bid, but in spades"),
        (lambda: bid(600, trump="S"), "600 was (too high|a gamble)"),
        (lambda: bid(300, "W", trump="C"), r"West’s 300 in clubs is made in .*"),
        (lambda: bid(300, trump="S", hands={}, holding={"S": HAND}), "From the first lead, 300 in spades .*"),
        (
            lambda: RecordedPosition.of({"hands": {"S": HAND}, "dealer": "S", "auction": ["pass"] * 3}),
            "You were stuck with 250",
        ),
    ],
)
def test_a_bid_is_judged_whoevers_turn_it_is(position, headline):
    assert re.fullmatch(headline, contract_verdict(position()).headline)


@pytest.mark.parametrize("game", GAMES)
def test_every_stage_of_a_hand_gets_a_report_that_loads_nothing(game):
    states = course(engine.deal(game, 2), any_action, 2)
    for state in [*{state.phase: state for state in states}.values()]:
        position = RecordedPosition.of(engine.to_record(state.view("S")), "S", **QUICK)
        page = report.html_report(position, position.usual_step)
        assert page.count('class="card ') >= state.rules.hand_size
        assert not re.search(r"<script|https?:|src=|url\(|nan", page)
        assert json.loads(json.dumps(report.figures(position, position.usual_step)))["policy"] == "standard"
        assert engine.parse(report.chat_text(position, 0).splitlines()[0], game) == state.dealt["S"]


@pytest.mark.parametrize("keys", [{}, {"trump": "S"}, {"trump": "S", "hands": {}, "holding": {"S": HAND}}])
def test_one_contract_has_one_chance_in_the_verdict_the_tables_the_options_and_the_what_ifs(keys):
    position = bid(380, **keys)
    chance = re.search(r"in (\d+%) of deals", " ".join(contract_verdict(position)))[1]
    trumps, bids = (section.blocks[0] for section in contract_sections(position))
    step = position.decisions_in(engine.Phase.TRUMP, engine.Phase.PLAY)[0]
    listed = options.options_section(position, step).blocks[0].choices
    assert f"380 made {chance}" in next(each.figures for each in listed if "made" in each.figures)
    assert [row[1] for row in trumps.rows if "(named)" in row[0] or "pades" in row[0]] == [chance]
    assert [bar.text for bar in bids.bars if bar.label == "380"] == [chance]
    assert [bar.share for bar in bids.bars] == sorted((bar.share for bar in bids.bars), reverse=True)
    assert what_if.answer(position, WhatIf(out="9C", to="JS")).blocks[0].rows[0][1] == chance


def test_more_deals_sharpen_the_figures_and_leave_the_coachs_move():
    position = bid(340, trump="H")
    few, many = (judged_at(replace(position, samples=deals), 0) for deals in (1000, 4000))
    assert few.move == many.move == "S"
    assert many.option("H").stderr < few.option("H").stderr


def test_a_recorded_bid_is_judged_by_the_grade_of_that_call():
    record = {"dealer": "S", "hands": {"S": "TQ9.AKJJ9.TJ.KJ"}, "auction": ["pass", "pass", 370, 480, "pass"]}
    position = RecordedPosition.of(record, "S")
    verdicts = contract_verdict(position), options.step_verdict(position, 3)
    assert [each.headline for each in verdicts] == ["480 was too high", "Better to pass"]
    assert len({re.search(r"costs about \d+", each.reason)[0] for each in verdicts}) == 1


def test_the_other_hands_change_no_advice():
    end = course(engine.deal("partnership", 7))[-1]
    whole, own = (
        RecordedPosition.of(engine.to_record(told), end.bidder, **QUICK)
        for told in (end, end.view(end.bidder))
    )
    assert report.figures(whole, whole.usual_step) == report.figures(own, own.usual_step)


@pytest.mark.parametrize("game", GAMES)
def test_every_change_is_set_beside_the_same_first_column(game):
    position = RecordedPosition.of(engine.to_record(course(engine.deal(game, 7))[-1]), **QUICK)
    asked = (what_if.fitted(position, WhatIf(change=change)) for change in ("card", "trump"))
    tables = [what_if.answer(position, each).blocks[0] for each in asked]
    assert len({tuple(row[1] for row in table.rows) for table in tables}) == 1


def test_the_card_that_fills_the_run_is_among_the_most_helpful():
    position = bid(340, trump="S")
    assert "J♠" in [
        bar.label for bar in what_if.answer(position, WhatIf(change="best-card", out="9C")).blocks[0].bars[:4]
    ]
    assert what_if.answer(position, WhatIf(out="9C", to="JS")).title.endswith("better for you")


def test_the_same_pass_makes_no_difference_and_a_ruinous_one_does():
    position = bid(300, trump="S", passed="JS AC 9D 9H", returned="9D 9H TC 9C")
    assert (
        what_if.answer(position, WhatIf(change="pass", to="9D 9H TC 9C")).title == "No measurable difference"
    )
    assert what_if.answer(position, WhatIf(change="pass", to="AS TS KS QS")).title.endswith("worse for you")


@pytest.mark.parametrize(
    ("asked", "question"),
    [
        (WhatIf(out="9C", to="JS"), "What if you held the J♠ in place of the 9♣?"),
        (WhatIf(change="trump", to="H"), "What if hearts were trump?"),
        (WhatIf(change="pass", to="as ks qs 10s"), "What if you passed A♠ 10♠ K♠ Q♠?"),
        (
            WhatIf(change="rule", to="first_lead=trump"),
            "What if you played where the first lead must be a trump?",
        ),
        (WhatIf(change="best-card", out="9C"), "Which card would help most, in place of the 9♣?"),
    ],
)
def test_each_what_if_is_in_the_chat_text_and_the_report(asked, question):
    keys = {"trump": "S", "passed": "JS AC 9D 9H", "returned": "9D 9H TC 9C"}
    position = replace(bid(300, **keys), **QUICK)
    assert what_if.has_answer(position, asked)
    result = what_if.answer(position, asked).title
    for text in (report.chat_text(position, 0, asked), report.html_report(position, 0, asked)):
        plain = re.sub("<[^>]*>", "", text)
        assert question in plain and result in plain


@pytest.mark.parametrize(
    "asked", [WhatIf(out="JC", to="JS"), WhatIf(change="pass", to="AS"), WhatIf(change="rule")]
)
def test_a_what_if_that_does_not_fit_has_no_answer_to_send(asked):
    assert not what_if.has_answer(bid(300, trump="S", passed="JS AC 9D 9H"), asked)
