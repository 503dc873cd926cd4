from dataclasses import replace

from scenarios.puzzle_files import Mined, read_puzzle
from tests.support.practice import PUZZLE_FILE
from tutor.features.practice.puzzles import maintenance
from tutor.features.practice.puzzles.difficulty import PANEL, rating_from
from tutor.practice.puzzles import main

SOUND = replace(read_puzzle(PUZZLE_FILE), mined=Mined(policy="expert", version="0", margin=1.0))


def test_a_mined_puzzle_stands_on_another_seed(tmp_path, capsys):
    where = ["--folder", str(tmp_path), "--game", "three-handed"]
    assert main(["mine", "--each", "1", *where]) == 0
    assert main(["check", "--dry-run", "--seed", "5", *where]) == 0
    assert "1 of 1 stand" in capsys.readouterr().out


def test_a_check_retires_and_replaces_a_mined_puzzle_that_falls_and_leaves_a_teachers(tmp_path, capsys):
    wrong = replace(SOUND, answers=("H",))
    for name, puzzle in {"sound": SOUND, "wrong": wrong, "teachers": replace(wrong, mined=None)}.items():
        (tmp_path / f"{name}.toml").write_text(maintenance.as_toml(puzzle), encoding="utf-8")
    assert main(["check", "--dry-run", "--folder", str(tmp_path)]) == 1
    assert (tmp_path / "wrong.toml").exists()
    assert main(["check", "--folder", str(tmp_path)]) == 1
    assert "1 of 3 stand; 1 replaced" in capsys.readouterr().out
    kept = {puzzle.id: puzzle for puzzle in maintenance.puzzles_in(tmp_path).values()}
    assert len(kept) == 4 and [name for name in kept if kept[name].is_retired] == ["wrong"]
    assert kept["wrong"].answers == ("S",)
    assert kept["teachers"].answers == ("H",) and kept["sound"].mined.version != "0"


def test_a_folder_with_no_puzzles_does_not_pass(tmp_path):
    assert main(["check", "--folder", str(tmp_path / "missing")]) == 2


def test_each_player_that_misses_a_puzzle_raises_its_rating():
    names = list(PANEL)
    ratings = [rating_from({name: name in names[missed:] for name in names}) for missed in range(7)]
    assert ratings == sorted(set(ratings))
