"""A legal position always gets an answer."""

import numpy as np
import pytest

import engine
from engine.rules.ways import WAYS
from engine.simulation.players import fit_for
from engine.strategies.policy import SIMULATED
from tests.support.games import GAMES, generated_rules
from tests.support.legal_positions import ask_everything

NO_PASSING = engine.make_rules("partnership", pass_cards=0)
HUGE_RUN = engine.make_rules("two-handed", scale="ones", meld_values={"run": 250})


@pytest.mark.parametrize(
    "rules", [NO_PASSING, HUGE_RUN, *(generated_rules(game, 1) for game in GAMES)], ids=str
)
def test_every_kind_of_decision_is_answered(rules):
    assert sum(ask_everything(rules, number) for number in range(2)) >= 4


@pytest.mark.parametrize("way", ["kitty", "firehouse", "no-widow", "club"])
def test_every_kind_of_decision_is_answered_under_a_named_way_to_play(way):
    assert ask_everything(WAYS[way].rules, 1) >= 2


def test_a_defender_is_answered_with_no_passing():
    record = {
        "rules": {"base": "partnership", "pass_cards": 0},
        "dealer": "S",
        "hands": {"W": "QS 9S KH QH JH 9H TD QD JD 9D JC 9C"},
        "auction": ["pass", "pass", "pass"],
        "trump": "S",
        "play": "QS",
        "shown": {"N": "", "E": "KC QC", "S": "9S KD QD"},
    }
    options = engine.analyze(engine.from_record(record).view("W"), samples=64).options
    assert {each.action for each in options} == {"QS", "9S"}


@pytest.mark.parametrize("rules", [NO_PASSING, HUGE_RUN], ids=str)
@pytest.mark.parametrize("player", SIMULATED)
def test_the_fit_to_house_rules_does_not_run_away(rules, player):
    assert 0.05 < np.abs(fit_for(rules, SIMULATED[player]).shape).max() < 5
