"""The words for a judgement: the hint, and the grade of a move."""

import random
import re
from dataclasses import replace

import pytest

import engine
from engine.analysis.grades import grade_move
from engine.analysis.judgement import judge
from engine.strategies.policy import Policy
from tests.support.decisions import decisions
from tests.support.games import GAMES, any_action, course
from tutor import coach
from tutor.coach.auction import count_against_limit
from tutor.coach.certainty import contract_is_made, make_chance
from tutor.coach.grading import cost_of
from tutor.coach.reading import Reading

PASSING = {
    "dealer": "W",
    "hands": {"S": "AJ9.KQ9.T9.ATJ9"},
    "auction": [300, "pass", "pass", "pass"],
    "trump": "H",
}


def judged(record, samples=256):
    return judge(engine.from_record(record).view("S"), "veteran", samples=samples)


@pytest.mark.parametrize("game", GAMES)
def test_the_hint_and_the_grade_tell_one_story(game):
    dice = random.Random(game)
    for state in decisions(game, 2, cards=5):
        view = state.view(state.to_act)
        judgement = judge(view, "veteran", samples=64)
        advice = coach.hint(judgement)
        assert advice.action == judgement.move
        assert advice.idea and advice.reason and not re.search(r"[♠♥♦♣]", advice.idea)
        for action in (judgement.move, judgement.veteran.action, any_action(state, dice)):
            graded = grade_move(judgement, action, dice.choice(["standard", "veteran"]))
            told, lost = coach.explain_grade(view, graded), graded.mark.is_error or graded.loss_is_clear
            assert told.action == (judgement.move if lost else action)
            assert told.theme in coach.THEMES if lost else told.theme is None
            assert "the same as" not in told.headline.lower() or graded.matches
            assert bool(re.match("Inaccuracy|Mistake|Blunder", told.headline)) == graded.mark.is_error
            assert (cost_of(graded, view.rules) in told.headline) == lost
            assert "Standard would" in dict(told.details)
            assert not re.search(r"None|  |oo close to call|second look|makes up for", told.text)


def test_keeping_run_cards_from_the_bidder_is_explained_by_the_run():
    judgement = judged(PASSING)
    told = coach.explain_grade(judgement.view, grade_move(judgement, "AS AC 9H TC"))
    assert told.theme == "send-trump"
    assert "Partner named hearts and may need the K♥ and Q♥ for a run" in told.text


def test_a_bid_is_explained_by_the_count_and_the_limit():
    judgement = judged({"dealer": "S", "hands": {"S": "AATTKKQQJJ.A.9."}, "auction": ["pass", "pass", 250]})
    reason = coach.hint(judgement).reason
    assert "double run" in reason
    assert f"making {judgement.limit.count.total}." in reason
    assert f"Your limit is {judgement.limit.limit}" in reason


def test_a_limit_below_the_count_is_put_down_to_the_calls():
    judgement = judged({"dealer": "S", "hands": {"S": "AKQ.T9.J9.ATKJJ"}, "auction": [250, "pass", 260]})
    found = judgement.limit
    hopeful = replace(found, count=found.count._replace(limit=found.prices[-1].bid))
    assert "partner has passed, West and East have shown strength" in count_against_limit(
        judgement.view, hopeful
    )
    agreed = replace(found, count=found.count._replace(limit=found.limit))
    assert count_against_limit(judgement.view, agreed) is None


def test_with_one_bid_each_the_figure_is_named():
    rules = {"base": "partnership", "one_bid": True}
    judgement = judged({"rules": rules, "dealer": "E", "hands": {"S": "ATKQJ9.A9.A9.K9"}})
    assert judgement.move == judgement.limit.jump
    assert re.search(rf"jump to {judgement.move}|limit is {judgement.move}", coach.hint(judgement).reason)


@pytest.mark.parametrize("game", [game for game in GAMES if game != "two-handed"])
def test_a_contract_called_certain_ends_that_way(game):
    said = set()
    for seed in range(12):
        *states, end = course(
            engine.deal(game, seed),
            any_action if seed % 2 else lambda s, _: engine.decide(s.view(s.to_act), "veteran").action,
            seed,
        )
        for view in (state.view(state.to_act) for state in states[::3]):
            if (is_made := contract_is_made(view)) is not None and end.result.ending in ("made", "set"):
                assert is_made == (end.result.ending == "made")
                said.add(make_chance(view, 0.5))
    assert "certain" in said and said <= {"certain", "none"}


def cards_played(rules):
    """Each view and card of some random hands, with whether the seat's side went on to take that trick."""
    for seed in range(8):
        *states, end = course(engine.deal(rules, seed), any_action, seed)
        for view in (state.view(state.to_act) for state in states if state.phase is engine.Phase.PLAY):
            if not view.awaits_bidder and len(view.tricks) < len(end.tricks):
                trick = end.tricks[len(view.tricks)]
                side = view.seat, view.rules.partner_of(view.seat)
                yield view, trick.cards[len(view.trick.cards)], trick.winner in side


@pytest.mark.parametrize("rules", [*GAMES, {"base": "partnership", "pass_cards": 0}])
def test_a_trick_called_certain_goes_that_way(rules):
    said = {(Reading(view).trick_is_ours(card), is_ours) for view, card, is_ours in cards_played(rules)}
    assert {pair for pair in said if pair[0] is not None} == {(True, True), (False, False)}


def test_an_opponents_ace_of_trump_is_certain_though_partner_has_yet_to_play():
    said = {
        Reading(view).trick_is_ours(card)
        for view, card, _ in cards_played("partnership")
        if view.trick.cards == (f"A{view.trump}",)
    }
    assert said == {False}


def test_what_is_only_sampled_is_never_called_certain():
    assert make_chance(engine.from_record(PASSING).view("S"), 1.0) == "over 99%"


def test_every_table_can_be_put_into_words():
    assert "a mix of casual, regular and strong players" in coach.assumed_players("mixed")
    said = coach.assumed_players(Policy("veteran", "standard", "expert"))
    assert "a casual player (Standard) as partner, against strong players" in said
    assert "partner" not in coach.assumed_players("veteran/standard/expert", engine.make_rules("two-handed"))


def test_an_exception_to_the_limit_is_set_against_the_limits_call():
    record = {
        "rules": "three-handed",
        "dealer": "S",
        "scores": {"E": 1200, "S": 1350, "W": 1350},
        "hands": {"W": "KQJJ.TK.J9.ATKQJ99"},
        "auction": [250, 260, "pass", *range(270, 450, 10)],
    }
    view = engine.from_record(record).view("W")
    graded = engine.grade(view, 470, "veteran", policy="mixed")
    assert graded.judgement.is_exception and graded.judgement.move == graded.judgement.veteran.action == 450
    assert "by your limit alone you would pass" in coach.lesson_of(graded.judgement).text
