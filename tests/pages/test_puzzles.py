import pytest

from engine.analysis.grades import grade
from scenarios.puzzle_files import read_puzzle
from tests.support.practice import PUZZLE_FILE, add_puzzle, click, scene, text, visit, without_a_browser
from tutor.data.progress import due_mistakes, exercises, record_decision
from tutor.data.store import Store


@pytest.fixture(autouse=True)
def table(monkeypatch):
    without_a_browser(monkeypatch)


def test_a_wrong_answer_gets_its_cost_and_another_try_and_only_the_first_counts(home):
    add_puzzle(home)
    app = visit("puzzles")
    assert scene(app).notes[0].title == "Which suit?"
    note = click(app, "H").notes[0]
    assert "To name hearts gives up" in note.text and "spades" not in note.title + note.text
    click(app, "try again")
    assert "a run scores only in trump" in click(app, "S").notes[0].text
    assert [(each.id, each.correct) for each in exercises(Store(), "puzzle")] == [("our-run", False)]
    assert click(app, "next").notes[0].title != "Which suit?"


def test_the_answer_is_shown_on_request(home):
    add_puzzle(home)
    app = visit("puzzles", puzzle="our-run")
    click(app, "H")
    assert click(app, "show answer").notes[0].title == "The answer: name spades."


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
    view = read_puzzle(PUZZLE_FILE).view
    record_decision(Store(), view, grade(view, "H"), theme="trump-choice", source="play")
    app = visit("puzzles", mistakes="due")
    assert "1 of your mistakes is due" in text(app)
    assert "you chose to name hearts" in click(app, "S").notes[0].footnote
    assert not due_mistakes(Store())
    click(app, "next")
    assert "Nothing is due" in text(app)
