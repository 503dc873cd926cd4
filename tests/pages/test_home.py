"""Home, and the ten minutes that lead from it through other pages."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

import tutor
from engine.analysis.grades import grade
from scenarios.puzzle_files import read_puzzle
from tests.support.learner import fill
from tests.support.practice import PUZZLE_FILE, click, press, run, scene, text, without_a_browser
from tests.support.today import play_a_deal
from tutor.data import progress
from tutor.data.progress.keys import DAY
from tutor.data.store import Store
from tutor.features.course.syllabus import Syllabus
from tutor.features.ten_minutes import PLAN, plan_for
from tutor.features.today.controller import TodayController
from tutor.features.today.scorecard import scorecard_on
from tutor.table.questions.attempt import NEXT

APP = Path(tutor.__file__).with_name("app.py")
FORMAT_1 = {
    "format": 1,
    "day": "2026-03-01",
    "steps": [
        {"kind": "mistakes", "wanted": 2, "lesson": "", "title": ""},
        {"kind": "lesson", "wanted": 1, "lesson": "tricks", "title": "Tricks"},
    ],
    "place": 1,
    "began": 1772366400,
    "before": 0,
}


@pytest.fixture(autouse=True)
def widgets(monkeypatch):
    without_a_browser(monkeypatch)
    monkeypatch.setattr("tutor.ui.home.doors.card_row", lambda cards, key: None)
    monkeypatch.setattr("tutor.ui.today.results.card_row", lambda cards, key: None)
    monkeypatch.setattr("tutor.ui.course.panels.passage", lambda *words, **_: None)


def visit(page="home", **query):
    app = AppTest.from_file(str(APP), default_timeout=180).switch_page(f"../pages/{page}.py")
    app.query_params.update(query)
    return run(app)


def today():
    return datetime.now(UTC).date()


def learn_the_rules():
    for lesson in Syllabus.of(Store()).lessons:
        if lesson.path != "strategy":
            progress.lesson_done(Store(), lesson.id)


def make_a_mistake():
    view = read_puzzle(PUZZLE_FILE).view
    progress.record_decision(Store(), view, grade(view, "H"), theme="trump-choice", source="play")


def test_a_new_visitor_is_one_click_from_a_card():
    app = visit()
    assert [header.value for header in app.header] == ["Learn", "Practise", "Analyse a hand"]
    assert scene(press(app, "Start the first lesson")).turn.prompt == "Pick the highest card."


def test_a_returning_learner_carries_on_at_their_step():
    lesson = visit("course", lesson="tricks")
    click(lesson, "E")
    click(lesson, NEXT)
    assert scene(press(visit(), "Open the lesson")).turn.prompt == "Play a card that wins the trick."


def test_home_shows_what_is_waiting_and_the_days_in_a_row():
    visit("play")
    make_a_mistake()
    play_a_deal(TodayController(Store(), scorecard_on(Store(), today()).day))
    for days_ago in (1, 2, 4):
        progress.record_exercise(Store(), "drill", str(days_ago), True)
        Store().execute(
            "UPDATE exercises SET at = at - ?2 WHERE profile = ?1 AND id = ?3", days_ago * DAY, str(days_ago)
        )
    said = text(visit())
    for fact in ("3 days in a row", "Partnership, hand 1", "1 of 4 played", "to try again", "The pack"):
        assert fact in said


def test_home_and_progress_name_the_same_lesson_to_a_player_with_a_level():
    fill(Store(), 400, days=10)
    lesson = next(each for each in Syllabus.of(Store()).lessons if each.path == "strategy")
    assert lesson.title in text(visit())
    assert visit("progress").get("page_link")[0].proto.label.endswith(lesson.title)


def test_todays_deals_are_not_taken_for_a_game_to_resume():
    play_a_deal(TodayController(Store(), scorecard_on(Store(), today()).day))
    assert visit().button(key="play").label == "Sit down and play"


def test_ten_minutes_lead_through_a_mistake_a_lesson_and_a_deal():
    learn_the_rules()
    make_a_mistake()
    lesson, app = Syllabus.of(Store()).up_next, visit()
    assert f"1 of your mistakes, the lesson “{lesson.title}” and one of today’s deals." in text(app)
    press(app, "Start")

    app = visit("puzzles", source="mistakes")
    assert app.button(key="ten-minutes-on").label == "Skip"
    click(app, "S")
    assert "part 1 of 3**: done" in text(app)
    app.button(key="ten-minutes-on").click()
    run(app)
    assert app.query_params["lesson"] in (lesson.id, [lesson.id])

    assert f"The lesson “{lesson.title}” and one of today’s deals." in text(visit())
    press(visit("course", lesson=lesson.id), "Skip")
    play_a_deal(TodayController(Store(), scorecard_on(Store(), today()).day))
    assert press(visit("today"), "Finish").header[0].value == "Ten minutes: done for today"
    assert "Next: " in text(visit())


def test_with_no_mistake_due_three_new_answers_to_puzzles_take_its_place():
    learn_the_rules()
    progress.record_exercise(Store(), "puzzle", "an-earlier-one", True)
    press(visit(), "Start")
    app = visit("puzzles")
    assert "0 of 3 done" in text(app)
    for name in "abc":
        progress.record_exercise(Store(), "puzzle", name, False)
    assert run(app).button(key="ten-minutes-on").label.startswith("Next")


def test_a_beginners_ten_minutes_keep_to_the_lessons():
    progress.lesson_done(Store(), "the-pack")
    assert "The lesson “Tricks”." in text(visit())


def test_a_plan_of_format_1_opens_on_its_own_day_alone():
    Store().save(PLAN.kind, "", FORMAT_1)
    day = datetime(2026, 3, 1).date()
    assert plan_for(Store(), day).step.lesson == "tricks"
    assert plan_for(Store(), day + timedelta(1)) is None
