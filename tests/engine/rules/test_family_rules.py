"""An example of each rule that a family may play by, and the keys that cannot go together."""

import pytest

import engine
from engine import Cards, IllegalActionError, Phase, RecordError, RulesError, make_rules
from engine.basics.frozen import FrozenDict
from engine.rules.bidding import ladder
from engine.rules.house_rules import rules_from_toml, rules_to_toml
from engine.rules.scoring import (
    Ending,
    Standing,
    Tally,
    Verdict,
    opening_standing,
    score_played,
    score_unplayed,
    score_void,
    standing_after,
)
from tests.support.games import GAMES, course, dealt_around, generated_rules

CLUB_LADDER = [[50, 1], [60, 5], [100, 10]]


def after(state, *actions):
    for action in actions:
        state = state.apply(action)
    return state


def west_deals(**house):
    return engine.deal(make_rules(**house), 3)


def test_a_kitty_leaves_eleven_cards_each_and_only_the_bidder_sees_the_burial():
    start = west_deals(widow=4)
    assert (start.rules.pass_cards, start.rules.house_rules()) == (0, {"widow": 4})
    assert [len(hand) for hand in (*start.hands.values(), start.widow)] == [11, 11, 11, 11, 4]
    burying = after(start, 250, "pass", "pass", "pass", "S")
    assert (burying.phase, len(burying.hands["N"]), burying.view("E").widow) == (Phase.BURY, 15, start.widow)
    end = course(burying)[-1]
    assert len(end.tricks) == 11 and end.view("N").buried and not end.view("S").buried
    assert sum(tally.trick_points for tally in end.result.tallies.values()) == 250


def test_three_handed_with_no_widow_deals_sixteen_each():
    start = engine.deal(make_rules("three-handed", widow=0), 2)
    assert [len(hand) for hand in start.hands.values()] == [16, 16, 16] and start.widow is None
    assert after(start, 250, "pass", "pass", "S").phase is Phase.PLAY


@pytest.mark.parametrize(
    ("calls", "contract"),
    [
        ((250, "pass", 300, "pass"), ("S", 300)),
        ((250, 260, 300, 400), ("W", 400)),
        ((300, "pass", "pass", "pass"), ("N", 300)),
        (("pass", "pass", "pass"), ("W", 250)),
    ],
)
def test_with_one_bid_each_nobody_gets_a_second_turn(calls, contract):
    state = after(west_deals(one_bid=True), *calls)
    assert (state.bidder, state.bid) == contract


def test_a_ladder_of_bids():
    bids = ladder(make_rules("double-deck", bid_steps=CLUB_LADDER))
    assert bids[9:21] == (59, 60, 65, 70, 75, 80, 85, 90, 95, 100, 110, 120)
    assert ladder(make_rules("double-deck", bid_steps=[[50, 1]]))[10:13] == (60, 61, 62)
    assert ladder(make_rules(bid_steps=[[275, 25]]))[:5] == (250, 260, 270, 275, 300)


def test_the_dealers_left_leads_once_the_bidder_has_chosen_to_play():
    house, moves = {"first_leader": "dealers-left", "pass_cards": 0}, ("pass", "pass", 250, "pass", "S")
    assert after(west_deals(**house, throw_in=False), *moves).to_act == "N"
    choosing = after(west_deals(**house), *moves)
    assert (choosing.to_act, choosing.legal_actions()) == ("S", ("play on", "throw in"))
    with pytest.raises(IllegalActionError, match="North leads"):
        choosing.apply(choosing.hands["S"][0])
    leading = choosing.apply("play on")
    assert leading.to_act == "N" and "throw in" not in leading.legal_actions()
    for state in (choosing, leading, leading.apply(leading.legal_actions()[0])):
        assert engine.from_record(engine.to_record(state)) == state


def test_beating_the_suit_after_a_ruff():
    legal = engine.legal("AH 9H", "KH 9S", "S", make_rules(must_beat="suit"))
    assert legal.cards == Cards("AH") and "K♥" in legal.reason
    assert engine.legal("AH 9H", "KH 9S", "S").cards == Cards("AH 9H")
    assert engine.legal("TH 9H", "KH 9S AH", "S", make_rules(must_beat="suit")).cards == Cards("TH 9H")


