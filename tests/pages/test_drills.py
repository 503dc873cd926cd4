import time

import pytest

from engine import make_rules
from tests.support.practice import (
    choose,
    click,
    press,
    refresh,
    run,
    scene,
    text,
    visit,
    without_a_browser,
)
from tutor.data.progress import exercises
from tutor.data.rule_sets import put_in_force
from tutor.data.store import Store
from tutor.features.practice.drills.catalogue import make_question
from tutor.table.questions.series import Topic
from tutor.ui.widgets.look import choose_four_colours


@pytest.fixture(autouse=True)
def table(monkeypatch):
    without_a_browser(monkeypatch)


@pytest.mark.parametrize("drill", ["meld", "score"])
def test_a_sum_is_marked_under_the_rules_in_force(drill):
    rules = make_rules(scale="ones")
    put_in_force(Store(), rules)
    app = choose(visit("drills"), "drill", drill)
    assert "Write a figure" in text(press(app, "Check"))
    assert not exercises(Store(), "drill")
    app.number_input[0].set_value(make_question(Topic(drill, rules), 0).answer)
    assert "Right" in text(press(app, "Check"))
    press(app, "Next").number_input[0].set_value(9999)
    assert "not 9999" in text(press(app, "Check"))
    assert "1 right out of 2" in text(app)


def test_cards_and_winners_are_picked():
    app = choose(visit("drills"), "drill", "legal")
    assert "Choose at least one" in text(press(app, "Check"))
    app.pills[1].set_value(list(make_question(Topic("legal", make_rules()), 0).lit))
    assert press(app, "Check").success
    choose(app, "drill", "trick").button[0].click()
    assert "takes it with" in text(run(app))


@pytest.mark.parametrize(("four_colours", "sign"), [(False, ":red[♦]"), (True, ":blue[♦]")])
def test_a_suit_sign_has_the_colour_of_its_cards(four_colours, sign):
    choose_four_colours(Store(), four_colours)
    assert f"J{sign}" in choose(visit("drills"), "drill", "legal").pills[1].options


def test_passes_and_leads_are_made_at_the_table():
    app = choose(visit("drills"), "drill", "pass")
    app.selectbox("company").set_value("standard").run()
    assert "(Standard)" in click(app, " ".join(scene(app).frames[0].hand[:4])).notes[0].footnote
    choose(app, "drill", "lead")
    assert click(app, scene(app).turn.playable[0]).lit
    assert [each.id for each in exercises(Store(), "drill")] == ["pass", "lead"]


def test_a_refresh_keeps_the_drill_and_then_its_verdict():
    app = refresh(choose(visit("drills"), "drill", "trick"), "drills")
    assert "Who wins this trick?" in text(app)
    app.button[0].click()
    assert text(run(app)) == text(refresh(app, "drills"))


def test_a_verdict_that_is_hours_old_gives_way_to_a_new_question(monkeypatch):
    app = visit("drills")
    app.number_input[0].set_value(1)
    press(app, "Check")
    monkeypatch.setattr("tutor.table.questions.series.seconds", lambda: time.time() + 7200)
    assert visit("drills").number_input


@pytest.mark.parametrize("has_gone_on", [False, True])
def test_two_tabs_count_one_answer_once(has_gone_on):
    first, second = visit("drills"), visit("drills")
    for app in (first, second):
        app.number_input[0].set_value(1)
        press(app, "Check")
        if has_gone_on and app is first:
            press(app, "Next")
    assert len(exercises(Store(), "drill")) == 1
    assert "another tab" in second.toast[0].value and not second.warning
