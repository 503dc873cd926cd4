import pytest

from engine.analysis.grades import grade
from scenarios.puzzle_files import load_puzzles, read_puzzle
from tests.support.practice import (
    PUZZLE_FILE,
    add_puzzle,
    click,
    click_button,
    refresh,
    run,
    scene,
    text,
    visit,
    without_a_browser,
)
from tutor.data.progress import due_mistakes, exercises, record_decision
from tutor.data.progress.mistakes import mistakes_waiting
from tutor.data.store import Store


@pytest.fixture(autouse=True)
def table(monkeypatch):
    without_a_browser(monkeypatch)


def make_a_mistake():
    view = read_puzzle(PUZZLE_FILE).view
    record_decision(Store(), view, grade(view, "H"), theme="trump-choice", source="play")


def test_a_wrong_answer_gets_its_cost_and_another_try_and_only_the_first_counts(home):
    add_puzzle(home)
    app = visit("puzzles")
    assert scene(app).notes[0].title == "Which suit?"
    note = click(app, "H").notes[0]
    assert "If you name hearts, it costs" in note.text and "spades" not in note.title + note.text
    click_button(app, "Try again")
    assert "a run scores only in trump" in click(app, "S").notes[0].text
    assert [(each.id, each.correct) for each in exercises(Store(), "puzzle")] == [("our-run", False)]
    assert click_button(app, "Next").notes[0].title != "Which suit?"


def test_the_answer_is_shown_on_request(home):
    add_puzzle(home)
    app = visit("puzzles", puzzle="our-run")
    click(app, "H")
    assert click_button(app, "Show the answer").notes[0].title == "The answer: name spades."


def test_a_hinted_answer_does_not_count_as_solved(home):
    add_puzzle(home)
    app = visit("puzzles", theme="trump-choice")
    assert click(app, kind="hint").notes[0].about == "Hint"
    assert click(app, "S").notes[0].tone == "agrees"
    assert not exercises(Store(), "puzzle")[0].correct


def test_a_bad_file_is_named_and_the_page_goes_on(home):
    add_puzzle(home)
    add_puzzle(home, "bad", "title", '"![x](y)"')
    app = visit("puzzles")
    assert "bad.toml, line 2" in text(app) and "![x](y)" not in app.warning[0].value
    assert scene(app).turn.choices


def test_a_mistake_that_is_due_comes_back_until_it_is_put_right():
    make_a_mistake()
    app = visit("puzzles", mistakes="due")
    assert "1 of your mistakes is due" in text(app)
    assert "you chose to name hearts" in click(app, "S").notes[0].footnote
    assert not due_mistakes(Store())
    click_button(app, "Next")
    assert "Nothing is due" in text(app)


def test_a_refresh_keeps_the_filter():
    app = visit("puzzles")
    app.selectbox(key="puzzle-game").set_value("double-deck")
    app.selectbox(key="puzzle-level").select_index(2)
    again = refresh(run(app), "puzzles")
    assert scene(again).frames == scene(app).frames
    assert [each.value for each in again.selectbox] == [each.value for each in app.selectbox]


@pytest.mark.parametrize("link", [{}, {"puzzle": "our-run"}, {"mistakes": "due"}], ids=str)
def test_a_refresh_keeps_a_failed_puzzle_and_its_answer(home, link):
    add_puzzle(home)
    make_a_mistake()
    app = visit("puzzles", **link)
    failed = click(app, "H").notes
    app = refresh(app, "puzzles")
    assert scene(app).notes == failed
    shown = click_button(app, "Show the answer").notes
    assert "spades" in shown[0].title and scene(refresh(app, "puzzles")).notes == shown


def test_a_refresh_does_not_wash_out_a_hint(home):
    add_puzzle(home)
    click(visit("puzzles"), kind="hint")
    click(visit("puzzles"), "S")
    assert not exercises(Store(), "puzzle")[0].correct


def test_a_link_holds_until_the_learner_goes_on(home):
    add_puzzle(home)
    app = visit("puzzles", puzzle="our-run")
    click(app, "S")
    assert click_button(app, "Next").notes[0].title != "Which suit?"
    assert "puzzle" not in app.query_params


def test_two_tabs_count_a_puzzle_once_whatever_their_filters(home):
    add_puzzle(home)
    first, second = visit("puzzles"), visit("puzzles", theme="trump-choice")
    click(first, "S")
    click_button(first, "Next")
    click(second, "S")
    assert len(exercises(Store(), "puzzle")) == 1


def test_two_tabs_put_a_mistake_off_once():
    make_a_mistake()
    first, second = visit("puzzles", mistakes="due"), visit("puzzles", mistakes="due")
    click(first, "S")
    put_off = mistakes_waiting(Store())
    click(second, "H")
    assert mistakes_waiting(Store()) == put_off


def test_a_link_opens_the_puzzles_on_one_principle_in_whichever_game_has_them():
    app = visit("puzzles", principle="win-to-meld")
    assert (
        scene(app).goal.startswith("Two-handed") and app.selectbox(key="puzzle-theme").value == "win-to-meld"
    )
    assert scene(refresh(app, "puzzles")).frames == scene(app).frames
    assert visit("puzzles", principle="no-such").toast


def test_a_first_answer_moves_the_rating_and_a_retired_puzzle_opens_unrated():
    puzzles = [each for each in load_puzzles().items if each.id.startswith("partnership-follow")]
    retired, rated = (next(each for each in puzzles if each.is_retired == is_so) for is_so in (True, False))
    app = visit("puzzles", puzzle=retired.id)
    assert click(app, retired.answers[0]).notes[0].tone == "agrees" and "to get a rating" in text(app)
    app = visit("puzzles", puzzle=rated.id)
    assert "Your rating goes up" in click(app, rated.answers[0]).notes[0].footnote
    assert "Your puzzle rating: " in text(app)
