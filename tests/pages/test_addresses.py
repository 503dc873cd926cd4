"""The menu, the addresses that were released, and what the Analyse page opens."""

import json

import pytest
import streamlit as st
from streamlit.testing.v1 import AppTest

import engine
from tests.support.practice import ROOT, run
from tests.tutor.table.games import finished, start
from tutor.features.analyse.links import link_in
from tutor.features.analyse.position import link
from tutor.features.analyse.position.recorded import RecordedPosition
from tutor.ui.analyse import inputs

# Each address, with the script that it runs.
RELEASED = {
    name.replace("_", "-"): name
    for name in (
        *("play", "course", "glossary", "strategies", "bidding", "drills", "puzzles", "progress"),
        *("analyse", "position", "review", "score_pad", "rules"),
    )
}
HAND = "AKQ.T9.J9.ATKJJ"
PART = {"hands": {"S": HAND}}


@pytest.fixture
def quick(monkeypatch):
    """Which view opens does not depend on the simulations in it."""
    monkeypatch.setattr("tutor.ui.analyse.one_hand._bidding_hand", lambda *_: None)
    monkeypatch.setattr("tutor.ui.position.panels.verdict", lambda _: None)
    monkeypatch.setattr("tutor.ui.review.panels.controller_for", lambda _: st.stop())


def open_page(name, **query):
    app = AppTest.from_file(str(ROOT / "tutor" / "app.py"), default_timeout=120)
    app.switch_page(f"../pages/{name}.py").query_params.update(query)
    return run(app)


def view(app):
    marked = next(each.proto.body for each in app.get("html") if "<span aria-current" in each.proto.body)
    return app.title[0].value, marked.partition(">")[2].removesuffix("</span>")


def paste(text):
    app = open_page("analyse")
    app.text_area(key=inputs.HAND).set_value(text)
    return run(app)


def test_the_menu_has_eight_entries_and_every_released_address_keeps_its_page(monkeypatch):
    made, page = [], st.Page
    monkeypatch.setattr(st, "Page", lambda file, **keys: made.append((file, keys)) or page(file, **keys))
    open_page("glossary")
    assert {keys["url_path"]: file.stem for file, keys in made}.items() >= RELEASED.items()
    shown = dict.fromkeys(keys["title"] for _, keys in made if keys.get("visibility") != "hidden")
    assert list(shown) == ["Home", "Play", "Learn", "Practise", "Analyse", "Progress", "Score pad", "Rules"]


@pytest.mark.parametrize(
    ("name", "query", "opened", "key", "value"),
    [
        ("practise", {}, "Bidding", "bidding-task", "meld"),
        ("bidding", {"task": "tricks"}, "Bidding", "bidding-task", "tricks"),
        ("drills", {"drill": "trick"}, "Drills", "drill", "trick"),
        ("puzzles", {"mistakes": "1"}, "Puzzles", "puzzle-source", "mistakes"),
    ],
)
def test_an_address_opens_its_view_of_practise(name, query, opened, key, value):
    app = open_page(name, **query)
    assert (view(app), app.session_state[key]) == (("Practise", opened), value)


def test_a_released_link_opens_its_position_by_address_and_when_pasted(quick):
    fixture = ROOT / "tests" / "tutor" / "features" / "analyse" / "position" / "link_format_1.json"
    payload = json.loads(fixture.read_text("utf-8"))["payload"]
    wanted = link.unpack(payload).position().state
    for app in (
        open_page("position", p=payload),
        paste(f"Look: http://localhost:8501/position?p={payload}."),
    ):
        assert view(app) == ("Analyse", "Any position")
        assert app.session_state["position-session"].position().state == wanted


def test_a_finished_record_is_reviewed_and_part_of_one_is_a_position(quick):
    hand = finished(start()).hand
    app = paste(json.dumps(engine.to_record(hand), indent=2))
    assert view(app) == ("Analyse", "Review")
    assert app.session_state["under_review"].records == [engine.to_record(hand)]
    app = paste(f"Last night:\n{json.dumps(PART)}")
    assert view(app) == ("Analyse", "Any position")
    assert (
        app.session_state["position-session"].position().state.hands == RecordedPosition.of(PART).state.hands
    )


def test_an_uploaded_record_opens_too(quick):
    app = open_page("analyse")
    app.file_uploader[0].upload("hand.json", json.dumps(PART).encode("utf-16"))
    assert view(run(app)) == ("Analyse", "Any position")


def test_a_link_to_a_hand_fills_the_box_and_several_hands_become_a_table(quick):
    assert paste(f"http://localhost:8501/analyse?hand={HAND}").text_area(key=inputs.HAND).value == HAND
    app = open_page("analyse")
    app.selectbox(key=inputs.GAME).set_value("two-handed")
    run(app).text_area(key=inputs.HAND).set_value(f"{HAND}\nATKQ9.AKQ.AJ.T9")
    assert len(run(app).dataframe[0].value) == 2


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("?p=1.abc", "damaged"),
        ("https://example.org/cards", "holds no hand"),
        ('{"hands": ', "JSON"),
        ("/review?hands=0", "not among"),
        ('base = "partnership"', "Rules page"),
    ],
)
def test_what_cannot_be_opened_stays_in_the_box_with_one_reason(quick, text, words):
    app = paste(text)
    assert [words in each.value for each in app.error] == [True]
    assert app.text_area(key=inputs.HAND).value == text


@pytest.mark.parametrize("text", [HAND, "What now? AS KS", "AS/KS/QS?", ""])
def test_cards_are_not_taken_for_a_link(text):
    assert link_in(text) is None


def test_a_friends_challenge_is_a_link_that_analyse_follows():
    assert link_in("I finished 40 behind. http://127.0.0.1:8501/today?d=1.abc") == ("today", {"d": "1.abc"})
