import itertools
import random
from collections import Counter

import pytest

import engine
from engine import Cards, PinochleError
from engine.kernel.layout import PASSED, RETURNED
from engine.rules.encoding import CARD_OF, from_hand
from engine.simulation.sampler import Sampler, effective_size
from engine.strategies.policy import players_for
from tests.support.endings import endings, errors_in_stderrs, exact_odds, fits
from tests.support.games import GAMES, any_action, course, generated_rules
from tests.support.simulator import assumed_action, assumed_auction, sampled_hands


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(5))
def test_no_sampled_deal_contradicts_the_view(game, seed):
    states = course(engine.deal(generated_rules(game, seed), seed), any_action, seed)[:-1]
    for state in random.Random(seed).sample(states, min(len(states), 10)):
        view, rules = state.view(state.to_act), state.rules
        for table in Sampler(view, players_for(rules, view.seat, "expert")).draw(6, seed).tables:
            hands = dict(zip(rules.seats, map(from_hand, table["hands"]), strict=False))
            assert hands[view.seat] == view.hand
            for seat, hand in hands.items():
                assert len(hand) == len(state.hands[seat])
                assert fits(state, view, seat, hand)
            rest = [CARD_OF[card] for card in table["stock"][: view.stock_left]] + [view.turned] * bool(
                view.stock_left
            )
            if rules.widow_size:
                rest += from_hand(table["piles"][RETURNED if view.bidder else PASSED])
                if view.bidder:
                    assert hands[view.bidder].plus([*view.played_by(view.bidder), *rest]).holds(view.widow)
            assert Cards([*itertools.chain(*hands.values()), *view.play, *rest]) == rules.pack


@pytest.mark.parametrize("game", ["partnership", "double-deck"])
def test_small_endings_are_sampled_with_their_exact_odds(game):
    with_a_choice = 0
    for number in range(10):
        rules = engine.make_rules(
            game, pass_cards=0, min_meld=0, must_beat="trump-leads", min_bid=10, throw_in=False
        )
        states = course(
            engine.deal(rules, number),
            lambda state, dice: engine.decide(state.view(state.to_act), "random").action,
        )
        for state in states[-9:-8] if states[-1].tricks else ():
            view = state.view(state.to_act)
            others, exact = exact_odds(state, view)
            drawn = Counter(
                tuple(hands[seat] for seat in others) for hands in sampled_hands(view, 1500, plain=True)
            )
            assert set(drawn) <= set(exact)
            for hands, share in exact.items():
                assert abs(drawn[hands] / 1500 - share) <= 4.5 * (share * (1 - share) / 1500) ** 0.5 + 1e-9
            with_a_choice += len(exact) > 3
    assert with_a_choice >= 3


def test_one_ace_shown_may_be_one_of_two():
    record = {
        "contract": {"seat": "S", "bid": 250},
        "trump": "S",
        "holding": {"S": "AS TS TS KS QS JS JS 9S 9S TH TD TC"},
        "shown": {"W": "AS AH AD AC"},
    }
    held = Counter(
        hands["W"].count("AD") for hands in sampled_hands(engine.from_record(record).view("S"), 200)
    )
    assert set(held) == {1, 2}


def test_a_defender_expects_the_bidder_to_be_long_in_trumps():
    gaps = Counter()
    for number in range(60):
        state = assumed_auction("partnership", number, "expert")
        while state.to_act and state.before_first_lead:
            state = state.apply(assumed_action(state, "expert"))
        for plain in (False, True) if state.to_act else ():
            for hands in sampled_hands(state.view(state.to_act), 10, plain=plain):
                sampled, true = (
                    len(each[state.bidder].of_suit(state.trump)) for each in (hands, state.hands)
                )
                gaps[plain] += (sampled - true) / 600
    assert abs(gaps[False]) < 0.35
    assert gaps[True] < -0.8


def test_a_wild_bid_does_not_empty_the_sample():
    view = engine.deal("partnership", 4).apply(4000).view("S")
    assert view.to_act == "S"
    tables, weights = Sampler(view, players_for(view.rules, "S", "expert")).draw(100, 0)
    assert len({table["hands"].tobytes() for table in tables}) == 100
    assert effective_size(weights) > 20


def test_facts_that_no_deal_fits_are_refused_rather_than_searched_for_ever():
    record = {"contract": {"seat": "S", "bid": 250}, "trump": "H", "holding": {"S": "ATJ.ATJ.ATJ.ATJ"}}
    view = engine.from_record(record | {"shown": {"N": "", "E": "", "W": ""}}).view("S")
    # Both nines of trump are out, and whoever held one would have shown it.
    with pytest.raises(PinochleError, match="No deal fits"):
        sampled_hands(view, 10)


def test_widow_cards_that_the_bidder_no_longer_holds_were_buried():
    record = {
        "rules": "three-handed",
        "widow": "JH QD 9D",
        "trump": "S",
        "contract": {"seat": "S", "bid": 250},
        "holding": {"S": "AS KS JS 9S AH TD TD KD QD TC TC KC KC JC JC"},
    }
    for hands in sampled_hands(engine.from_record(record).view("S"), 100):
        assert hands["E"].plus(hands["W"]).count("JH") <= 1


def test_a_hand_that_is_being_played_was_not_out_of_reach():
    record = {
        "rules": "three-handed",
        "hands": {"E": "AS TS QS JS 9S JH JH AD AD TD TD KD KC QC JC"},
        "trump": "D",
        "play": "AC",
        "contract": {"seat": "W", "bid": 320},
    }
    for hands in sampled_hands(engine.from_record(record).view("E"), 100):
        assert engine.meld(hands["W"].plus(["AC"]), "D").total >= 70


def test_weighted_values_agree_with_every_deal_of_an_ending_counted():
    cases = itertools.islice(endings("partnership", "standard", 0), 3)
    errors = [error for state in cases for error in errors_in_stderrs(state, "standard", runs=10, deals=256)]
    assert sum(abs(error) < 1.96 for error in errors) >= 26
