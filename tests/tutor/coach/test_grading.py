"""A grade in words, and Expert's hints."""

import random
import re
from dataclasses import replace
from decimal import Decimal

import pytest

import engine
from engine import Phase, PinochleError
from engine.analysis.grades import Mark, grade
from engine.basics.cards import label
from tests.support.decisions import decisions
from tests.support.games import GAMES, any_action
from tutor import coach


def figure(part):
    return Decimal(part.text.replace("−", "-"))


@pytest.mark.parametrize("game", GAMES)
def test_an_explanation_agrees_with_its_grade(game):
    dice, themes = random.Random(game), set()
    for state in (state for seed in (1, 2) for state in decisions(game, seed)):
        view = state.view(state.to_act)
        graded = grade(view, any_action(state, dice), dice.choice(["standard"] * 3 + ["expert"]), samples=64)
        told, lost = coach.explain_grade(view, graded), graded.mark.is_error or graded.loss_is_clear
        themes.add(told.theme)
        assert told.reasons
        assert told.theme in coach.THEMES if lost else told.theme is None
        assert (told.action != graded.chosen.action) == lost
        assert bool(told.stronger) == (lost and told.action != graded.reference.action)
        assert coach.describe_action(view, graded.reference.action) in told.yardstick
        assert bool(re.match("Inaccuracy|Mistake|Blunder", told.headline)) == graded.mark.is_error
        assert view.hand.holds(told.cards)
        assert not re.search(r"\bEV\b|σ|±|None|  |\bnan\b", told.text)
        if graded.for_game:
            assert "point" not in told.headline + (told.stronger or "")
            assert "winning the game" in told.text or "declar" in told.text
        if told.breakdown:
            assert sum(map(figure, told.breakdown.rows)) == figure(told.breakdown.total)
            first = next(o for o in (graded.best, graded.reference, graded.chosen) if o.action == told.action)
            second = graded.chosen if lost else graded.reference
            assert told.breakdown.total.points == pytest.approx(first.points - second.points, abs=0.501)
    assert themes - {None}


def opening_bid(**evidence):
    """A grade for a bid of 250 that beats passing, with this evidence for the bid."""
    view = engine.from_record({"dealer": "W", "hands": {"N": "TJ99.KKJ.KQ9.AQ"}}).view("N")
    graded = grade(view, 250, samples=64)
    passing = replace(
        graded.reference, value=-90, stderr=1, evidence=replace(graded.reference.evidence, they_bid=0.9)
    )
    bid = replace(graded.chosen, value=-60, stderr=0, evidence=replace(graded.chosen.evidence, **evidence))
    changes = {
        "chosen": bid,
        "best": bid,
        "reference": passing,
        "difference": 30,
        "loss": 0,
        "loss_is_clear": False,
    }
    return view, replace(graded, mark=Mark.BETTER, **changes)


def test_a_right_bid_that_will_usually_be_set_says_so():
    view, graded = opening_bid(we_bid=0.6, we_are_set=0.4, they_bid=0.4)
    agreed = replace(graded, mark=Mark.GOOD, matches=True, reference=graded.chosen, difference=0)
    for each in (graded, agreed):
        text = coach.explain_grade(view, each).text
        assert "expect to be set more often than not" in text
        assert "keeps the opponents from" in text
    assert (
        "expect to be set"
        not in coach.explain_grade(*opening_bid(we_bid=0.6, we_are_set=0.1, they_bid=0.4)).text
    )


def test_it_says_when_the_score_changed_the_advice():
    view, graded = opening_bid()
    bid = replace(graded.chosen, win_chance=0.4, points=-100)
    passing = replace(graded.reference, win_chance=0.3, points=-50)
    graded = replace(graded, for_game=True, chosen=bid, best=bid, reference=passing)
    text = coach.explain_grade(view, graded).text
    assert "40% after bidding 250, against 30% after passing" in text
    assert "for points alone, passing would be better, by about 50" in text


def test_declaring_out_short_is_explained_by_the_count():
    state = engine.deal("two-handed", 1)
    view = state.view(state.to_act)
    told = coach.explain_grade(view, grade(view, "declare out", samples=64))
    assert told.theme == "declare-out"
    assert f"the target is {view.target}, so declaring out loses the game" in told.text


@pytest.mark.parametrize("game", GAMES)
def test_experts_hint_is_its_own_choice_and_the_idea_keeps_it_back(game):
    for state in decisions(game, 2, cards=2)[::2]:
        view = state.view(state.to_act)
        advice = coach.hint(view, "expert")
        assert advice.action == engine.decide(view, "expert").action
        assert not re.search(r"[♠♥♦♣\d]|spades|hearts|diamonds|clubs", advice.idea)
        assert view.phase is not Phase.PLAY or not advice.cards or label(advice.action) in advice.reason


def test_unknown_players_are_refused():
    state = engine.deal("partnership", 1)
    with pytest.raises(PinochleError, match="expert"):
        coach.hint(state.view(state.to_act), "exprt")
    with pytest.raises(PinochleError, match="policy"):
        coach.assumed_players("random")
    assert "a quick version of Expert" in coach.assumed_players("expert")
