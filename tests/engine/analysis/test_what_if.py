import numpy as np
import pytest

import engine
from engine import Cards
from engine.analysis.changes import swap_card, unseen_cards
from engine.analysis.filling import filled_in
from engine.analysis.values import analyze
from engine.analysis.what_if import Variant, opening_view, what_if
from engine.kernel.layout import PASSED
from engine.rules.encoding import CARD_OF, from_hand
from engine.simulation.sampler import Sampler
from engine.strategies.policy import players_for
from tests.support.games import GAMES, any_action, course

HAND = "ATKQ9.AKQ.AJ.T9"
BID = {"hands": {"S": HAND}, "contract": {"seat": "S", "bid": 340}}


def test_a_contract_is_valued_as_the_choice_of_trump_is():
    state = engine.from_record(BID)
    (found,) = what_if(opening_view(state, "S"), [Variant(trump="S")], samples=2000)
    option = analyze(state.view("S")).option("S")
    assert found.make_chance == pytest.approx(option.make_chance, abs=0.06)
    assert found.meld == pytest.approx(option.evidence.our_meld, rel=0.1)


def test_on_the_same_deals_a_higher_bid_is_never_made_more_often_and_no_change_changes_nothing():
    view = opening_view(engine.from_record(BID), "S")
    variants = [Variant(bid=250), Variant(bid=400), Variant(bid=250, rules=view.rules)]
    low, high, again = what_if(view, variants, samples=200)
    assert (low.nets >= high.nets).all() and low.make_chance > high.make_chance
    assert again.against(low) == (0, 0)


def test_cards_known_to_be_partners_count():
    def chance(**keys):
        view = opening_view(engine.from_record(BID | keys), "S")
        return what_if(view, [Variant(trump="S")], samples=300)[0].make_chance

    assert chance(known={"N": "JS AC"}) > chance() > chance(known={"E": "JS JS AC AC"})


@pytest.mark.parametrize("game", GAMES)
def test_a_swap_moves_two_cards_and_no_others(game):
    view = opening_view(engine.deal(game, 5), "S")
    before = Sampler(view, players_for(view.rules, view.seat, "standard")).draw(30, 1).tables
    out, into, after = view.hand[0], unseen_cards(view)[-1], before.copy()
    swap_card(after, view, out, into, 1)

    def holders(world):
        stock = Cards(CARD_OF[card] for card in world["stock"][: view.stock_left])
        return [*map(from_hand, world["hands"]), from_hand(world["piles"][PASSED]), stock]

    for was, now in zip(map(holders, before), map(holders, after), strict=True):
        moved = {
            (one.without(two), two.without(one)) for one, two in zip(was, now, strict=True) if one != two
        }
        assert moved == {((out,), (into,)), ((into,), (out,))}


@pytest.mark.parametrize("game", ["partnership", "two-handed", "double-deck"])  # where no card stays buried
def test_playing_on_from_the_last_trick_gives_the_real_score(game):
    states = next(each for number in range(99) if (each := course(engine.deal(game, number)))[-1].play)
    side = states[-1].rules.side_of("S")
    scores = dict(states[-1].result.scores)
    ours = scores.pop(side)
    (found,) = what_if(states[-2].view("S"), [Variant()], samples=20, policy="standard")
    assert np.allclose(found.nets, ours - np.mean(list(scores.values())))


@pytest.mark.parametrize("game", GAMES)
def test_a_filled_in_hand_looks_the_same_and_can_be_played_out(game):
    for number in range(3):
        for state in course(engine.deal(game, number), any_action, number)[number:-1:5]:
            seat = state.to_act
            full = filled_in(engine.from_record(engine.to_record(state.view(seat))), seat, policy="standard")
            assert len(full.dealt) == len(state.rules.seats) and all(full.stock)
            assert (full.hands[seat], full.play, full.shown) == (state.hands[seat], state.play, state.shown)
        assert course(engine.from_record(engine.to_record(full)))[-1].result


@pytest.mark.parametrize(("game", "hand"), [("partnership", HAND), ("three-handed", "AKQJ9.T9.J99.ATKJJ")])
def test_forgotten_passes_are_made_up_so_that_the_whole_history_has_every_hand(game, hand):
    record = {"rules": game, "holding": {"S": hand}, "contract": {"seat": "S", "bid": 250}, "trump": "S"}
    state = engine.from_record(record | {"play": "AS"})
    full = filled_in(state, "S", policy="standard")
    assert full.hands["S"] == state.hands["S"]
    assert all(len(before.hands) == len(state.rules.seats) for before, _ in full.history())


def test_from_the_first_lead_the_hand_is_played_and_not_thrown_in():
    record = {"holding": {"S": HAND}, "contract": {"seat": "S", "bid": 340}, "trump": "S"}
    view = opening_view(engine.from_record(record), "S")
    played, led = what_if(view, [Variant(), Variant(action="AS")], samples=200)
    assert played.trick_points == pytest.approx(led.trick_points, rel=0.1)
