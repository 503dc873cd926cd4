"""What must stay the same between releases, machines and thread counts."""

import hashlib
import inspect
import pkgutil
import runpy
import sys
from itertools import product
from typing import get_type_hints

import pytest

import engine
from engine.simulation.rounds import play_rounds
from tests.support.games import GAMES
from tutor.cli.bench import signature

RELEASED = (
    "CLUBS DIAMONDS HEARTS SPADES VERSION Cards Game Phase Rules State View "
    "IllegalActionError NotationError PinochleError RecordError RulesError "
    "analyze bids deal decide from_record grade legal make_rules match meld parse solve to_record"
)


def test_the_public_names():
    assert set(engine.__all__) >= set(RELEASED.split())
    assert [name for name in engine.__all__ if not hasattr(engine, name)] == []


def test_the_types_that_public_functions_return_are_public():
    public = [getattr(engine, name) for name in engine.__all__]
    returned = [get_type_hints(each)["return"] for each in public if inspect.isfunction(each)]
    ours = {kind for kind in returned if kind.__module__.startswith("engine.")}
    assert len(ours) > 10 and [kind for kind in ours if kind not in public] == []


@pytest.mark.parametrize(
    "name",
    [
        *("engine.notation.read_card", "engine.notation.read_cards", "engine.notation.read_suit"),
        *("engine.textfile.read_text", "engine.textfile.decode", "engine.errors.NotationError"),
        *("engine.analysis.hindsight.hindsight", "engine.analysis.solve_bench.time_solver"),
        "engine.kernel.solver.memory.new_memory",
    ],
)
def test_what_a_released_manual_names_can_be_imported(name):
    assert callable(pkgutil.resolve_name(name))


@pytest.mark.parametrize(
    ("module", "options"),
    [
        ("engine.fitting", "--rounds"),
        ("tutor.practice.puzzles", "mine check --game --seed --folder --dry-run"),
        ("tutor.practice.trainer.fit", "--fit --test"),
    ],
)
def test_the_modules_that_a_released_manual_runs_take_its_options(module, options, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", [module, "--help"])
    monkeypatch.delitem(sys.modules, module, raising=False)
    with pytest.raises(SystemExit, match="0"):
        runpy.run_module(module, run_name="__main__")
    usage = capsys.readouterr().out
    assert [option for option in options.split() if option not in usage] == []


def test_standard_decides_as_it_did_when_released():
    actions = []
    for game, number in product(GAMES, range(6)):
        state = engine.deal(game, number)
        while state.to_act:
            actions.append(engine.decide(state.view(state.to_act), "standard").action)
            state = state.apply(actions[-1])
    assert hashlib.sha256(" ".join(map(str, actions)).encode()).hexdigest()[:12] == "43db9b2528e9"


def test_the_signature_of_seeded_decisions():
    assert signature() == "1c9c6d16faa2"


@pytest.mark.parametrize(
    ("game", "dealer", "south"),
    [
        ("partnership", "W", "TS 9S TH QH JH 9H KD AC TC TC QC JC"),
        ("two-handed", "S", "KH KH 9H TD KD QD JD 9D KC KC QC 9C"),
        ("three-handed", "S", "TS TH KH KH QH JH 9H KD JD 9D TC KC QC JC 9C"),
        ("double-deck", "W", "AS KS KS QS JS AH KH KH JH JH AD TD KD QD JD JD AC AC KC QC"),
    ],
)
def test_a_deal_number_always_gives_the_same_cards(game, dealer, south):
    state = engine.deal(game, 7)
    assert (state.dealer, str(state.hands["S"])) == (dealer, south)


@pytest.mark.parametrize("game", GAMES)
def test_rounds_are_the_same_on_any_number_of_threads(game):
    one, three, other = (
        play_rounds(engine.make_rules(game), 11_000, seed=seed, threads=threads).tobytes()
        for seed, threads in ((1, 1), (1, 3), (2, 3))
    )
    assert one == three != other


def test_bids_are_the_same_on_any_number_of_threads():
    one, five = (engine.bids("ATKQJ9.A9.J9.K9", samples=4500, threads=threads) for threads in (1, 5))
    assert [list(each.results) for each in one.suits.values()] == [
        list(each.results) for each in five.suits.values()
    ]
