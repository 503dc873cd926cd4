"""`pinochle-tutor review`"""

import json
import sys

import pytest

from tests.support.games import EXAMPLE_RECORD
from tutor.cli import main

REMEMBERED = {
    "contract": {"seat": "N", "bid": 250},
    "trump": "S",
    "holding": {"N": "AAKQJ9.A9.J9.K9"},
    "play": "9S",
}


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    def run(record, *options):
        file = tmp_path / "hand.json"
        file.write_text(record if isinstance(record, str) else json.dumps(record))
        monkeypatch.setattr(sys, "argv", ["pinochle-tutor", "review", str(file), *options])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code or 0, *capsys.readouterr()

    return run


def test_text(run):
    code, out, err = run(REMEMBERED, "--seat", "north", "--against", "expert")
    assert (code, err) == (0, "")
    assert "North: 1 unforced decision, against Expert." in out
    assert "Trick 1: North chose to lead the 9♠." in out


def test_json(run):
    figures = json.loads(run(REMEMBERED, "--json")[1])
    assert [(each["seat"], each["action"], each["reference"]) for each in figures["decisions"]] == [
        ("N", "9S", "AS")
    ]
    side = figures["sides"]["NS"]
    assert side["luck"] + side["skill"] == side["net"]


@pytest.mark.parametrize(
    ("record", "options", "message"),
    [
        ("AS KS", (), "JSON"),
        ({"dealer": "W"}, (), "no cards"),
        (EXAMPLE_RECORD, ("--seat", "E"), "East's cards"),
        (EXAMPLE_RECORD, ("--seat", "X"), "seat"),
        (EXAMPLE_RECORD, ("--against", "random"), "yardstick"),
    ],
)
def test_bad_input_exits_2_with_one_line(run, record, options, message):
    code, out, err = run(record, *options)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert message in err
