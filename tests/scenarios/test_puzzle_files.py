"""The built-in puzzles, and a teacher's file."""

import pytest

from engine.rules.games import PRESETS
from engine.strategies.policy import POLICIES
from scenarios.puzzle_files import DIFFICULTIES, load_puzzles, read_puzzle
from tests.support.practice import PUZZLE_FILE, ROOT, add_puzzle
from tutor.coach import THEMES


def test_the_built_in_puzzles_cover_the_games_phases_and_themes():
    loaded = load_puzzles()
    puzzles = loaded.items
    assert not loaded.problems
    assert len(puzzles) >= 200
    assert {each.view.rules.base for each in puzzles} == set(PRESETS)
    assert {each.view.phase for each in puzzles} >= {
        "auction",
        "trump",
        "pass",
        "return",
        "bury",
        "play",
        "meld",
    }
    assert {each.difficulty for each in puzzles} == set(DIFFICULTIES)
    assert len({each.theme for each in puzzles}) >= 10
    for puzzle in puzzles:
        assert puzzle.theme in THEMES and puzzle.explanation and puzzle.mined.policy in POLICIES
        assert list(puzzle.view.hands) == [puzzle.view.seat]


def test_format_1_is_read_and_is_the_manuals_example():
    puzzle = read_puzzle(PUZZLE_FILE)
    assert (puzzle.id, puzzle.answers, puzzle.view.seat, puzzle.view.bid) == (
        "puzzle_format_1",
        ("S",),
        "S",
        300,
    )
    assert PUZZLE_FILE.read_text(encoding="utf-8") in (ROOT / "docs/players/puzzles.md").read_text(
        encoding="utf-8"
    )


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("format = 1", "format = 2", 1, "format 2"),
        ("difficulty = 1", "difficulty = 9", 4, "difficulty"),
        ("answers", "anwsers", 5, 'Did you mean "answers"'),
        ('["spades"]', '["AS KS"]', 5, "suit"),
        ('["spades"]', "[]", 5, "answers"),
        ('"Which suit?"', "“Which suit?”", 2, "straight quotes"),
        ('"partnership"', '"partners"', 9, "Unknown game"),
        ("ATKQJ9.", "ATKQJ.", 11, "11 cards"),
        ('"pass", "pass", "pass"', '"pass"', 8, "cards are not known"),
    ],
)
def test_a_bad_file_is_reported_by_name_and_line_and_the_rest_are_kept(home, old, new, line, message):
    add_puzzle(home, "good")
    add_puzzle(home, "bad", old, new)
    loaded = load_puzzles(home / "scenarios")
    (problem,) = loaded.problems
    assert str(problem).startswith(f"bad.toml, line {line}: ") and message in problem.message
    assert loaded.items[-1].id == "good"


def test_an_edited_file_is_read_again(home):
    assert read_puzzle(add_puzzle(home)).title == "Which suit?"
    assert read_puzzle(add_puzzle(home, old="Which suit?", new="Trump")).title == "Trump"


def test_two_puzzles_cannot_share_a_name(home):
    path = add_puzzle(home)
    (home / "scenarios" / path.name).write_bytes(path.read_bytes())
    assert "Rename this file" in load_puzzles(home / "scenarios").problems[0].message
