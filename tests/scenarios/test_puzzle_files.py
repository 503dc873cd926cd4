"""The built-in puzzles, and a teacher's file."""

import json
import re
import shutil
from collections import Counter
from pathlib import Path

import pytest

from engine.rules.games import PRESETS
from engine.strategies.policy import make_policy
from engine.strategies.principles import PRINCIPLES
from scenarios.puzzle_files import DIFFICULTIES, load_puzzles, read_puzzle
from tests.support.practice import PUZZLE_FILE, ROOT, add_puzzle
from tutor.coach import THEMES
from tutor.features.practice.puzzles.difficulty import PANEL, rating_from

IN_USE = [each for each in load_puzzles().items if not each.is_retired]


def test_the_built_in_puzzles_pass_the_checks_that_a_teachers_would(tmp_path):
    loaded = load_puzzles()
    assert not loaded.problems
    phases = set()
    for puzzle in loaded.items:
        name = f"{puzzle.id}.toml"
        copy = read_puzzle(Path(shutil.copy(ROOT / "scenarios" / "puzzles" / name, tmp_path)))
        assert copy == puzzle and puzzle.mined.policy == str(make_policy(puzzle.mined.policy))
        record = json.loads(puzzle.record)
        assert len(record["hands"]) == 1
        phases.add(puzzle.id.split("-")[-2])
    assert phases == {"auction", "trump", "pass", "return", "bury", "lead", "follow", "meld"}


def test_each_level_has_a_hundred_puzzles_under_the_usual_rules_and_some_in_every_game():
    counts = Counter((each.difficulty, each.rules.base) for each in IN_USE if not each.rules.house_rules())
    for level in DIFFICULTIES:
        assert sum(counts[level, game] for game in PRESETS) >= 100
        assert all(counts[level, game] >= 5 for game in PRESETS)


def test_every_principle_decides_a_puzzle():
    assert [name for name in PRINCIPLES if not any(each.teaches(name) for each in IN_USE)] == []
    assert all(each.principles and each.theme in THEMES for each in IN_USE)


def test_a_rating_follows_from_who_solved_the_puzzle():
    for puzzle in IN_USE[::10]:
        assert puzzle.mined.solved_by.keys() == PANEL.keys()
        assert puzzle.rating == rating_from(puzzle.mined.solved_by)


def test_an_explanation_starts_with_an_idea_and_is_never_only_the_simulations_word():
    for puzzle in IN_USE:
        idea = puzzle.explanation.partition(". ")[0]
        assert not re.search(r"[\d♠♥♦♣]", idea), puzzle.id
        assert not re.search("makes up for it|in every ten|simulation prefers", puzzle.explanation), puzzle.id


def test_every_released_puzzle_still_opens():
    released = (ROOT / "tests/scenarios/released_puzzles.txt").read_text(encoding="utf-8").split()
    assert len(released) == 211 and set(released) <= {each.id for each in load_puzzles().items}


def test_format_1_is_read():
    puzzle = read_puzzle(PUZZLE_FILE)
    assert (puzzle.id, puzzle.answers, puzzle.difficulty) == ("puzzle_format_1", ("S",), 1)
    assert (puzzle.view.seat, puzzle.view.bid) == ("S", 300)


def test_format_2_is_read_and_is_the_manuals_example():
    path = PUZZLE_FILE.with_name("puzzle_format_2.toml")
    puzzle = read_puzzle(path)
    assert (puzzle.rating, puzzle.difficulty, puzzle.principles) == (700, 1, ("name-the-best-suit",))
    assert path.read_text(encoding="utf-8") in (ROOT / "docs/players/puzzles.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("format = 1", "format = 3", 1, "format 3"),
        ("difficulty = 1", "difficulty = 9", 4, "difficulty"),
        ("difficulty = 1", "rating = 5", 4, "rating"),
        ("difficulty = 1", 'principles = ["draw-trumps"]', 4, 'Did you mean "draw-trump"'),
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
