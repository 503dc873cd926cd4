import json
from pathlib import Path

import pytest
import streamlit as st
from streamlit.testing.v1 import AppTest

import engine
from tests.support.workers import Queue
from tests.tutor.table.games import finished, first
from tutor.data import progress
from tutor.data.store import Store
from tutor.table.judging import GradeBook
from tutor.table.scene import Click

PAGE = str(Path(__file__).parents[2] / "pages" / "review.py")


@pytest.fixture(autouse=True)
def table_without_a_browser(monkeypatch):
    def card_table(scene, *, on_click, key):
        st.session_state["scene"], st.session_state["on_click"] = scene, on_click

    monkeypatch.setattr("tutor.ui.widgets.table.card_table", card_table)
    monkeypatch.setattr("tutor.ui.review.panels.book_of", lambda store: GradeBook(samples=128))
    monkeypatch.setattr("tutor.ui.review.panels.PATIENCE_SECONDS", None)


@pytest.fixture(scope="module")
def overbid():
    return finished(first(lambda sitting: sitting.hand.phase is engine.Phase.AUCTION).act(900)).hand


def run(app):
    app.run()
    assert not app.exception
    return app


def visit():
    return run(AppTest.from_file(PAGE, default_timeout=120))


def paste(text):
    app = visit()
    app.text_area(key="record_text").set_value(text)
    app.button(key="read_record").click()
    return run(app)


def scene(app):
    return app.session_state["scene"]


def test_a_pasted_hand_leads_with_its_costliest_moment_which_can_be_tried_again(overbid):
    app = paste(json.dumps(engine.to_record(overbid)))
    said = "\n".join(text.value for text in app.markdown)
    assert said.index("bid 900") < said.index("| Bidding | 1 |")
    assert app.get("plotly_chart")
    assert any("assume" in caption.value for caption in app.caption)
    app.button(key="try_0").click()
    assert scene(run(app)).turn.bids
    app.session_state["on_click"](Click(scene(app).position, "act", 890))
    assert scene(run(app)).notes[0].title == "Not that one."


def test_on_a_busy_server_the_table_comes_first_and_the_verdict_when_all_is_graded(overbid, monkeypatch):
    monkeypatch.setattr("tutor.features.review.controller._WORKERS", queue := Queue())
    monkeypatch.setattr("tutor.ui.review.panels.PATIENCE_SECONDS", 0)
    monkeypatch.setattr("tutor.features.review.controller.STEP_SECONDS", None)
    app = paste(json.dumps(engine.to_record(overbid)))
    app.session_state["on_click"](Click(scene(app).position, "act", "go-decision"))
    assert (scene(run(app)).notes[0].tone, scene(app).awaits) == ("error", "grade")
    assert app.get("progress") and not app.get("plotly_chart")
    queue.run()
    assert (scene(run(app)).notes[0].tone, scene(app).awaits) == ("error", "")
    assert app.get("plotly_chart") and not app.get("progress")


def test_a_kept_hand_is_reopened_and_can_be_seen_from_another_seat(overbid):
    Store().change(progress.keeping_hand(Store(), overbid, title="Partnership"))
    app = visit()
    app.selectbox(key="kept_hand").set_value(progress.kept_hands(Store())[0].id)
    assert engine.Cards(scene(run(app)).frames[0].hand) == overbid.dealt["S"]
    app.radio(key="review_seat").set_value("E")
    assert engine.Cards(scene(run(app)).frames[0].hand) == overbid.dealt["E"]


def test_an_uploaded_record_is_read_whatever_its_encoding(overbid):
    app, text = visit(), json.dumps(engine.to_record(overbid))
    app.file_uploader(key="record_file").set_value(("hand.json", text.encode("utf-16"), "application/json"))
    assert engine.Cards(scene(run(app)).frames[0].hand) == overbid.dealt["S"]


def test_a_record_may_come_as_a_chat_program_left_it(overbid):
    text = json.dumps(engine.to_record(overbid)).replace('"', "”")
    assert engine.Cards(scene(paste(f"Last night\n```\n{text}\n```")).frames[0].hand) == overbid.dealt["S"]


def test_cards_pasted_for_a_record_are_pointed_to_the_right_page():
    assert "One hand" in paste("AS KS QS").error[0].value


def test_neither_a_grade_nor_hindsight_is_shown_until_asked_for(overbid):
    app = paste(json.dumps(engine.to_record(overbid)))
    assert not scene(app).notes
    assert app.selectbox(key="review_decision").value is None
    assert "hindsight" not in vars(app.session_state["review_controller"].reviews[0])
    app.session_state["on_click"](Click(scene(app).position, "act", "go-decision"))
    assert scene(run(app)).notes[0].tone == "error"


@pytest.mark.parametrize(
    "text", [" ", "{", "[1]", "{}", '{"hands": {"S": "<b>**x**"}}', pytest.param("x" * 1_000_001, id="long")]
)
def test_a_bad_record_is_explained_and_stays_in_the_box(text):
    app = paste(text)
    assert "**x**" not in app.error[0].value
    assert app.text_area(key="record_text").value == text


@pytest.mark.parametrize(("text", "words"), [("AS KS", "One hand"), ('{rules: "partnership"}', "JSON")])
def test_cards_are_sent_elsewhere_but_a_mistyped_record_is_read(text, words):
    assert words in paste(text).error[0].value


def test_a_refresh_brings_back_the_hand_the_seat_and_the_yardstick_of_its_own_tab(overbid):
    app = paste(json.dumps(engine.to_record(overbid) | {"play": ""}))
    app.radio(key="review_seat").set_value("E")
    run(app).radio(key="review_against").set_value("expert")
    other = AppTest.from_file(PAGE, default_timeout=120)
    other.query_params.update(run(app).query_params)
    paste(json.dumps(engine.to_record(engine.deal("partnership", 1))))
    assert engine.Cards(scene(run(other)).frames[0].hand) == overbid.dealt["E"]
    assert other.radio(key="review_against").value == "expert"


def test_an_address_for_a_hand_that_is_no_longer_kept_says_so():
    app = AppTest.from_file(PAGE, default_timeout=120)
    app.query_params["hands"] = "0123456789ab"
    assert "Open it again" in run(app).error[0].value and app.text_area(key="record_text")


def test_a_pasted_record_may_number_its_tricks_and_a_short_one_is_named():
    dealt = engine.deal("two-handed", 1)
    record, first, second = (
        engine.to_record(dealt),
        dealt.hands[dealt.to_act][0],
        dealt.hands[dealt.dealer][0],
    )
    assert not paste(json.dumps(record | {"play": f"Trick 1: {first} {second}"})).error
    assert (
        "Trick 1"
        in paste(json.dumps(record | {"play": f"Trick 1: {first} Trick 2: {second}"})).error[0].value
    )
