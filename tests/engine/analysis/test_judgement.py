"""One judgement for a decision, and the grades that read it."""

import random

import pytest

import engine
from engine import Phase
from engine.analysis.grades import Mark, grade_move, is_forced
from engine.analysis.judgement import BID_TO_THE_LIMIT, FIRST_DEALS, JUDGEMENT_SAMPLES, judge
from engine.analysis.margins import SMALL, band
from engine.play.equals import equal_cards
from engine.strategies import standard
from engine.strategies.policy import Policy, make_policy, policy_among
from tests.support.games import GAMES, any_action, course

SAMPLES = 512


def view_of(record):
    state = engine.from_record(record)
    return state.view(state.to_act)


def some_decisions(game):
    """One of each phase and a few cards, in a hand played by Standard."""
    states = [each for each in course(engine.deal(game, 11))[:-1] if not is_forced(each.view(each.to_act))]
    return [*{each.phase: each for each in states}.values(), *random.Random(1).sample(states, 3)]


@pytest.mark.parametrize("game", GAMES)
def test_every_grade_agrees_with_the_judgement(game):
    dice = random.Random(game)
    for state in some_decisions(game):
        view = state.view(state.to_act)
        judgement = judge(view, "veteran", samples=SAMPLES)
        coach = judgement.options[0]
        assert coach.action == judgement.move
        tried = {
            judgement.move,
            judgement.veteran.action,
            standard.decide(view).action,
            any_action(state, dice),
        }
        for action, yardstick in ((each, name) for each in tried for name in ("veteran", "standard")):
            graded, shown = grade_move(judgement, action, yardstick), judgement.option(action)
            assert (
                graded.best.action == coach.action
                and graded.judgement.move == judgement.move
                and graded.loss >= 0
            )
            if action == judgement.move or (shown and shown.value >= coach.value):
                assert graded.loss == 0 and not graded.mark.is_error
            assert graded.matches == equal_cards(view, action, engine.decide(view, yardstick).action)
            assert not (graded.matches and graded.mark.is_error)
            assert not graded.mark.is_error or graded.loss >= band(SMALL, view.rules)
            if graded.for_game == judgement.for_game:
                assert (graded.best, graded.judgement.option(action)) == (coach, graded.chosen)
                assert graded.chosen.points == pytest.approx(graded.chosen.evidence.points, abs=1e-6)
        if view.phase is not Phase.AUCTION:
            usual = grade_move(judgement, judgement.veteran.action)
            assert usual.loss_is_clear == judgement.is_exception == (judgement.move != usual.chosen.action)


def test_threads_change_nothing():
    view = some_decisions("partnership")[-1]
    view = view.view(view.to_act)
    one = judge(view, "mixed", 5, samples=SAMPLES, threads=1)
    engine.analysis.judgement._judge.cache_clear()
    assert judge(view, "mixed", 5, samples=SAMPLES, threads=3) == one


def test_following_veteran_in_an_exception_is_not_scolded_but_its_cost_is_shown():
    views = (
        each.view(each.to_act)
        for number in range(20)
        for each in course(engine.deal("partnership", number))
        if each.phase is Phase.RETURN
    )
    judgement = next(
        found for view in views if (found := judge(view, "veteran", samples=SAMPLES)).is_exception
    )
    usual, better = (grade_move(judgement, each) for each in (judgement.veteran.action, judgement.move))
    assert (usual.mark, usual.matches, usual.loss_is_clear) == (Mark.GOOD, True, True)
    assert (better.mark, better.loss, better.difference) == (Mark.BETTER, 0, usual.loss)


def test_keeping_the_trump_marriage_from_partner_is_a_blunder_that_standard_softens():
    view = view_of(
        {
            "dealer": "W",
            "hands": {"S": "AJ9.KQ9.T9.ATJ9"},
            "auction": [300, "pass", "pass", "pass"],
            "trump": "H",
        }
    )
    judgement, kept = judge(view, samples=SAMPLES), engine.decide(view, "standard").action
    assert {"KH", "QH"} <= set(judgement.move.split())
    assert grade_move(judgement, kept).mark is Mark.BLUNDER
    softened = grade_move(judgement, kept, "standard")
    assert softened.mark is Mark.GOOD and softened.loss > 60


def test_against_an_opponent_the_coach_bids_to_the_limit_and_no_further():
    def judged(hand, price):
        return judge(
            view_of({"dealer": "S", "hands": {"S": hand}, "auction": ["pass", "pass", price]}),
            samples=SAMPLES,
        )

    weak, strong = judged("TQ9.AKJJ9.TJ.KJ", 370), judged("KQQ.ATKQJ9.JJ.A", 400)
    assert (weak.move, weak.coach.rule, weak.limit.limit) == ("pass", BID_TO_THE_LIMIT, None)
    assert (strong.move, strong.coach.rule) == (410, BID_TO_THE_LIMIT)
    assert grade_move(strong, "pass").mark is Mark.BLUNDER


