import re

import pytest

import engine
from engine.basics.cards import label
from engine.rules.tricks import beats
from tests.support.games import GAMES, generated_rules
from tutor import coach
from tutor.coach.conventions import conventions_in_use
from tutor.coach.words import without_move
from tutor.table.conventions import convention_card


def view_of(**record):
    state = engine.from_record(record)
    return state.view(state.to_act)


@pytest.mark.parametrize("game", GAMES)
def test_every_decision_has_a_reason_that_names_its_cards_and_is_true_of_the_deal(game):
    for seed in range(5):
        state = engine.deal(generated_rules(game, seed), seed + 20)
        while seat := state.to_act:
            advice = coach.hint(state.view(seat), "veteran")
            assert advice.idea and re.fullmatch(r"[A-Z][^{}]*\.", advice.reason)
            if state.phase in ("play", "pass", "return", "bury"):
                assert all(label(card) in advice.reason for card in advice.cards)
            theirs = [
                card
                for other, hand in state.hands.items()
                if other not in state.rules.side_of(seat)
                for card in hand
            ]
            if re.search("no opponent can beat it", advice.reason):
                assert not any(beats(card, advice.action, state.trump) for card in theirs)
            state = state.apply(advice.action)


def test_the_pass_says_why_the_marriage_goes():
    view = view_of(
        dealer="W", hands={"S": "AJ9.KQ9.T9.ATJ9"}, auction=[300, "pass", "pass", "pass"], trump="H"
    )
    reason = coach.hint(view, "veteran").reason
    assert "Send the K♥ and Q♥: partner named hearts and may need them for a run" in reason


def test_a_bid_shows_the_count_and_names_a_double_run():
    view = view_of(dealer="S", hands={"S": "AATTKKQQJJ.A.9."}, auction=["pass", 250, "pass"])
    reason = coach.hint(view, "veteran").reason
    assert "double run" in reason and re.search(
        r"Meld 1500, your tricks \d+, partner's help \d+, making \d+", reason
    )


def test_a_defender_makes_the_bidder_trump_with_a_small_card_and_says_why():
    hands = {"S": "ATKQJ9..KQJ.QJ9", "W": "9.ATK9.AT9.ATK9", "N": "KQ.AQQJ.AT9.TKQ", "E": "ATJ.TKJ9.KQJ.AJ"}
    record = {"rules": {"pass_cards": 0}, "dealer": "E", "hands": hands, "trump": "S"}
    play = "JD AD 9D JD AC QC JC 9C AH JH 9H 9S QD TD AD QD"
    view = view_of(
        **record, auction=[250, "pass", "pass", "pass"], play=play + " TD KD KD 9D QH KH JS TH JC KC TC AC"
    )
    advice = coach.hint(view, "veteran")
    assert (
        advice.action == "JH"
        and "the bidder has no hearts" in advice.reason
        and "not a counter" in advice.reason
    )


def test_the_card_of_conventions_says_what_each_call_has_shown():
    rules = {"base": "double-deck", "aces_bid": True}
    view = view_of(rules=rules, dealer="W", hands={"S": "ATTKJ.AKKQJ.ATTQQ.ATKKJ"}, auction=[51, 54])
    shown, *in_use = convention_card(view)
    assert shown.text == "North's 51 shows aces around. East's jump to 54 shows 30 meld."
    assert [fact.label for fact in in_use] == ["Meld bids", "Aces bid"]
    assert conventions_in_use(engine.make_rules()) == {}


@pytest.mark.parametrize("game", ["partnership", "double-deck"])
def test_a_leads_principle_and_its_reason_tell_one_story(game):
    rules = engine.make_rules(game)
    for number in range(20):
        state = engine.deal(rules, number)
        while seat := state.to_act:
            view = state.view(seat)
            advice = coach.hint(view, "veteran")
            if "your long side suit" in advice.idea:
                assert len(view.hand.of_suit(advice.action[1])) > 2
            if "must spend a trump" in advice.reason:
                assert "must trump" in advice.idea
            if unseen := re.search(r"running short \((\d+)", advice.reason):
                assert int(unseen[1]) <= len(rules.pack) / 8
            if "no opponent has a higher card" in advice.reason:
                assert ("as good as your" in advice.reason) == (
                    advice.action != view.hand.of_suit(advice.action[1])[0]
                )
            state = state.apply(advice.action)


def test_a_bid_over_partner_is_not_named_again_under_its_own_headline():
    view = view_of(dealer="S", hands={"S": "AATTKKQQJJ.A.9."}, auction=["pass", 250, "pass"])
    advice = coach.hint(view, "veteran")
    assert re.match(r"You have \d+ to spare", without_move(advice.reason, view, advice.action))
