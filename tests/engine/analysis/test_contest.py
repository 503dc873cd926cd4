import json

import pytest

import engine
from engine.analysis.contest import Entrant, contest, measure
from engine.analysis.count_fit import fit_count
from engine.kernel.veteran.principles import Principle
from engine.rules.count import figures_for, fitted, to_figures
from engine.simulation.rounds import play_rounds
from engine.strategies.principles import GAMES, MEASURED, PRINCIPLES, principles_in
from engine.strategies.veteran import name_of
from tests.support.practice import ROOT


@pytest.mark.parametrize("game", GAMES)
def test_equal_players_tie_on_every_deal(game):
    veteran = Entrant(figures_for(GAMES[game]))
    assert abs(contest(veteran, veteran, GAMES[game], 200).margins).max() < 1e-9


def test_four_veterans_bid_freely_and_are_set_now_and_then():
    veteran = Entrant(figures_for(GAMES["partnership"]))
    played = contest(veteran, veteran, GAMES["partnership"], 4000)
    assert 0.15 < played.sets / played.contracts < 0.30 and played.unbid < 0.05


def test_a_measurement_finds_a_principle_and_does_not_depend_on_the_threads():
    one, two = (
        measure(PRINCIPLES["send-trump"], GAMES["partnership"], 2500, 3, threads) for threads in (1, 2)
    )
    assert one == two and one.points > 5 * one.interval


def test_the_fit_improves_a_count_that_is_far_too_low():
    start = fitted()["partnership"]["4"] | {"help": 40}
    rules = engine.make_rules()
    found = fit_count(start, rules, {}, 300, passes=1)
    after, before = (Entrant(to_figures(each, rules)) for each in (found, start))
    assert contest(after, before, rules, 2000, seed=9).margins.mean() > 20


def test_veterans_bidders_take_more_than_standards_on_the_same_deals():
    veteran, standard = (play_rounds(engine.make_rules(), 2000, veteran=each)[:, 0] for each in (True, False))
    assert veteran.mean() > standard.mean()


def test_every_principle_is_described_measured_and_in_the_manual():
    assert set(PRINCIPLES) == {name_of(code) for code in Principle if code}
    measured = json.loads(MEASURED.read_text(encoding="utf-8"))["games"]
    manual = (ROOT / "docs/players/veteran.md").read_text(encoding="utf-8")
    for game, rules in GAMES.items():
        assert list(measured[game]) and set(measured[game]) == {
            each.name for each in principles_in(rules) if each.is_measurable
        }
    assert [name for name, each in PRINCIPLES.items() if each.sentence not in manual] == []
