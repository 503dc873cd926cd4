import pytest

import engine
from engine.errors import NotationError, RecordError
from engine.text.notation import read_play

PLAY = "AS 9S JS QS KS TS 9S QS AH"


@pytest.mark.parametrize(
    "text",
    [
        PLAY,
        PLAY.replace(" ", "\n"),
        PLAY.replace(" ", ", "),
        "AS 9S JS QS KS TS\n9S QS AH",
        "AS 9S JS QS\nKS TS 9S QS AH",
        "AS 9S JS QS / KS TS 9S QS / AH",
        "Trick 1: AS 9S JS QS\r\nTrick 2: KS TS 9S QS\r\nTrick 3: AH",
        "trick 1 AS 9S JS QS, trick 2 KS TS 9S QS, trick 3 AH",
        "The play\n1. AS, 9S, JS, QS\n2. KS, 10S, 9S, QS\n3. AH",
        "1) ♠A ♠9 ♠J ♠Q 2) ♠ K. ♠ 10. ♠ 9. ♠ Q. 3) ♥A",
    ],
)
def test_play_is_read_however_its_tricks_are_marked(text):
    assert read_play(text, 4) == tuple(PLAY.split())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Trick 1: AS 9S JS QS\nTrick 2: KS TS 9S\nTrick 3: AH", "Trick 2 has 3 cards"),
        ("AS 9S JS QS\nKS TS 9S\nAH", "Trick 2 has 3 cards"),
        ("AS, 9S, JS; KS, TS, 9S, QS", "Trick 1 has 3 cards"),
        ("AS 9S JS / KS", "Trick 1 has 3 cards"),
        ("AS 9S JS QS KS, TS 9S QS AH, 9H", "Trick 1 has 5 cards"),
        ("1. AS 9S JS QS\n3. AH", "Trick 3 stands where trick 2 should"),
        ("1. AS 9S JS QS\n2. 8H", 'Trick 2: "8H"'),
    ],
)
def test_a_faulty_trick_is_named(text, message):
    with pytest.raises(NotationError, match=message):
        read_play(text, 4)


def test_a_record_reads_its_play_by_tricks():
    record = {"holding": {"N": "ATKQ9.AKQ.AJ.T9"}, "contract": {"seat": "N", "bid": 250}, "trump": "S"}
    assert engine.from_record(record | {"play": "1. AH 9H JH 9H\n2. AS"}).to_act == "E"
    with pytest.raises(RecordError, match="Trick 1 has 3 cards"):
        engine.from_record(record | {"play": "AH 9H JH\nKH TH QH JH"})
