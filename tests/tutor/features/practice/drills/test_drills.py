import pytest

import engine
from engine import Cards, Phase, make_rules
from engine.rules.games import PRESETS
from engine.rules.scoring import Tally, score_played
from tests.support.house_rules import CROWDED
from tutor.features.practice.deals import SeldomPlayedError
from tutor.features.practice.drills import meld, scoring, tricks
from tutor.features.practice.drills.catalogue import drills_for, make_question
from tutor.table.questions.on_table import (
    TableQuestion,
)
from tutor.table.questions.series import Topic

RULES = make_rules()


def said(verdict):
    assert not verdict.is_right
    return " ".join(verdict.reasons)


@pytest.mark.parametrize(
    "rules", [*PRESETS.values(), CROWDED[0]], ids=lambda rules: f"{rules.base}-{rules.scale}"
)
def test_every_drill_has_an_answer_and_a_reason_for_each_wrong_one(rules):
    for drill in drills_for(rules):
        for number in range(12 if drill in ("meld", "legal", "trick") else 1):
            question = make_question(Topic(drill, rules), number)
            if drill == "counting":
                continue  # it has its own tests
            if isinstance(question, TableQuestion):
                assert len(question.view.legal_actions()) > 2
                assert (question.view.phase is Phase.PLAY) == (drill == "lead")
                continue
            assert question.judge(question.answer).is_right
            verdicts = [question.judge(option) for option in question.options or [question.answer + 1]]
            assert all(verdict.reasons for verdict in verdicts)
            assert question.several or sum(each.is_right for each in verdicts) == bool(question.options)


def test_there_is_no_passing_drill_where_no_cards_are_given():
    assert [len(drills_for(rules)) for rules in PRESETS.values()] == [7, 6, 7, 6]


def test_rules_under_which_no_hand_is_played_are_reported(monkeypatch):
    monkeypatch.setattr(scoring, "DEALS_TRIED", 0)
    with pytest.raises(SeldomPlayedError, match="minimum bid"):
        make_question(Topic("score", RULES), 0)


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (210, "king and queen of the run again"),
        (150, "missed the marriage in hearts"),
        (180, "Only a nine of trump"),
        (270, "the A♣ is missing"),
        (171, "1 too many"),
    ],
)
def test_a_wrong_count_of_meld_is_traced_to_its_slip(answer, reason):
    question = meld.all_at_once(engine.parse("ATKQJ.AKQ.AT9.T"), "S", RULES)
    assert question.answer == 170
    assert reason in said(question.judge(answer))


def test_two_handed_asks_for_one_meld():
    question = meld.one_at_a_time(engine.parse("KQ9.KQ9.AJ9.TT9"), "C", make_rules("two-handed"))
    assert question.answer == 40
    assert "only one" in said(question.judge(80))


def test_each_wrong_card_gets_its_own_rule():
    question = tricks.which_are_legal(Cards("AH TH 9H AS"), ["KH"], "S", RULES)
    reasons = said(question.judge("AH 9H"))
    assert "the 9♥ may not be played" in reasons and "left out the 10♥" in reasons
    lax = tricks.which_are_legal(Cards("AH TH 9H AS"), ["KH"], "S", make_rules(must_beat="never"))
    assert "need not beat the K♥" in said(lax.judge("AH TH"))


@pytest.mark.parametrize(
    ("trick", "seat", "reason"),
    [
        ("KH TH 9H JH", "N", "K♥ ranks below the 10♥"),
        ("AH AH 9H JH", "E", "the first wins"),
        ("AH 9S 9H JH", "N", "any trump beats any card"),
        ("9H AD JH QH", "E", "not in the suit led, hearts, and is not a trump"),
    ],
)
def test_a_wrong_winner_is_told_why_that_card_loses(trick, seat, reason):
    assert reason in said(tricks.who_wins(trick.split(), 0, "S", RULES).judge(seat))


@pytest.mark.parametrize(
    ("bid", "answer", "reason"),
    [
        (250, 250, "scored only the bid"),
        (250, 260, "forgot the 10 for the last trick"),
        (300, 270, "none of it counts"),
        (300, -30, "only the shortfall"),
        (300, 0, "also loses its bid"),
    ],
)
def test_a_wrong_score_is_traced_to_its_slip(bid, answer, reason):
    result = score_played({"NS": Tally(200, 70, 2), "EW": Tally(40, 180, 10)}, RULES, "NS", bid)
    question = scoring.score_of(result, "NS", Cards("AS AH TS TH KS KH 9S 9H"), True, RULES)
    assert reason in said(question.judge(answer))