def test_a_double_run_is_bid_over_partner():
    view = view_of({"dealer": "S", "hands": {"S": "AATTKKQQJJ.A.9."}, "auction": ["pass", 250, "pass"]})
    assert engine.grade(view, "pass", "veteran", samples=SAMPLES).mark is Mark.BLUNDER


def test_a_true_signal_is_judged_with_a_partner_who_understands_it():
    rules = {"base": "double-deck", "aces_bid": True}
    view = view_of({"rules": rules, "dealer": "E", "hands": {"S": "ATTKJ.AKKQJ.ATTQQ.ATKKJ"}})
    graded = engine.grade(view, 51, "veteran", policy="standard", samples=64)
    assert (graded.mark, graded.loss, graded.policy) == (Mark.GOOD, 0, "standard/veteran/standard")


def test_a_bid_and_a_pass_are_never_the_same():
    for number in range(6):
        for state in course(engine.deal("partnership", number)):
            if state.phase is Phase.AUCTION:
                view = state.view(state.to_act)
                assert sum(standard.matches_standard(view, each) for each in view.legal_actions()[:2]) == 1


def test_a_lost_game_is_played_for_points():
    record = {
        "dealer": "W",
        "hands": {"S": "AJ9.KQ9.T9.ATJ9"},
        "auction": [300, "pass", "pass", "pass"],
        "trump": "H",
    }
    settled, open_game = (
        judge(view_of(record | {"scores": {"NS": ours, "EW": 1490}}), samples=64) for ours in (-3000, 1200)
    )
    assert not settled.for_game and open_game.for_game


@pytest.mark.parametrize(("played", "equal"), [("QH JH 9H AH", True), ("9H 9H KH AH", False)])
def test_cards_are_equal_once_nothing_can_come_between_them(played, equal):
    record = {
        "rules": {"base": "partnership", "pass_cards": 0, "must_beat": "never"},
        "contract": {"seat": "W", "bid": 250},
    }
    view = view_of(record | {"trump": "S", "hands": {"S": "AKQ.AQJ.AT9.AT9"}, "play": played})
    assert equal_cards(view, "QH", "JH") == equal
    assert not equal_cards(view, "AD", "AC") and not equal_cards(view, "TD", "9D")


def test_your_own_play_is_veterans_unless_the_whole_table_is_of_one_kind():
    assert make_policy("mixed") == Policy("veteran", "mixed", "mixed")
    assert policy_among("expert", "standard") == Policy("veteran", "expert", "standard")
    assert policy_among("random", "standard") == policy_among(None, "standard") == make_policy("standard")


def test_a_fair_hand_leaves_an_opponent_stuck_where_nothing_is_passed():
    record = {"rules": {"base": "partnership", "pass_cards": 0}, "hands": {"S": "ATKQ9.A9.KQ9.J9"}}
    waits = judge(view_of(record | {"dealer": "W", "auction": ["pass", "pass"]}), "veteran", samples=SAMPLES)
    assert waits.move == "pass"
    assert (
        judge(view_of(record | {"dealer": "N", "auction": ["pass"]}), "veteran", samples=SAMPLES).move == 250
    )


def test_trumps_are_never_buried_just_so_that_a_lost_hand_is_thrown_in():
    record = {
        "rules": "three-handed",
        "dealer": "W",
        "hands": {"W": "TQQJ99.AQJ.AAT.KQ9"},
        "auction": ["pass", "pass"],
        "widow": "TS JH KD",
        "trump": "S",
    }
    for policy in ("veteran", "mixed"):
        assert not engine.Cards(judge(view_of(record), policy).move).of_suit("S")


def test_a_judgement_asks_for_fewer_deals_where_few_fit_the_evidence():
    record = {
        "rules": "double-deck",
        "dealer": "N",
        "hands": {"S": "KQ.AAQJJ.TTTKJJ.AATTKQJ"},
        "auction": ["pass", 50, 51, "pass", 52, 53, 54, 55, "pass"],
        "trump": "S",
        "play": "AH QH KH",
        "shown": {
            "N": "AS AH AD KD QD AC KC QC",
            "E": "KH QH KD QD KC QC",
            "W": "AS TS KS KS KS QS QS QS JS KH QH JH KD QD JD JC",
        },
    }
    assert FIRST_DEALS <= judge(view_of(record), "veteran").samples < JUDGEMENT_SAMPLES / 2
