from pathlib import Path

import pytest
import streamlit as st
from streamlit.testing.v1 import AppTest

import tutor
from tests.support.learner import decide, fill, opening
from tutor.data import progress
from tutor.data.progress.backup import export_all
from tutor.data.progress.level_scale import Level
from tutor.data.store import Database, Store, profiles
from tutor.runtime import hosting

APP = Path(tutor.__file__).with_name("app.py")
PAGES = APP.parents[1] / "pages"


@pytest.fixture(autouse=True)
def no_components(monkeypatch):
    """A component is registered with the first runtime that meets it, and each AppTest has its own."""
    monkeypatch.setattr("tutor.ui.score_pad.panels.cribbage_board", lambda *board: None)


def visit(page="progress"):
    app = AppTest.from_file(str(APP), default_timeout=120).switch_page(str(PAGES / f"{page}.py")).run()
    assert not app.exception
    return app


def press(app, label):
    next(button for button in app.button if button.label == label).click().run()
    assert not app.exception


def text(app):
    return " ".join(each.value for each in app.markdown)


def test_the_first_visit_asks_for_nothing_and_stores_nothing(home):
    assert "Once you have played a hand" in text(visit())
    assert list(home.iterdir()) == []


def test_a_history_shows_trends_weak_spots_and_hands():
    fill(Store(), 300, days=30)
    app = visit()
    assert len(app.get("plotly_chart")) == 3
    assert app.header[0].value.startswith("Level ")
    assert "in your latest 10 hands than in the 10 before" in text(app)
    assert "What to practise next" in [each.value for each in app.subheader]
    press(app, "Older")
    assert "6–10 of 12" in [each.value for each in app.caption]


def test_hands_that_an_earlier_release_graded_get_a_level_at_the_first_visit():
    for number in range(3):
        decide(Store(), opening(number), 30)
    assert "your last 3 hands" in text(visit())


def test_a_new_profile_starts_clean_and_the_old_one_can_be_chosen_again():
    decide(Store(), opening(), 30)
    app = visit()
    app.session_state["table controller"] = "the first profile's"
    app.text_input(key="profile-1-new").set_value("Guest")
    press(app, "Add")
    assert "table controller" not in app.session_state
    assert "30.0 points" not in text(app) + text(visit())
    app.selectbox(key="profile-2-chosen").set_value(1).run()
    assert "30.0 points" in text(app)


def test_delete_then_restore_and_another_tab_follows():
    decide(Store(), opening(), 30)
    backup, app, other_tab = export_all(Database()), visit(), visit()
    press(app, "Delete it for good")
    assert "30.0 points" not in text(app) + text(other_tab.run())
    app.file_uploader[0].set_value(("notes.txt", b"hello", "text/plain")).run()
    assert "Nothing was changed" in app.error[0].value
    app.file_uploader[0].set_value(("backup.jsonl.gz", backup, "application/gzip")).run()
    assert "30.0 points" in text(app)
    assert list(profiles.names(Database()).values()) == ["Me"]


def test_a_backup_restored_beside_its_own_profiles_adds_a_copy_only_when_asked():
    guest = profiles.add(Database(), "Guest")
    for store in (Store(), guest):
        progress.lesson_done(store, f"lesson {store.profile}")
    profiles.choose(guest)
    app = visit()
    app.file_uploader[0].set_value(("backup.jsonl.gz", export_all(Database()), "application/gzip")).run()
    assert "“Me” is already here" in text(app)
    assert list(profiles.names(Database()).values()) == ["Me", "Guest"]
    press(app, "Add a copy of Me")
    assert list(profiles.names(Database()).values()) == ["Me", "Guest", "Me (2)"]
    assert app.session_state["visitor store"].profile == guest.profile
    press(app, "No copies, thanks")
    assert "already here" not in text(app)


@pytest.mark.parametrize("page", ["progress", "rules", "score_pad"])
def test_a_damaged_file_gets_one_message_and_can_be_given_up(home, page):
    file = home / "tutor.sqlite3"
    file.write_text("not a database" * 99)
    app = visit(page)
    assert ["Nothing is being saved" in each.value for each in app.warning] == [True]
    assert file.read_text() == "not a database" * 99
    file.unlink()
    press(app, "Try saving again")
    assert not app.warning


def test_a_hosted_visitor_without_a_cookie_sees_nobodys_data(monkeypatch):
    decide(Store(), opening(), 30)
    monkeypatch.setenv(hosting.HOSTING, "1")
    monkeypatch.setattr(type(st.context), "cookies", {})
    app = visit()
    assert "cookie" in app.warning[0].value
    assert "30.0 points" not in text(app)


def test_a_level_that_cannot_tell_random_from_veteran_is_not_shown(monkeypatch):
    rough = Level(16, 0, 97, 3, {"random": 20, "veteran": 80})
    monkeypatch.setattr("tutor.data.progress.level.level_of", lambda *_: rough)
    decide(Store(), opening(), 30)
    said = text(visit())
    assert "Play a few more hands without hints" in said and "Level 16" not in said
