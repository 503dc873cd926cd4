"""Course and Glossary, reached through the app since they link to one another."""

from pathlib import Path

import pytest
import streamlit as st
from streamlit.testing.v1 import AppTest

from engine import make_rules
from tutor.data import progress, rule_sets
from tutor.data.store import Store
from tutor.table.questions.attempt import NEXT
from tutor.table.scene import Click

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def widgets_without_a_browser(monkeypatch):
    def card_table(scene, *, on_click, key):
        st.session_state["scene"], st.session_state["on_click"] = scene, on_click

    def passage(text, rules, *, key, **_):
        st.session_state[f"said {key}"] = text

    monkeypatch.setattr("tutor.ui.widgets.table.card_table", card_table)
    monkeypatch.setattr("tutor.ui.home.doors.card_row", lambda cards, key: None)
    monkeypatch.setattr("tutor.ui.course.panels.passage", passage)


def run(app):
    app.run()
    assert not app.exception
    return app


def visit(page=None, **query):
    app = run(AppTest.from_file(str(ROOT / "tutor" / "app.py"), default_timeout=180))
    if page:
        app.switch_page(f"../pages/{page}.py")
        app.query_params.update(query)
        run(app)
    return app


def press(app, key):
    app.button(key=key).click()
    return run(app)


def answer(app, *actions):
    for action in actions:
        app.session_state["on_click"](Click(app.session_state["scene"].position, "act", action))
        run(app)


def test_a_finished_lesson_is_recorded_and_leads_to_the_next():
    app = press(visit("course"), "up-next")
    answer(app, "AS", NEXT, "KH")
    assert "K♥ is beaten by the 10♥" in app.session_state["said verdict"]
    answer(app, "TH", NEXT, "KC", NEXT, "TD", NEXT)
    assert progress.lessons_done(Store()) == {"the-pack"}
    assert "*trick*" in press(app, "next").session_state["said words"]
    assert "Done" in press(app, "list").button(key="open-the-pack").label
    assert press(app, "open-the-pack").session_state["scene"].frames[-1].hand == ("JS", "AS", "9S")


def test_a_lesson_on_a_principle_shows_the_cost_and_ends_after_a_run(monkeypatch):
    monkeypatch.setattr("tutor.features.course.mastery.RUN", 1)
    app = visit("course", lesson="name-the-best-suit")
    answer(app, "D")
    assert "If you name spades instead, it costs about" in app.session_state["said verdict"]
    answer(app, NEXT)
    assert app.success[0].value == "Lesson done." and app.button(key="next").label == "Next: Counting cards"
    assert "highest" in press(app, "again").session_state["said words"]


def test_a_bad_file_and_an_unknown_lesson_leave_the_list_standing(home):
    (home / "scenarios").mkdir()
    (home / "scenarios" / "mine.toml").write_text("format = 1\n[[step]]\nsay = oops\n")
    app = visit("course", lesson="no-such-lesson")
    assert "mine.toml, line 3" in app.warning[0].value.replace("\\", "")
    assert app.button(key="open-tricks")


def test_the_list_says_which_lessons_the_house_rules_leave_out():
    rule_sets.put_in_force(Store(), make_rules(pass_cards=0))
    assert "Passing cards" in visit("course").caption[0].value


def test_the_glossary_uses_the_learners_figures_and_offers_the_sheet():
    rule_sets.put_in_force(Store(), make_rules(scale="ones"))
    app = visit("glossary")
    assert app.get("download_button")[0].label == "One-page rules sheet"
    app.text_input(key="sought").set_value("Dix")
    assert any(each.value.startswith("**Dix**") and "Worth 1\\." in each.value for each in run(app).markdown)
