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
from tutor.features.analyse.position.what_if import WhatIf

SAVED = json.loads(Path(__file__).with_name("link_format_1.json").read_text())
SAVED_2 = json.loads(Path(__file__).with_name("link_format_2.json").read_text())
SAVED_3 = json.loads(Path(__file__).with_name("link_format_3.json").read_text())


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
    position = opened.position()
    assert (position.record, position.budget, opened.step) == (SAVED["record"], SAVED["budget"], 1)
    assert "version 0.0.1" in opened.notice and "figures are new" in opened.notice


def test_a_link_leaves_the_rest_of_the_address_behind():
    position = link.unpack(SAVED["payload"]).position()
    assert link.link_to("http://localhost/position?visitor=secret#top", position, 0) == (
        f"http://localhost/position?p={link.pack(position, 0)}"
    )


@pytest.mark.parametrize(
    ("payload", "cause"),
    [
        (SAVED["payload"][:-9], "damaged"),
        ("4.abcd", "format 4"),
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


def opened_from(payload):
    session = Session(Draft(engine.make_rules()))
    session.open_link(payload)
    return session


def test_a_link_in_format_2_opens_on_its_what_if():
    session = opened_from(SAVED_2["sent"])
    assert session.position().state == engine.from_record(SAVED["record"])
    assert (session.view, session.what_if) == ("What if", WhatIf(out="9C", to="AC"))


def test_an_address_in_format_2_brings_back_what_was_typed():
    session = opened_from(SAVED_2["address"])
    assert (session.draft.seat, session.draft.boxes) == ("N", {"cards.N": "AS 8S", "play": "AS, and then?"})
    assert (session.view, session.control("ruling-card", "")) == ("Rulings", "AD")


def test_a_link_keeps_its_players_until_the_user_gives_another_answer():
    for payload in (SAVED["payload"], SAVED_3["sent"]):
        session = Session(Draft(engine.make_rules()))
        session.follow_company("veteran")
        session.open_link(payload)
        session.follow_company("veteran")
        assert session.position().policy == link.unpack(payload).policy != "veteran"
        session.follow_company("standard")
        assert session.position().policy == "standard"


def test_a_link_with_no_what_if_stays_in_the_format_that_older_releases_read():
    payload = link.pack(link.unpack(SAVED["payload"]).position(), 1)
    old, new = (
        json.loads(zlib.decompress(base64.urlsafe_b64decode(each[2:] + "==")))
        for each in (SAVED["payload"], payload)
    )
    assert payload.startswith("1.") and new == old | {"version": engine.VERSION}


@pytest.mark.parametrize(
    "change",
    [
        {"rules": {"base": "two-handed"}, "boxes": {"dealer": "E"}},
        {"kept": {"hands": 1}},
        {"rules": {"base": 1}},
    ],
)
def test_an_address_whose_form_cannot_be_is_refused(change):
    address = link.unpack(SAVED_2["address"])
    assert opened_from(
        address.model_copy(update={"form": address.form.model_copy(update=change)}).payload()
    ).problem
