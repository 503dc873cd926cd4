import pytest

import engine
from engine import Cards, RecordError
from engine.record import rewound, up_to_renege
from tests.support.games import EXAMPLE_RECORD

LEADS = {"holding": {"N": "ATKQ9.AKQ.AJ.T9"}, "contract": {"seat": "N", "bid": 250}, "trump": "S"}


@pytest.mark.parametrize(
    ("keys", "kept", "offence"),
    [
        (
            {"play": "AH 9H JH 9D AD 9D JD QD KH TH"},
            3,
            "West did not trump at trick 1, playing the 9♦, but was seen or said to hold the J♠.",
        ),
        (
            {"play": "AH 9C JH 9H KH TH"},
            1,
            "East showed out of hearts at trick 1, playing the 9♣, but played the 10♥ at trick 2.",
        ),
        (
            {"play": "QH JH 9H AH KD JD"},
            5,
            "North did not beat the K♦ at trick 2, playing the J♦, but held the A♦.",
        ),
    ],
)
def test_a_renege_is_named_and_the_play_before_it_is_kept(keys, kept, offence):
    record = LEADS | keys | {"known": {"W": "JS"}}
    state, renege = up_to_renege(record)
    assert (renege.offence, state.play) == (offence, tuple(keys["play"].split()[:kept]))
    with pytest.raises(RecordError, match=offence):
        engine.from_record(record)


def test_a_card_that_was_not_held_is_no_renege():
    with pytest.raises(RecordError, match="does not hold"):
        up_to_renege(LEADS | {"play": "TH"})


def test_a_card_passed_back_was_not_known_to_be_partners_before_that():
    line = rewound(engine.from_record(EXAMPLE_RECORD | {"known": {"S": "KC TH"}}))
    assert (line[0].known["S"], line[-1].known["S"]) == (Cards("TH"), Cards("TH KC"))
