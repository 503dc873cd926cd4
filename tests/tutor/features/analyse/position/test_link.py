import base64
import json
import zlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import engine
from engine import PinochleError
from tests.support.games import GAMES, any_action, course, generated_rules
from tutor.features.analyse.position import link
from tutor.features.analyse.position.draft import Draft
from tutor.features.analyse.position.recorded import RecordedPosition
from tutor.features.analyse.position.session import Session

SAVED = json.loads(Path(__file__).with_name("link_format_1.json").read_text())


def packed(data):
    return "1." + base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


@pytest.mark.parametrize("game", GAMES)
def test_a_position_comes_back_from_a_link_through_the_boxes(game):
    for number in range(3):
        rules = generated_rules(game, number)
        states = course(engine.deal(rules, number), any_action, number)
        for state in [*states[number::17], states[-1]]:
            for told in (state, state.view("S")):
                record = engine.to_record(told)
                position = RecordedPosition(json.dumps(record), "S", "standard", 4000, 7)
                session = Session(Draft(rules))
                session.open_link(link.pack(position, 0))
                assert (session.problem, session.notice) == ("", "")
                assert (session.position().state, session.position().budget) == (
                    position.state,
                    position.budget,
                )


def test_a_link_in_format_1_opens_and_says_that_the_figures_are_new():
    opened = link.unpack(SAVED["payload"] + ").")
    assert (opened.position.record, opened.position.budget, opened.step) == (
        SAVED["record"],
        SAVED["budget"],
        1,
    )
    assert "version 0.0.1" in opened.notice and "figures are new" in opened.notice


def test_a_link_leaves_the_rest_of_the_address_behind():
    position = link.unpack(SAVED["payload"]).position
    assert link.link_to("http://localhost/position?visitor=secret#top", position, 0) == (
        f"http://localhost/position?p={link.pack(position, 0)}"
    )


@pytest.mark.parametrize(
    ("payload", "cause"),
    [
        (SAVED["payload"][:-9], "damaged"),
        ("2.abcd", "format 2"),
        ("1." + "a" * 5000, "too long"),
        (packed(b" " * 1_000_000), "too much"),
        (packed(b"[]"), "Expected the link"),
        (
            packed(
                json.dumps(
                    {"record": {}, "seat": "S", "step": 0, "policy": "expert", "samples": 10**6}
                ).encode()
            ),
            "samples",
        ),
    ],
    ids=range(6),
)
def test_a_bad_link_says_why(payload, cause):
    with pytest.raises(PinochleError, match=cause):
        link.unpack(payload)


@given(st.text() | st.binary().map(packed))
def test_any_other_text_is_refused(payload):
    with pytest.raises(PinochleError):
        link.unpack(payload)
