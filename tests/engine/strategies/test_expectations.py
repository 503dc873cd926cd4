"""What experienced players expect of advice, put to the analysis and to Expert."""

import pytest

import engine
from engine import Cards
from engine.analysis.grades import grade
from engine.analysis.values import analyze


def view_of(record):
    state = engine.from_record(record)
    return state.view(state.to_act)


def advice(record):
    """The analysis's best option, and Expert's choice."""
    view = view_of(record)
    return analyze(view, samples=1000).best.action, engine.decide(view, "expert").action


def passing(hand, trump):
    return {"hands": {"S": hand}, "contract": {"seat": "N", "bid": 300}, "trump": trump}


def test_three_hearts_are_sent_but_the_fourth_is_worth_less_than_jacks_around():
    record = passing("J9.ATJJ.J9.KJ99", "H")
    for sent in advice(record):
        assert Cards(sent).of_suit("H") == Cards("AH TH JH")
    all_four = grade(view_of(record), "AH TH JH JH")
    assert all_four.loss_is_clear
    assert all_four.best.evidence.our_meld > all_four.chosen.evidence.our_meld + 20


def test_a_double_pinochle_is_kept_whole():
    for sent in advice(passing("QQ9.TJ.JJ9.ATT9", "H")):
        assert not {"QS", "JD"} & set(Cards(sent))


@pytest.mark.parametrize(
    ("hand", "trump", "half"), [("Q9.KJ9.AT9.KJ99", "D", "QS"), ("AT9.KJ9.J9.KJ99", "S", "JD")]
)
def test_half_a_pinochle_goes_to_a_bidder_in_spades_or_diamonds(hand, trump, half):
    for sent in advice(passing(hand, trump)):
        assert half in Cards(sent)


@pytest.mark.parametrize(
    "record",
    [
        {"hands": {"S": "QQ9.ATKQJ.JJ.99"}, "passed": "AH TH AC AS"},
        {"rules": "three-handed", "hands": {"S": "QQ9.ATKQJ9.JJ.AT99"}, "widow": "AH AS KC"},
    ],
)
def test_a_large_meld_is_never_broken_by_passing_back_or_burying(record):
    record |= {"contract": {"seat": "S", "bid": 400}, "trump": "H"}
    hand = view_of(record).hand
    for given in advice(record):
        # Partner can score a meld that is passed back whole.
        passed_whole = engine.meld(given, "H").total if "passed" in record else 0
        assert engine.meld(hand.without(Cards(given)), "H").total + passed_whole >= 450


def test_overcalling_partner_with_a_run_and_aces_is_no_error():
    view = view_of({"hands": {"S": "ATKQJ9.A9.AJ.A9"}, "dealer": "W", "auction": [250, "pass"]})
    assert not grade(view, 260).mark.is_error
    assert engine.decide(view, "expert").action == 260


def test_a_two_card_suit_is_not_named_because_the_meld_is_the_same():
    assert advice({"hands": {"S": "AJ.ATTJJ.AJ.ATJ"}, "contract": {"seat": "S", "bid": 280}}) == ("H", "H")


DEFENDING = {
    "contract": {"seat": "E", "bid": 300},
    "trump": "S",
    "shown": {"E": "AS TS KS QS JS 9S", "N": "", "W": "9S"},
}


def test_a_defender_does_not_draw_trump_for_the_bidder():
    record = DEFENDING | {"holding": {"S": "AJ.ATJ9.TK9.TQ9"}, "play": "JH AH 9H QH"}
    for card in advice(record):
        assert card[1] != "S"


def test_a_bare_side_ace_is_cashed_before_it_falls():
    record = DEFENDING | {"holding": {"S": "KJ.ATJ9.A.TTQJ9"}, "play": "JH AH 9H QH"}
    assert advice(record) == ("AD", "AD")


def test_partners_trick_gets_the_king_before_the_ten_or_the_ace():
    record = DEFENDING | {"holding": {"S": "KJ.J9.ATK.TTQJ9"}, "play": "KH 9H JH AH AD 9D"}
    view = view_of(record)
    assert engine.decide(view, "expert").action == "KD"
    assert grade(view, "KD").loss < 3