@pytest.mark.parametrize(
    ("rule", "scores"), [("minus-bid", [-300, 140]), ("nothing", [0, 140]), ("to-defenders", [0, 440])]
)
def test_what_a_set_scores(rule, scores):
    rules = make_rules(set_scores=rule)
    played = score_played({"NS": Tally(100, 150, 7), "EW": Tally(40, 100, 5)}, rules, "NS", 300)
    unplayed = score_unplayed(Ending.THROWN_IN, {"NS": 100, "EW": 140}, rules, "NS", 300)
    assert played.ending is Ending.SET
    assert list(played.scores.values()) == list(unplayed.scores.values()) == scores


def test_each_defender_gets_the_bid_and_the_bonus():
    rules = make_rules("three-handed", set_scores="to-defenders", unplayed_bonus=10)
    result = score_unplayed(Ending.OUT_OF_REACH, {"E": 20, "S": 0, "W": 40}, rules, "S", 300)
    assert dict(result.scores) == {"E": 330, "S": 0, "W": 350}
    result = score_unplayed(Ending.THROWN_IN, {"NS": 0, "EW": 60}, make_rules(unplayed_bonus=250), "NS", 250)
    assert dict(result.scores) == {"NS": -250, "EW": 310}


@pytest.mark.parametrize(("is_on", "score"), [(True, 24), (False, 0)])
def test_defenders_meld_when_the_bidder_has_no_marriage(is_on, score):
    hands = {"N": "AAAATTTTJJJJ.AAAATTTT..", "E": "QQQ.KQQ.QQQ.AAAATTTTKQQ", "W": "KKK.KKKJJJJ.AATTTTKKKK."}
    rules = make_rules("double-deck", no_marriage_meld=is_on, meld_values={"queens": [6, 20]})
    record = {"rules": rules, "hands": dealt_around(rules, **hands), "contract": {"seat": "N", "bid": 50}}
    end = engine.from_record(record)
    assert (end.result.ending, dict(end.result.scores)) == (Ending.NO_MARRIAGE, {"NS": -50, "EW": score})
    for seat in "NES":
        assert engine.from_record(engine.to_record(end.view(seat))).result == end.result


def hand_scoring(rules, ours, theirs, ending=Ending.MADE):
    scores = FrozenDict({"NS": ours, "EW": theirs})
    return engine.Result(ending, scores, FrozenDict(), "NS", rules.min_bid)


@pytest.mark.parametrize(("last", "winner"), [(400, "NS"), (300, None), (250, "EW")])
def test_a_game_of_four_deals_ignores_the_target_and_hands_not_scored(last, winner):
    rules = make_rules(deals=4)
    standing = opening_standing(rules)
    for result in [hand_scoring(rules, 900, 1000)] * 3 + [score_void(Ending.ALL_PASSED, rules)]:
        standing = standing_after(standing, result, rules)
        assert not standing.is_over
    state = engine.deal(rules, 1, standing)
    assert engine.from_record(engine.to_record(state)).standing == standing
    with pytest.raises(RecordError, match="ends after 4"):
        engine.from_record(engine.to_record(state) | {"deals_played": 4})
    standing = standing_after(standing, hand_scoring(rules, last, 0), rules)
    assert standing.is_over and standing.winner == winner


def test_a_single_deal_is_a_game_of_one():
    assert (
        make_rules(deals=1)
        == make_rules(single_deal=True)
        == make_rules(make_rules(deals=4), single_deal=True)
    )
    assert make_rules(deals=1).house_rules() == {"single_deal": True}


@pytest.mark.parametrize(("before", "winner"), [(-700, "EW"), (-690, None)])
def test_a_side_can_sink_too_low(before, winner):
    rules = make_rules(lose_at=-1000)
    standing = Standing(FrozenDict({"NS": before, "EW": -900}), 1500)
    assert standing_after(standing, hand_scoring(rules, -300, 0, Ending.SET), rules).winner == winner


