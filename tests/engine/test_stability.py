"""What must stay the same between releases, machines and thread counts."""

import pytest

import engine
from engine.simulation.rounds import play_rounds
from tests.support.games import GAMES
from tutor.cli.bench import signature


def test_the_public_names():
    assert set(engine.__all__) >= {
        *(
            "CLUBS",
            "DIAMONDS",
            "HEARTS",
            "SPADES",
            "VERSION",
            "Cards",
            "Game",
            "Phase",
            "Rules",
            "State",
            "View",
        ),
        *("IllegalActionError", "NotationError", "PinochleError", "RecordError", "RulesError"),
        *(
            "bids",
            "deal",
            "decide",
            "from_record",
            "legal",
            "make_rules",
            "match",
            "meld",
            "parse",
            "to_record",
        ),
        *("analyze", "grade", "solve"),
    }
    assert [name for name in engine.__all__ if not hasattr(engine, name)] == []


def test_the_signature_of_seeded_decisions():
    assert signature() == "bcc3e81af22c"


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
