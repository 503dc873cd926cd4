"""Standard's calls, trump and ties. Its passes and play are checked against the reference."""

import pytest

import engine
from engine.rules.bidding import Call, meld_shown_by
from engine.simulation.bids import partners_meld
from engine.strategies.standard import matches_standard
from engine.strategies.standard_bidding import ceiling
from tests.support.games import GAMES

HAND = "ATKQJ9.A9.J9.K9"
FORTY_MELD = "ATKQJ.ATKQJ.ATKQJ.ATKQJ"


def north(auction, dealer="W", hand=HAND, rules="partnership"):
    record = {"rules": rules, "dealer": dealer, "hands": {"N": hand}, "auction": auction}
    return engine.from_record(record).view("N")


def test_the_ceiling_is_the_highest_figure_reached_in_83_per_cent_of_2000_rounds():
    bids = engine.bids(HAND)
    best = bids.suits[bids.trump]
    assert (bids.trump, bids.rounds) == ("S", 8000)
    for figure, share in ((best.safe, 0.9), (best.standard, 0.83), (best.bold, 0.6)):
        assert best.chance(figure) >= share > best.chance(figure + 1)


@pytest.mark.parametrize(("over", "bids"), [(-20, True), (-10, True), (0, True), (10, False), (20, False)])
def test_it_raises_one_step_to_its_ceiling_and_no_other_call_matches(over, bids):
    price = engine.bids(HAND).suits["S"].standard + over
    view = north([price - 10], dealer="S")
    assert engine.decide(view).action == (price if bids else "pass")
    assert not matches_standard(view, "pass" if bids else price)
    assert not matches_standard(view, price + 10)


def test_it_leaves_the_bid_with_partner_only_once_both_opponents_are_out():
    assert engine.decide(north(["pass", 250, "pass"], dealer="N")).rule == "partner-has-it"
    assert engine.decide(north([250, "pass"], dealer="E")).action == 260


def test_its_first_call_shows_meld_where_meld_bids_are_on():
    assert engine.meld(FORTY_MELD, None, "double-deck").total == 40
    assert engine.decide(north([50], "S", FORTY_MELD, "double-deck")).action == 54
    assert engine.decide(
        north([50], "S", FORTY_MELD, {"base": "double-deck", "meld_bids": False})
    ).action in (51, "pass")


@pytest.mark.parametrize(("before", "bid", "shows"), [(None, 52, 20), (50, 51, 0), (51, 54, 30), (55, 60, 0)])
def test_what_a_jump_shows(before, bid, shows):
    assert meld_shown_by([Call("W", before), Call("N", bid)], "N", engine.make_rules("double-deck")) == shows


def test_partners_meld_bid_takes_the_place_of_partners_average():
    bids = engine.bids(FORTY_MELD, "double-deck")
    best, view = bids.suits[bids.trump], north([53, "pass"], "E", FORTY_MELD, "double-deck")
    assert ceiling(view).points == best.standard + round(30 - partners_meld(best))


def test_of_two_side_aces_it_leads_the_first_and_either_matches():
    record = {"contract": {"seat": "N", "bid": 250}, "trump": "S", "holding": {"N": "TKQJ9.A9.A9.KQ9"}}
    view = engine.from_record(record).view("N")
    assert engine.decide(view).action == "AH"
    assert [matches_standard(view, action) for action in ("AD", "TS", "throw in")] == [True, False, False]


def test_random_bids_to_a_ceiling_within_nine_steps_and_names_its_highest_suit():
    def share(price):
        view = north([price - 10], dealer="S")
        return sum(engine.decide(view, "random", seed).action == price for seed in range(200)) / 200

    assert share(260) > share(300) > share(340) > share(350) == 0
    assert engine.decide(north([250, "pass", "pass", "pass"], hand="QJJ99.AAT.J9.K9"), "random").action == "H"


def test_a_strategy_is_never_handed_the_state():
    with pytest.raises(TypeError, match="view"):
        engine.decide(engine.deal("partnership", 1))


@pytest.mark.parametrize("game", GAMES)
def test_standard_beats_random(game):
    result = engine.match("standard", "random", game, deals=20, threads=1)
    assert result.margin > 2 * result.stderr


def test_with_one_bid_it_jumps_to_its_safe_figure_unless_no_opponent_is_left_to_speak():
    rules = {"base": "partnership", "one_bid": True}
    first = north([], rules=rules)
    assert engine.decide(first).action == ceiling(first, 90).points // 10 * 10 > 250
    assert engine.decide(north([250, "pass", 260], dealer="N", rules=rules)).action == 270