@pytest.mark.parametrize(
    ("tricks", "verdict", "winner"), [(12, Verdict.MOON_MADE, "NS"), (11, Verdict.MOON_LOST, "EW")]
)
def test_the_moon_decides_the_game(tricks, verdict, winner):
    rules = make_rules(moon=500, moon_wins=True)
    result = score_played(
        {"NS": Tally(0, 250, tricks), "EW": Tally(0, 0, 12 - tricks)}, rules, "NS", 250, True
    )
    standing = standing_after(Standing(FrozenDict({"NS": 600, "EW": 0}), 1500), result, rules)
    assert (standing.verdict, standing.winner) == (verdict, winner)


@pytest.mark.parametrize(("north", "scores"), [(127, [130, 120]), (126, [120, 120])])
def test_two_handed_trick_points_are_rounded(north, scores):
    tallies = {"N": Tally(0, north, 12), "S": Tally(0, 250 - north, 12)}
    assert list(score_played(tallies, make_rules("two-handed", round_tricks=True)).scores.values()) == scores


@pytest.mark.parametrize(
    ("hand", "items"),
    [
        ("KQ.KQ.KQ.KQ", [("roundhouse", 320)]),
        ("KQ.KQ.KQJ.KQ", [("roundhouse", 320), ("pinochle", 40)]),
        ("ATKQJ.KQ.KQ.KQ", [("roundhouse", 320), ("run", 110)]),
        ("KQ.KKQQ.KQ.KQ", [("roundhouse", 320), ("marriage", 20)]),
        ("ATKKQQJ...", [("run and marriage", 230)]),
        ("AATTKKQQJJ...", [("double run", 1500)]),
        ("ATKKQQJ.KQ.KQ.KQ", [("roundhouse", 320), ("run and marriage", 190)]),
    ],
)
def test_melds_with_a_figure_of_their_own(hand, items):
    meld = engine.meld(hand, "S", make_rules(meld_values={"roundhouse": 320, "run_and_marriage": 230}))
    assert [(each.name, each.points) for each in meld.melds] == items
    assert meld.total == sum(points for _, points in items)


@pytest.mark.parametrize(
    ("house", "why"),
    [
        ({"widow": 4, "pass_cards": 3}, "nothing is passed"),
        ({"widow": 3}, "no or 4 cards"),
        ({"base": "double-deck", "widow": 4}, "no cards"),
        ({"base": "two-handed", "one_bid": True}, "no bidding"),
        ({"one_bid": True, "meld_bids": True}, "cannot be a signal"),
        ({"bid_steps": [[250, 10]], "bid_step": 20}, "already rises by 10"),
        ({"bid_steps": [[300, 10], [250, 20]]}, "higher than the one before"),
        ({"bid_steps": [[200, 20]]}, "not a multiple of 20"),
        ({"bid_steps": [250, 10]}, "pairs"),
        ({"deals": 4, "single_deal": True}, "one deal or 4"),
        ({"lose_at": 500}, "less than 0"),
        ({"lose_at": -500, "set_scores": "nothing"}, "below 0"),
        ({"moon_wins": True}, "nobody may shoot"),
        ({"no_marriage_meld": True}, "any suit"),
        ({"round_tricks": True}, "only two-handed"),
        ({"base": "two-handed", "round_tricks": True, "scale": "ones"}, "last digit"),
        ({"base": "two-handed", "meld_values": {"roundhouse": 320}}, "singly"),
        ({"meld_values": {"roundhouse": 200}}, "already come to 240"),
        ({"meld_values": {"run_and_marriage": 230}, "run_extras": True}, "one by one"),
    ],
)
def test_contradictions_are_refused_with_the_reason(house, why):
    with pytest.raises(RulesError, match=why):
        make_rules(house)


@pytest.mark.parametrize("game", GAMES)
def test_any_rules_come_back_from_their_file(game):
    for seed in range(25):
        rules = generated_rules(game, seed)
        assert rules_from_toml(rules_to_toml(rules)) == rules
