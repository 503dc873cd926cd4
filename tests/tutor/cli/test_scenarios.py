import json

import engine
from tests.support.practice import add_puzzle
from tutor.cli.scenarios import scenarios


def test_json_lists_lessons_and_puzzles_whose_answers_are_legal(home, capsys):
    add_puzzle(home)
    scenarios(as_json=True)
    rows = json.loads(capsys.readouterr().out)
    assert {row["kind"] for row in rows} == {"lesson", "puzzle"}
    assert rows[-1]["id"] == "our-run" and rows[-1]["rules"] == "partnership"
    for row in rows:
        if row["kind"] == "puzzle":
            assert set(row["answers"]) < set(engine.from_record(row["record"]).legal_actions())


def test_a_bad_file_is_named_on_standard_error_and_the_rest_are_listed(home, capsys):
    add_puzzle(home)
    add_puzzle(home, "bad", "difficulty = 1", "difficulty = 0")
    scenarios()
    out, error = capsys.readouterr()
    assert "Which suit?, trump-choice, easy" in out
    assert error.startswith("pinochle-tutor: bad.toml, line 4:")
