import random

import pytest

import engine
from engine import Cards, Phase
from engine.kernel.veteran.play import veteran_card
from engine.kernel.veteran.stock import veteran_stock_card
from engine.rules.encoding import from_hand, kernel_rules, to_hand
from engine.strategies import veteran
from tests.support.games import GAMES, course, generated_rules


def veteran_action(state, dice=None):
    return engine.decide(state.view(state.to_act), "veteran").action


def decision(**record):
    state = engine.from_record(record)
    return engine.decide(state.view(state.to_act), "veteran")


@pytest.mark.parametrize("game", GAMES)
def test_it_plays_legal_hands_under_house_rules_whatever_the_seed(game):
    for seed in range(6):
        states = course(engine.deal(generated_rules(game, seed), seed + 1), veteran_action)
        assert states[-1].result
        for view in (state.view(state.to_act) for state in states[:-1:5]):
            assert engine.decide(view, "veteran", 1) == engine.decide(view, "veteran", 2)


@pytest.mark.parametrize("game", GAMES)
def test_its_card_is_the_same_when_hidden_cards_lie_on_the_table(game):
    dice, rules = random.Random(1), engine.make_rules(game)
    states = [state for number in (1, 2, 3) for state in course(engine.deal(rules, number), veteran_action)]
    plays = [state for state in states if state.phase is Phase.PLAY]
    assert len(plays) > 40
    for state in plays:
        choose = veteran_stock_card if state.stock_left else veteran_card
        alone = choose(veteran.watched_table(state.view(state.to_act)), kernel_rules(rules), 0)
        table = veteran.watched_table(state)
        assert choose(table, kernel_rules(rules), 0) == alone
        others = [place for place, seat in enumerate(rules.seats) if seat != state.to_act]
        for place in others:
            table["hands"][place] = to_hand(dice.sample(rules.pack, len(from_hand(table["hands"][place]))))
        assert choose(table, kernel_rules(rules), 0) == alone


def test_it_sends_the_trump_marriage():
    hands = {"S": "AJ9.KQ9.T9.ATJ9"}
    chosen = decision(dealer="W", hands=hands, auction=[300, "pass", "pass", "pass"], trump="H")
    assert {"KH", "QH"} <= set(Cards(chosen.action)) and chosen.rule.startswith("send-trump")


def test_it_takes_the_bid_from_partner_with_a_double_run():
    chosen = decision(dealer="S", hands={"S": "AATTKKQQJJ.A.9."}, auction=["pass", 250, "pass"])
    assert (chosen.action, chosen.rule) == (260, "take-over-with-much-more")


def test_it_does_not_pass_partners_meld_bid_with_a_strong_suit():
    hands = {"S": "AATTKKQQJJ.AKJ.TQJ.ATKJ"}
    assert decision(rules="double-deck", dealer="S", hands=hands, auction=["pass", 53, "pass"]).action == 54


def test_it_does_not_fight_partner_for_the_bid():
    chosen = decision(dealer="S", hands={"S": "ATKQ9.A9.J9.KJ9"}, auction=["pass", 350, "pass"])
    assert (chosen.action, chosen.rule) == ("pass", "leave-it-to-partner")


def test_it_keeps_aces_when_passing_back():
    record = {"auction": [300, "pass", "pass", "pass"], "trump": "C", "passed": "AS AH AD QC"}
    chosen = decision(dealer="E", hands={"S": "AKQ.T9.J9.ATKJJ"}, **record)
    assert not [card for card in Cards(chosen.action) if card[0] == "A" or card[1] == "C"]


def test_it_opens_51_with_aces_around_under_the_aces_bid():
    rules = {"base": "double-deck", "aces_bid": True}
    chosen = decision(rules=rules, dealer="E", hands={"S": "ATTKJ.AKKQJ.ATTQQ.ATKKJ"})
    assert (chosen.action, chosen.rule) == (51, "show-aces")
