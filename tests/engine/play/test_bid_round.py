"""The course of a hand with an auction, and what each house rule changes in it."""

import re
import sys

import pytest

import engine
from engine import Cards, IllegalActionError, Phase, make_rules
from engine.kernel.numba_internals import _Compiled
from engine.play.located import located_cards
from engine.rules.scoring import Ending
from engine.warm_up import warm_up
from tests.support.games import GAMES, course, dealt_around, generated_rules

STRONG = "AATTKKQQJJ99..."
PLAIN = "ATJ9.AT9.AT9.T9"


def hand(*actions, north=PLAIN, base="partnership", **house):
    """West deals, so North calls first."""
    record = {"rules": {"base": base, **house}, "dealer": "W", "hands": dealt_around(base, N=north)}
    state = engine.from_record(record)
    for action in actions:
        state = state.apply(action)
    return state


def to_lead(bid=250, **house):
    return hand(bid, "pass", "pass", "pass", "S", **{"pass_cards": 0, **house})


@pytest.mark.parametrize(
    ("calls", "rule"),
    [([240], "run from 250"), ([255], "after 250 comes 260"), ([300, 300], "North bid 300")],
)
def test_an_illegal_bid_is_told_why(calls, rule):
    with pytest.raises(IllegalActionError, match=rule):
        hand(*calls)


def test_a_pass_is_final():
    assert hand("pass", 250, 260, 270).to_act == "E"


def test_the_minimum_and_the_step():
    assert hand(min_bid=200, bid_step=20).legal_actions()[:3] == ("pass", 200, 220)
    assert hand(scale="ones").legal_actions()[:3] == ("pass", 25, 26)
    assert hand(58, north="", base="double-deck").legal_actions()[:5] == ("pass", 59, 60, 65, 70)


def test_when_nobody_wants_to_bid():
    stuck, under = hand(*["pass"] * 3), hand(*["pass"] * 3, all_pass="dealer-stuck-under")
    assert [(stuck.bidder, stuck.bid), (under.bidder, under.bid)] == [("W", 250), ("W", 240)]
    assert hand(*["pass"] * 4, all_pass="redeal").result.ending is Ending.ALL_PASSED
    with pytest.raises(IllegalActionError, match="must open"):
        hand("pass", all_pass="first-must-open")


def test_trump_may_need_a_marriage():
    won = (250, "pass", "pass", "pass")
    assert hand(*won).legal_actions() == ("S", "H", "D", "C")
    assert hand(*won, north="ATJ9.KQ9.AT9.T9", trump_needs_marriage=True).legal_actions() == ("H",)
    assert hand(*won, trump_needs_marriage=True).result.scores == {"NS": -250, "EW": 0}


@pytest.mark.parametrize("cards", [1, 2, 3, 4])
def test_so_many_cards_are_passed_each_way(cards):
    end = course(to_lead(pass_cards=cards))[-1]
    assert len(end.passed) == len(end.returned) == cards


def test_a_bid_beyond_meld_and_every_trick_is_not_played():
    meld = to_lead().tally("NS").meld
    assert to_lead(meld + 250).phase is Phase.PLAY
    result = to_lead(meld + 260).result
    assert result.ending is Ending.OUT_OF_REACH
    assert result.scores == {"NS": -meld - 260, "EW": to_lead().tally("EW").meld}
    assert to_lead(min_meld=meld + 10).result.ending is Ending.SHORT_OF_MELD


def test_throwing_in_loses_the_bid_if_it_is_allowed():
    assert to_lead().apply("throw in").result.scores == {"NS": -250, "EW": to_lead().tally("EW").meld}
    with pytest.raises(IllegalActionError, match="do not allow throwing in"):
        to_lead(throw_in=False).apply("throw in")


def test_the_moon_is_won_only_with_every_trick():
    assert course(to_lead(north=STRONG, moon=500).apply("moon"))[-1].result.scores["NS"] == 500
    assert course(to_lead(moon=500).apply("moon"))[-1].result.scores["NS"] == -500
    assert "moon" not in to_lead().legal_actions()


