from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

import tutor
from engine import make_rules
from engine.rules.games import PRESETS
from tutor.data.rule_sets import load_rule_set, put_in_force, rules_in_force, save_rule_set, saved_names
from tutor.data.store import Store

APP = Path(tutor.__file__).with_name("app.py")
PAGE = APP.parents[1] / "pages" / "rules.py"


def visit():
    app = AppTest.from_file(str(APP), default_timeout=120).switch_page(str(PAGE)).run()
    assert not app.exception
    return app


def figure(app, key):
    return app.number_input(key=f"rules-partnership-{key}")


def press(app, label):
    next(button for button in app.button if button.label == label).click().run()
    assert not app.exception


@pytest.mark.parametrize("base", PRESETS)
def test_choosing_a_game_puts_it_in_force_and_asks_what_applies(base):
    app = visit()
    app.radio(key="rules-way").set_value(base).run()
    assert rules_in_force(Store()) == PRESETS[base]
    assert any("lowest bid" in box.label for box in app.number_input) == (base != "two-handed")


def test_figures_follow_the_scale_and_survive_a_refresh():
    app = visit()
    figure(app, "target").set_value(1200).run()
    app.radio(key="rules-partnership-scale").set_value("ones").run()
    assert (figure(app, "target").value, figure(visit(), "target").value) == (120, 120)
    assert rules_in_force(Store()) == make_rules(scale="ones", target=120)
    assert "Was 1200, now **120**" in app.info[0].value


def test_a_winning_score_typed_for_the_other_scale_stays_as_typed():
    app = visit()
    figure(app, "target").set_value(150).run()
    app.radio(key="rules-partnership-scale").set_value("ones").run()
    assert rules_in_force(Store()).target == 150
    assert "Still **150**" in app.info[0].value


def test_an_emptied_box_goes_back_to_the_usual_answer():
    app = visit()
    figure(app, "target").set_value(1200).run()
    figure(app, "target").set_value(None).run()
    assert (figure(app, "target").value, rules_in_force(Store())) == (1500, make_rules())


def test_enter_saves_a_name_but_asks_before_replacing_a_set():
    save_rule_set(Store(), "Club", make_rules(target=1000))
    app = visit()
    name = app.text_input(key="rules-name")
    assert name.form_id == app.button(key="rules-save").form_id != ""  # in a form, Enter presses the button
    name.set_value("Club")
    press(app, "Save")
    assert load_rule_set(Store(), "Club").target == 1000
    press(app, "Replace it")
    assert load_rule_set(Store(), "Club").target == 1500


def test_a_contradiction_gives_its_reason_and_loses_no_answer():
    app = visit()
    figure(app, "min_trick_points").set_value(300).run()
    figure(app, "min_bid").set_value(200).run()
    app = visit()
    assert "all the tricks are worth 250" in app.error[0].value
    assert rules_in_force(Store()) == PRESETS["partnership"]
    figure(app, "last_trick").set_value(60).run()
    assert rules_in_force(Store()) == make_rules(min_trick_points=300, min_bid=200, last_trick=60)


def test_the_page_follows_rules_put_in_force_elsewhere():
    app = visit()
    figure(app, "target").set_value(1200).run()
    put_in_force(Store(), PRESETS["double-deck"])
    assert app.run().radio(key="rules-way").value == "double-deck"
    assert figure(app.radio(key="rules-way").set_value("partnership").run(), "target").value == 1200


def test_a_set_is_saved_loaded_and_deleted():
    app = visit()
    figure(app, "target").set_value(1200).run()
    app.text_input(key="rules-name").set_value("*Short*")
    press(app, "Save")
    assert r"\*Short\*" in app.success[0].value
    press(app, "Clear them")
    assert figure(app, "target").value == 1500
    press(app, "Load")
    assert figure(app, "target").value == 1200
    press(app, "Delete it")
    assert saved_names(Store()) == []


def test_an_uploaded_file_is_put_in_force_and_a_bad_one_changes_nothing():
    app = visit()
    app.file_uploader[0].set_value(("ours.toml", "target = 1200".encode("utf-16"), "text/plain")).run()
    assert figure(app, "target").value == 1200
    app.file_uploader[0].set_value(("ours.toml", b"targt = 900", "text/plain")).run()
    assert "Did you mean" in app.error[0].value
    assert rules_in_force(Store()).target == 1200


def test_the_page_works_without_its_store(home):
    (home / "tutor.sqlite3").write_text("not a database, but long enough to be read as one")
    app = visit()
    figure(app, "target").set_value(1200).run()
    assert "cannot be used" in app.session_state["visitor store"].database.trouble
    assert app.session_state["rules controller"].in_force.target == 1200


def test_a_stale_tab_does_not_overwrite_another_tabs_answers():
    stale, other = visit(), visit()
    figure(other, "target").set_value(1200).run()
    figure(stale, "min_bid").set_value(200).run()
    assert "another tab" in stale.warning[0].value
    assert rules_in_force(Store()) == make_rules(target=1200)


def test_home_asks_a_new_visitor_once_which_way_they_play():
    def home():
        return AppTest.from_file(str(APP), default_timeout=120).run()

    app = home()
    assert "I don’t know" in app.pills(key="first-question").options
    app.pills(key="first-question").set_value("firehouse").run()
    assert rules_in_force(Store()).one_bid and not home().pills
    assert visit().radio(key="rules-way").value == "firehouse"
