from pathlib import Path

import pytest
import streamlit as st
from streamlit.testing.v1 import AppTest

import engine
from tutor.data import rule_sets
from tutor.data.store import Store
from tutor.table.scene import Click
from tutor.table.settings import Bots
from tutor.ui.play.entry import OneOff

PAGE = str(Path(__file__).parents[2] / "pages" / "play.py")


@pytest.fixture(autouse=True)
def table_without_a_browser(monkeypatch, tmp_path):
    """AppTest cannot click a component, so this one leaves its scene and its callback in the session."""

    def card_table(scene, *, on_click, key):
        st.session_state["scene"], st.session_state["on_click"] = scene, on_click

    monkeypatch.setenv("PINOCHLE_TUTOR_HOME", str(tmp_path))
    monkeypatch.setattr("tutor.ui.widgets.table.card_table", card_table)


def visit():
    return run(AppTest.from_file(PAGE, default_timeout=120))


def run(app):
    app.run()
    assert not app.exception
    return app


def scene(app):
    return app.session_state["scene"]


def click(app, kind, action=None):
    app.session_state["on_click"](Click(scene(app).position, kind, action))
    return scene(run(app))


def deal(app, game, number):
    app.radio(key="game").set_value(game)
    app.text_input(key="deal_number").set_value(number)
    app.button(key="deal").click()
    return run(app)


def test_a_first_visit_is_dealt_in_and_a_refresh_finds_the_same_cards():
    hand = scene(visit()).frames[-1].hand
    assert len(hand) >= 8
    assert scene(visit()).frames[-1].hand == hand


def test_only_a_deal_that_is_made_summons_the_table():
    app = deal(visit(), "Partnership", "seven")
    assert scene(app).summons == 0
    assert scene(deal(app, "Partnership", "7")).summons == 1


def test_following_the_hints_plays_a_hand_whose_record_can_then_be_downloaded():
    app = deal(visit(), "Partnership", "6")
    while not scene(app).outcome:
        assert not app.get("download_button")
        now = scene(app)
        while now.can_hint and now.suggested is None:
            now = click(app, "hint")
        click(app, "act", now.turn.choices[0].action if now.suggested is None else now.suggested)
    assert {note.tone for note in scene(app).notes} <= {"agrees", "better", "waiting"}
    assert "deal 6." in scene(app).outcome.footnote
    assert app.get("download_button")


@pytest.mark.parametrize("typed", ["seven", "-1", "1.5", "9" * 13, "٣"])
def test_a_bad_deal_number_is_explained_and_stays_in_the_box(typed):
    app = visit()
    position = scene(app).position
    deal(app, "Two-handed", typed)
    assert "whole number" in app.error[0].value
    assert (app.text_input(key="deal_number").value, scene(app).position) == (typed, position)


def test_a_saved_rule_set_can_be_played_and_its_name_stays_text():
    name = "**Club** <b>night</b>"
    rule_sets.save_rule_set(Store(), name, engine.make_rules("three-handed", target=1000))
    app = deal(visit(), name, "")
    assert scene(app).goal.startswith(f"{name} · game to 1000")
    assert not any(name in text.value for text in app.markdown)


def test_the_options_outlast_a_refresh():
    app = visit()
    app.radio(key="table_pace").set_value("instant")
    run(app).toggle(key="table_hide_count").set_value(True)
    run(app).radio(key="table_mode").set_value("warn")
    run(app)
    again = visit()
    assert again.radio(key="table_mode").value == "warn"
    assert (scene(again).beat_ms, again.toggle(key="table_hide_count").value) == (0, True)


def test_new_rules_in_force_are_offered_but_leave_the_game_alone():
    app = visit()
    rule_sets.put_in_force(Store(), engine.make_rules("double-deck"))
    assert scene(run(app)).goal.startswith("Partnership")
    next(button for button in app.button if "rules in force" in button.label).click()
    assert scene(run(app)).goal.startswith("Double-deck")


def test_partner_and_opponents_are_chosen_apart():
    app = visit()
    app.radio(key="partner").set_value("expert")
    app.radio(key="opponents").set_value("random")
    assert deal(app, "Partnership", "6").session_state["table controller"].current().bots == Bots(
        "random", "expert"
    )


def test_a_hand_sent_from_another_page_is_played_in_its_seat_and_the_game_comes_back():
    app, state = visit(), engine.deal("partnership", 6)
    mine = scene(app).frames[-1].hand
    app.session_state["one_off_hand"] = OneOff(state, "W", "Your position")
    frame = scene(run(app)).frames[-1]
    assert (frame.viewer, engine.Cards(frame.hand)) == ("W", state.hands["W"])
    app.button(key="resume").click()
    assert scene(run(app)).frames[-1].hand == mine


def test_a_rule_sets_name_is_offered_as_text():
    rule_sets.save_rule_set(Store(), "*Club*", engine.make_rules(pass_cards=3))
    app = visit()
    assert r"\*Club\*" in app.radio(key="game").options
    assert scene(deal(app, "*Club*", "6")).goal.startswith("*Club*")
