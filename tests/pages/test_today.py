import json
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest
import streamlit as st
from streamlit.testing.v1 import AppTest

import tutor
from tutor.data import day_table
from tutor.data.saved import Saved
from tutor.data.store import Store
from tutor.data.visitors import visitor_file
from tutor.features.today import challenge
from tutor.features.today.scorecard import SCORECARD
from tutor.runtime import hosting

APP = Path(tutor.__file__).with_name("app.py")
FIXTURE = Path(__file__).parents[1] / "tutor/features/today/scorecard_format_1.json"


@pytest.fixture(autouse=True)
def scenes(monkeypatch):
    """Those drawn. A component is registered with the first runtime that meets it, and each AppTest has its own."""
    drawn = []
    monkeypatch.setattr("tutor.ui.today.results.card_row", lambda *cards, key: None)
    monkeypatch.setattr("tutor.ui.widgets.table.card_table", lambda scene, **_: drawn.append(scene))
    return drawn


def finished_today():
    card = SCORECARD.from_document(json.loads(FIXTURE.read_text(encoding="utf-8")))
    return replace(card, day=replace(card.day, date=datetime.now(UTC).date()))


def visit(page="today", **address):
    app = AppTest.from_file(str(APP), default_timeout=120).switch_page(
        str(APP.parents[1] / f"pages/{page}.py")
    )
    app.query_params.update(address)
    assert not app.run().exception
    return app


def press(app, label):
    assert not next(button for button in app.button if button.label == label).click().run().exception


def test_a_link_sets_the_score_to_beat_and_a_bad_one_leaves_todays_deals(scenes):
    assert (
        "630 behind Veteran. That is the score to beat"
        in visit(d=challenge.pack(finished_today())).info[0].value
    )
    assert "cut short" in visit(d="1.eNq").error[0].value
    assert [scene.goal for scene in scenes] == ["Partnership · deal 1 of 4"] * 2


def test_a_hosted_visitor_is_in_the_days_table_from_giving_a_name_until_deleting_the_profile(monkeypatch):
    monkeypatch.setenv(hosting.HOSTING, "1")
    monkeypatch.setattr(type(st.context), "cookies", {hosting.COOKIE: "a" * 43})
    store, card = Store(visitor_file("a" * 43)), finished_today()
    Saved(store, SCORECARD, card.day.key).save(card)
    app = visit()
    assert day_table.rows(store, card.day.key) == []
    app.text_input(key="club-name").set_value("<b>First")
    press(app, "Put me in the table")
    assert "<td>&lt;b&gt;First (you)</td><td>−630</td>" in "".join(
        each.proto.body for each in app.get("html")
    )
    press(visit("progress"), "Delete it for good")
    assert day_table.rows(store, card.day.key) == []
