"""Records: saved ones still open, partial ones are understood, and impossible ones say where."""

import json
from pathlib import Path

import pytest

import engine
from engine import Cards, RecordError
from engine.play.located import located_cards
from tests.support.games import EXAMPLE_RECORD

SAVED = json.loads(Path(__file__).with_name("format_1.json").read_text())
REMEMBERED = {"contract": {"seat": "N", "bid": 250}, "trump": "S", "holding": {"N": "ATKQJ9.A9.J9.K9"}}


@pytest.mark.parametrize("saved", SAVED, ids=[saved["record"]["rules"] for saved in SAVED])
def test_a_record_in_format_1_opens_scores_and_is_written_back_the_same(saved):
    state = engine.from_record(saved["record"])
    assert state.result.scores == saved["scores"]
    assert engine.to_record(state) == saved["record"]


def test_the_bidders_own_record():
    state = engine.from_record(EXAMPLE_RECORD)
    assert (state.bidder, state.bid, state.to_act) == ("N", 270, "N")
    assert state.hands == {"N": Cards("AS TS KS KS QS JS 9S AH AD JD AC")}
    assert located_cards(state)["S"] == Cards("9H 9D KC 9C")


@pytest.mark.parametrize(
    "keys", [{}, {"shown": {"E": "KH QH", "W": ""}}, {"known": {"E": "AD"}}, {"play": "AS 9S JS QS AH"}]
)
def test_a_remembered_hand_round_trips(keys):
    state = engine.from_record(REMEMBERED | keys)
    assert state.phase == "play"
    assert engine.from_record(engine.to_record(state)) == state
    assert state.view("N").known == {seat: Cards(cards) for seat, cards in keys.get("known", {}).items()}


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"format": 2}, "format 2"),
        ({"trumps": "S"}, 'Did you mean "trump"'),
        ({"hands": {"N": "AS"}}, "North.*1 card"),
        ({"auction": [250, 250]}, "Call 2, by East"),
        ({"auction": [250]}, "East has yet to call"),
        ({"passed": "AS AS AD AC"}, "A♠ appears 3 times"),
        ({"returned": "9H 9D KC TC"}, "does not hold the 10♣"),
        ({"play": "TH"}, "Trick 1, by North.*10♥"),
        ({"play": "AS KH"}, "Trick 1, by East.*K♥.*follow suit"),
        ({"shown": {"E": "KH"}}, "East.*K♥.*no meld"),
        ({"known": {"E": "TH TH", "W": "TH"}}, "10♥ appears 3 times"),
        ({"known": {"N": "TC"}}, "North the 10♣"),
        ({"widow": "AS KS QS"}, '"widow" has no place'),
        ({"scores": {"N": 10}}, '"N"'),
    ],
)
def test_an_impossible_record_names_the_move_or_the_card(keys, message):
    with pytest.raises(RecordError, match=message):
        engine.from_record(EXAMPLE_RECORD | keys)


def test_a_hand_that_changed_out_of_sight_asks_for_the_missing_cards():
    record = {key: value for key, value in EXAMPLE_RECORD.items() if key not in ("passed", "returned")}
    with pytest.raises(engine.PinochleError, match='Give "passed" and "returned" too'):
        engine.from_record(record).legal_actions()


def test_a_defenders_record_remembers_that_the_first_pass_was_made():
    state = engine.deal("partnership", 7)
    for action in (250, "pass", "pass", "pass", "S", state.hands["S"][:4]):
        state = state.apply(action)
    record = engine.to_record(state.view("E"))
    assert "passed" not in record
    assert engine.from_record(record).phase == "return"