def test_the_first_lead_may_have_to_be_a_trump():
    assert "AH" in to_lead().legal_actions()
    assert to_lead(first_lead="trump", throw_in=False).legal_actions() == ("AS", "TS", "JS", "9S")


def test_a_hand_of_nines_may_be_redealt():
    five = "AT99.A99.AT9.AT"
    assert hand("redeal", north=five, redeal_nines=5).result.is_void
    with pytest.raises(IllegalActionError, match="takes 6 nines"):
        hand("redeal", north=five, redeal_nines=6)


@pytest.mark.parametrize(
    ("must_beat", "side_lead", "trump_lead"), [("always", 1, 1), ("trump-leads", 2, 1), ("never", 2, 2)]
)
def test_the_duty_to_beat(must_beat, side_lead, trump_lead):
    rules = make_rules(must_beat=must_beat)
    assert [len(engine.legal("AH 9H", "KH", trump, rules).cards) for trump in "SH"] == [side_lead, trump_lead]


@pytest.mark.parametrize(
    ("cards", "house", "usual", "changed"),
    [
        ("ATKKQJ...", {"run_extras": True}, 150, 190),
        ("ATKKQQJ...", {"run_extras": True}, 190, 230),
        ("QQ..JJ.", {"double_bonus": False}, 300, 80),
        ("Q..J.", {"meld_values": {"pinochle": [150, 300]}}, 40, 150),
        ("ATKQJ...", {"scale": "ones"}, 150, 15),
    ],
)
def test_house_rules_for_meld(cards, house, usual, changed):
    assert [engine.meld(cards, "S", rules).total for rules in ({}, house)] == [usual, changed]


def test_the_three_ways_to_count_tricks_and_the_last_trick():
    def points(**house):
        end = course(to_lead(**house))[-1]
        return end.play, tuple(tally.trick_points for tally in end.result.tallies.values())

    counts = [points(trick_points=scheme) for scheme in ("counters", "classic", "fives")]
    assert len({play for play, _ in counts}) == 1
    assert len({taken for _, taken in counts}) == 3
    assert {sum(taken) for _, taken in counts} == {250}
    assert sum(points(last_trick=30)[1]) == 270


def test_one_ace_shown_places_one_ace_and_allows_its_twin():
    record = {"contract": {"seat": "N", "bid": 250}, "trump": "S", "shown": {"W": "AS AH AD AC"}}
    assert located_cards(engine.from_record(record))["W"] == Cards("AS AH AD AC")
    both = engine.from_record({**record, "known": {"W": "AD AD"}})
    assert located_cards(both)["W"].count("AD") == 2


def test_buried_cards_do_not_meld_and_count_for_the_bidder():
    hands = dealt_around("three-handed", E="AATTKKQQJJ.KQ..T")
    record = {"rules": "three-handed", "dealer": "W", "hands": hands, "auction": [250, "pass", "pass"]}
    state = engine.from_record({**record, "trump": "S", "buried": "KH QH TC"})
    assert "KH" not in state.shown["E"]
    end = course(state)[-1]
    won = [card for trick in end.tricks if trick.winner == "E" for card in trick.cards]
    last = 10 * (end.tricks[-1].winner == "E")
    assert end.result.tallies["E"].trick_points == 10 * len(re.findall("[ATK]", "".join(won))) + last + 20


def test_changing_a_rule_compiles_nothing():
    def compiled():
        modules = [module for name, module in sys.modules.items() if name.startswith("engine.kernel.")]
        functions = [
            each for module in modules for each in vars(module).values() if isinstance(each, _Compiled)
        ]
        return {function: len(function.signatures) for function in functions}

    warm_up()
    before = compiled()
    assert any(before.values())
    for game in GAMES:
        for seed in (1, 2, 3):
            course(engine.deal(generated_rules(game, seed), seed))
    assert compiled() == before
