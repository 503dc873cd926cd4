import random

import pytest

import engine
from engine import Cards, Phase
from engine.kernel.veteran.play import veteran_card
from engine.kernel.veteran.stock import veteran_stock_card
from engine.rules.count import count_hand
from engine.rules.encoding import from_hand, kernel_rules, to_hand
from engine.strategies import veteran
from engine.strategies.decision import Decision
from tests.support.games import GAMES, course, dealt_around, generated_rules

RULES = engine.make_rules()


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


def test_it_gives_way_to_a_partner_who_bids_on():
    hands = {"S": "ATKQJ9.A9.A9.K9"}
    assert decision(dealer="W", hands=hands, auction=[250, "pass"]).action == 260
    again = decision(dealer="W", hands=hands, auction=[250, "pass", 260, "pass", 270])
    assert (again.action, again.rule) == ("pass", "leave-it-to-partner")


def test_it_leaves_an_opponent_stuck_unless_its_hand_is_good():
    record = {"rules": {"pass_cards": 0}, "hands": {"S": "ATKQJ.J9.T9.T99"}, "auction": []}
    assert decision(dealer="E", **record).rule == "leave-the-dealer-stuck"
    assert decision(**record | {"dealer": "N", "auction": ["pass"]}).action == 250


def test_it_stretches_when_the_opponents_bid_would_win_the_game():
    hand = "ATKQ9.A9.J9.KJ9"
    record = {"dealer": "N", "hands": {"S": hand}, "auction": [count_hand(engine.parse(hand), RULES).limit]}
    assert decision(**record).action == "pass"
    assert decision(**record, scores={"NS": 1200, "EW": 1300}).rule == "bid-to-the-score"


def test_it_saves_the_dealer_only_under_the_save_bid():
    record = {"dealer": "N", "hands": {"S": "KJ9.QJ9.T99.QJ9"}, "auction": ["pass"]}
    assert decision(**record).action == "pass"
    assert decision(**record, rules={"save_bid": True}).rule == "save-the-dealer"


def test_it_throws_in_a_hopeless_contract_and_plays_a_fair_one():
    hands = dealt_around({"pass_cards": 0}, 1, S="AKQJ9.A9.J9.KJ9")
    record = {"rules": {"pass_cards": 0}, "dealer": "E", "hands": hands, "trump": "S"}
    meld = engine.from_record(record | {"auction": [250, *["pass"] * 3]}).tally("NS").meld
    record["rules"]["min_bid"] = 100
    assert decision(**record, auction=[meld + 240, *["pass"] * 3]).action == "throw in"
    assert decision(**record, auction=[meld + 100, *["pass"] * 3]).action != "throw in"


def test_once_the_moon_is_shot_it_plays_for_tricks_and_not_for_points():
    rules = {"pass_cards": 0, "moon": 3000}
    record = {
        "rules": rules,
        "contract": {"seat": "E", "bid": 250},
        "trump": "S",
        "shown": {"E": "", "N": "", "W": ""},
    }
    record |= {"holding": {"S": "J.AJ.ATJ9.TKJ99"}, "play": "9H"}
    assert decision(**record, moon=True) == Decision("AH", "play-for-the-moon")
    assert decision(**record).rule != "play-for-the-moon"


@pytest.mark.parametrize(("hand", "shoots"), [("AATTKKQQJ.AA.A.", True), ("AATTKKQQJ.AT.A.", False)])
def test_it_shoots_the_moon_only_with_every_trick_sure(hand, shoots):
    rules = {"pass_cards": 0, "moon": 3000}
    record = {"rules": rules, "dealer": "E", "hands": dealt_around(rules, 1, S=hand), "trump": "S"}
    assert (decision(**record, auction=[250, *["pass"] * 3]).action == "moon") == shoots


def test_a_leadback_is_signalled_and_answered():
    hands = {"S": "KQJ.AK9.QJ9.TKK", "W": "AT9.TQ9.AT9.AQJ", "N": "KQJ.AKJ.KQJ.QJ9", "E": "AT9.TQJ.ATK.AT9"}
    record = {"dealer": "E", "hands": hands, "auction": [100, *["pass"] * 3], "trump": "C"}
    for leadback, card in ((True, "JH"), (False, "KH")):
        rules = {"pass_cards": 0, "min_bid": 100, "leadback": leadback}
        assert decision(**record, rules=rules, play="AH 9H").action == card
    answer = decision(**record, rules=rules | {"leadback": True}, play="AH 9H JH JH")
    assert (answer.action, answer.rule) == ("9H", "leadback")


def test_in_double_deck_side_aces_usually_come_before_trump_aces():
    leads = []
    for number in range(40):
        state = engine.deal("double-deck", number)
        while state.to_act and state.phase is not Phase.PLAY:
            state = state.apply(veteran_action(state))
        if state.to_act and len({card for card in state.hands[state.to_act] if card[0] == "A"}) == 4:
            leads.append(veteran_action(state) != f"A{state.trump}")
    assert len(leads) > 5 and sum(leads) > 0.7 * len(leads)
