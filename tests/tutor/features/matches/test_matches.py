import json
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

import engine
from engine import PinochleError
from engine.analysis.match import MatchResult
from tutor.cli import app
from tutor.features.matches.journal import Journal
from tutor.features.matches.match import Match
from tutor.features.matches.outside import seated

FIXTURE = Path(__file__).parent / "fixtures" / "journal_format_1.jsonl"
HEADING = {"a": "standard", "b": "random", "rules": {"base": "partnership"}, "seed": 0, "version": "0.1.0"}


def run(*words):
    done = CliRunner().invoke(app, ["match", *map(str, words), "--json"], catch_exceptions=False)
    return json.loads(done.stdout)


def program(code):
    as_typed = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return f"standard@{as_typed([sys.executable, '-c', code])}"


def test_a_resumed_match_ends_where_an_unbroken_one_does(tmp_path):
    file = tmp_path / "match.jsonl"
    run("standard", "random", "--deals", 3, "--resume", file)
    with file.open("a") as cut_short:
        cut_short.write("12")
    assert run("standard", "random", "--deals", 6, "--resume", file) == run(
        "standard", "random", "--deals", 6
    )
    assert len(file.read_text().splitlines()) == 7


def test_format_1_opens(tmp_path):
    assert Journal(Path(shutil.copy(FIXTURE, tmp_path)), HEADING).margins == [100, -25.5]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (FIXTURE.read_text().replace('"seed": 0', '"seed": 4'), "its seed is 4, not 0"),
        (FIXTURE.read_text() + "oops\n", "Line 4"),
        ("Dear diary", "not valid JSON"),
    ],
)
def test_another_file_is_refused_and_left_alone(tmp_path, text, problem):
    file = tmp_path / "match.jsonl"
    file.write_text(text)
    with pytest.raises(PinochleError, match=problem):
        Journal(file, HEADING)
    assert file.read_text() == text


def test_an_outside_program_is_played_like_the_strategy_itself():
    with seated(program("from tutor.cli.api import api; api()")) as outside:
        for game in ("partnership", "two-handed"):
            assert engine.match(outside, "random", game, deals=2) == engine.match(
                "standard", "random", game, deals=2
            )


@pytest.mark.parametrize(
    ("code", "problem"),
    [
        ("pass", "stopped"),
        ("input(); print('hello')", "not valid JSON"),
        ("""input(); print('{"error": "no idea"}')""", "gave no action: no idea"),
        ("""input(); print('{"action": 5}')""", "chose 5. Bids run from 250"),
    ],
)
def test_a_faulty_program_is_named_with_its_fault(code, problem):
    with pytest.raises(PinochleError, match=problem), seated(program(code)) as outside:
        engine.match(outside, "random", deals=2, threads=1)


def test_the_chart_ends_at_the_result():
    match = Match("standard", "random", engine.make_rules(), 12, 0, [float(n * n) for n in range(12)])
    result = MatchResult.of(match.margins)
    assert [column[-1] for column in match.curve()] == pytest.approx(
        [12, result.margin, 1.96 * result.stderr]
    )
