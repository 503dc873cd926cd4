"""Drives the practice pages without a browser, and a puzzle whose answer needs no simulation to see."""

from pathlib import Path

import streamlit as st
from streamlit.testing.v1 import AppTest

from tutor.table.scene import Click

ROOT = Path(__file__).parents[2]
PUZZLE_FILE = ROOT / "tests" / "scenarios" / "puzzle_format_1.toml"


def without_a_browser(monkeypatch):
    """AppTest cannot click a component, so the table leaves its scene and its callback in the session."""

    def card_table(scene, *, on_click, key):
        st.session_state["scene"], st.session_state["on_click"] = scene, on_click

    monkeypatch.setattr("tutor.ui.widgets.table.card_table", card_table)


def visit(page, **query):
    app = AppTest.from_file(str(ROOT / "pages" / f"{page}.py"), default_timeout=180)
    app.query_params.update(query)
    return run(app)


def run(app):
    app.run()
    assert not app.exception
    return app


def scene(app):
    return app.session_state["scene"]


def click(app, action=None, kind="act"):
    app.session_state["on_click"](Click(scene(app).position, kind, action))
    return scene(run(app))


def click_button(app, label):
    return click(app, next(each.action for each in scene(app).turn.choices if each.label == label))


def refresh(app, page):
    """A new session at the same address."""
    return visit(page, **app.query_params)


def press(app, label):
    next(button for button in app.button if button.label == label).click()
    return run(app)


def choose(app, key, value):
    app.session_state[key] = value
    return run(app)


def text(app):
    return " ".join(each.value for each in (*app.markdown, *app.success, *app.info, *app.warning)).replace(
        "\\", ""
    )


def add_puzzle(home, name="our-run", old="", new=""):
    path = home / "scenarios" / "puzzles" / f"{name}.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(PUZZLE_FILE.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    return path
