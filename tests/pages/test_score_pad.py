from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

import pages
from engine import make_rules
from tutor.data.rule_sets import put_in_force
from tutor.data.store import Store
from tutor.ui.score_pad import panels


@pytest.fixture(autouse=True)
def pegged(monkeypatch):
    """What the cribbage board was asked to show."""
    boards = []
    monkeypatch.setattr(panels, "cribbage_board", lambda *board: boards.append(board))
    return boards


def visit():
    app = AppTest.from_file(str(Path(pages.__file__).with_name("score_pad.py")), default_timeout=120).run()
    assert not app.exception
    return app


def labelled(widgets, label):
    return [widget for widget in widgets if widget.label == label][-1]


def press(app, label):
    labelled(app.button, label).click().run()
    assert not app.exception


def enter(app, bid=300, meld=150, points=150):
    labelled(app.button_group, "Who won the bid?").set_value("NS").run()
    for label, figure in (("Bid", bid), ("North–South meld", meld), ("North–South points", points)):
        labelled(app.number_input, label).set_value(figure).run()


def scores(app):
    return tuple(app.session_state["pad controller"].pad.standing.scores.values())


def test_a_hand_is_scored_explained_and_there_after_a_refresh():
    app = visit()
    enter(app, points=140)
    press(app, "Score this hand")
    again = visit()
    assert scores(again) == (-300, 110)
    assert any("10 short of the bid" in text.value for text in again.markdown)


def test_a_half_entered_hand_survives_a_refresh():
    enter(visit(), bid=320)
    assert labelled(visit().number_input, "Bid").value == 320


def test_points_that_do_not_add_up_are_refused():
    app = visit()
    enter(app)
    labelled(app.number_input, "East–West points").set_value(120).run()
    press(app, "Score this hand")
    assert "20 too many" in app.error[0].value
    assert scores(app) == (0, 0)


def test_a_hand_is_corrected_removed_and_brought_back():
    app = visit()
    enter(app)
    press(app, "Score this hand")
    app.selectbox[0].set_value(1).run()
    enter(app, meld=200)
    press(app, "Save the correction")
    assert scores(app) == (350, 100)
    app.selectbox[0].set_value(1).run()
    press(app, "Remove hand 1")
    assert scores(app) == (0, 0)
    press(app, "Undo")
    assert scores(visit()) == (350, 100)


def test_a_trick_is_asked_about_when_it_saves_meld():
    put_in_force(Store(), make_rules(save_meld="trick"))
    app = visit()
    enter(app, points=250)
    labelled(app.number_input, "East–West meld").set_value(40).run()
    app.button_group[-1].set_value(True).run()
    press(app, "Score this hand")
    assert scores(app) == (400, 40)


def test_a_game_under_way_keeps_its_rules_and_a_new_one_is_pegged(pegged):
    app = visit()
    enter(app)
    put_in_force(Store(), make_rules("two-handed", scale="ones"))
    press(app, "Score this hand")
    assert (scores(app), pegged) == ((300, 100), [])
    press(app, "Start")
    labelled(app.number_input, "North points").set_value(15).run()
    press(app, "Score this hand")
    assert pegged[-1] == ({"North": 15, "South": 10}, {"North": 0, "South": 0}, 100)


def test_the_pad_works_without_its_store(home):
    (home / "tutor.sqlite3").write_text("not a database, but long enough to be read as one")
    app = visit()
    enter(app)
    press(app, "Score this hand")
    assert scores(app) == (300, 100)
    assert "cannot be used" in app.session_state["visitor store"].database.trouble


def test_a_pad_from_a_newer_release_is_replaced_only_by_a_new_game():
    Store().save("score pad", "", {"format": 2})
    app = visit()
    enter(app)
    assert "newer release" in app.warning[0].value
    assert Store().load("score pad") == {"format": 2}
    press(app, "Start")
    assert (Store().load("score pad")["format"], len(app.warning)) == (1, 0)


def test_an_emptied_box_is_empty_in_a_new_hand_and_in_a_correction():
    app = visit()
    enter(app)
    labelled(app.number_input, "East–West meld").set_value(200).run()
    labelled(app.number_input, "East–West meld").set_value(None).run()
    press(app, "Score this hand")
    assert scores(app) == (300, 100)
    for meld, total in ((200, 300), (None, 100)):
        app.selectbox[0].set_value(1).run()
        labelled(app.number_input, "East–West meld").set_value(meld).run()
        press(app, "Save the correction")
        assert scores(app) == (300, total)


def test_a_hand_scored_in_two_tabs_counts_once_and_the_second_is_told():
    one = visit()
    enter(one)
    other = visit()
    for app in (one, other):
        press(app, "Score this hand")
    assert scores(other) == scores(visit()) == (300, 100)
    assert "another tab" in other.warning[0].value
