"""The score of a hand, going out, and whole games."""

import pytest

import engine
from engine import Game, IllegalActionError, make_rules
from engine.basics.frozen import FrozenDict
from engine.rules.scoring import Ending, Result, Standing, Tally, Verdict, score_played, standing_after
from tests.support.games import GAMES, course


def scores(bidders, defenders, bid=250, rules="partnership", **house):
    tallies = {"NS": Tally(*bidders), "EW": Tally(*defenders)}
    return tuple(score_played(tallies, make_rules(rules, **house), "NS", bid).scores.values())


def after(before, hand, side, rules="partnership", **house):
    rules = make_rules(rules, **house)
    before, hand = (FrozenDict(zip(rules.sides, each, strict=True)) for each in (before, hand))
    return standing_after(
        Standing(before, rules.target), Result(Ending.MADE, hand, FrozenDict(), side), rules
    )


def test_exactly_the_bid_is_made_and_less_loses_the_bid():
    assert scores((100, 150, 7), (20, 100, 5)) == (250, 120)
    assert scores((100, 140, 7), (20, 110, 5)) == (-250, 130)


@pytest.mark.parametrize(
    ("save_meld", "no_trick", "empty_trick"), [("points", 0, 0), ("trick", 0, 140), ("always", 140, 140)]
)
def test_what_saves_the_defenders_meld(save_meld, no_trick, empty_trick):
    assert scores((0, 250, 12), (140, 0, 0), save_meld=save_meld)[1] == no_trick
    assert scores((0, 250, 11), (140, 0, 1), save_meld=save_meld)[1] == empty_trick


def test_the_minimums_of_meld_and_trick_points():
    assert scores((60, 19, 8), (19, 31, 12), 50, "double-deck") == (-50, 31)
    assert scores((30, 20, 8), (20, 30, 12), 50, "double-deck") == (50, 50)
    assert scores((200, 200, 9), (30, 50, 3), min_meld=40)[1] == 50
    assert scores((200, 200, 9), (30, 50, 3), min_trick_points=60)[1] == 0


def test_exactly_the_target_ends_the_game():
    assert after((1250, 0), (250, 0), "NS").winner == "NS"
    assert not after((1240, 0), (250, 0), "NS").is_over
    assert after((1240, 0), (250, 0), "NS", target=1000).winner == "NS"


@pytest.mark.parametrize(
    ("both_out", "winner", "target"),
    [("bidder", "NS", 1500), ("higher", "EW", 1500), ("raise-target", None, 1750)],
)
def test_when_both_sides_go_out(both_out, winner, target):
    standing = after((1250, 1490), (250, 100), "NS", both_out=both_out)
    assert (standing.winner, standing.target) == (winner, target)


def test_of_two_defenders_the_higher_wins_and_a_tie_plays_on():
    assert after((0, 1450, 1460), (250, 60, 60), "E", "three-handed").winner == "W"
    assert after((0, 1450, 1450), (250, 60, 60), "E", "three-handed").verdict is Verdict.TIED


def test_a_bidder_who_is_set_does_not_go_out_first():
    assert after((0, 1800, 1800), (50, -250, 60), "S", "three-handed").winner == "W"


def test_the_two_handed_target_rises_until_one_player_is_short_of_it():
    assert after((990, 990), (100, 50), None, "two-handed").target == 1250
    assert after((990, 990), (300, 270), None, "two-handed").target == 1500


def test_a_single_deal_is_the_game():
    assert after((0, 0), (250, 100), "NS", single_deal=True).winner == "NS"
    assert after((0, 0), (250, 250), "NS", single_deal=True).verdict is Verdict.DRAWN


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_is_played_to_a_winner_with_the_deal_moving_left(name):
    game = Game.start(name, 1)
    with pytest.raises(IllegalActionError, match="not over"):
        game.next_hand(2)
    while not (game := game.with_hand(course(game.hand)[-1])).standing.is_over:
        dealer, game = game.hand.dealer, game.next_hand(game.numbers[-1] + 7)
        assert game.hand.dealer == game.rules.left_of(dealer)
    totals = {side: sum(hand.result.scores[side] for hand in game.hands) for side in game.rules.sides}
    assert game.standing.scores == totals
    assert totals[game.standing.winner] >= game.standing.target
    assert engine.from_record(engine.to_record(game.hand)) == game.hand
    with pytest.raises(IllegalActionError, match="game is over"):
        game.next_hand(2)
