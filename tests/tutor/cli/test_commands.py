"""The command line as a person or a script meets it."""

import io
import json
import sys

import pytest

from tutor.cli import bench, main
from tutor.cli.api import LONGEST_LINE


@pytest.fixture
def run(monkeypatch, capsys):
    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "argv", ["pinochle-tutor", *arguments])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code or 0, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("match standard randm", 'Did you mean "random"'),
        ("match standard random --deals 1", "from 2 to"),
        ("match standard random --deals many", "--deals"),
        ("match standard random --rules partnershp", 'Did you mean "partnership"'),
        ("match standard random --rules absent.toml", "absent.toml"),
        ("match standard", "B"),
        ("--port 70000", "65535"),
        ("deal", "deal"),
    ],
)
def test_bad_input_exits_2_with_one_line(run, command, message):
    code, out, err = run(*command.split())
    assert (code, out, len(err.splitlines())) == (2, "", 1)
    assert message in err


def test_a_strategy_is_level_with_itself(run):
    code, out, _ = run("match", "standard", "standard", "--deals", "2", "--json")
    assert (code, json.loads(out)["margin"], json.loads(out)["stderr"]) == (0, 0, 0)


def test_the_api_answers_line_for_line_goes_on_after_errors_and_writes_no_data(run, home):
    good = b'{"op": "parse", "text": "as"}'
    lines = [b"\xef\xbb\xbf" + good, b"oops", b"", b"x" * (2 * LONGEST_LINE + 9), good]
    code, out, err = run("api", stdin=b"\r\n".join(lines))
    assert (code, err) == (0, "")
    assert [next(iter(json.loads(line))) for line in out.splitlines()] == ["cards", "error", "error", "cards"]
    assert list(home.iterdir()) == []


def test_bench_reports_each_game(run, monkeypatch):
    for name, figure in (("_ROUNDS", 50), ("_REFERENCE_ROUNDS", 1), ("_BID_SAMPLES", 10), ("signature", str)):
        monkeypatch.setattr(bench, name, figure)
    monkeypatch.setattr(bench, "_EXPERT_HANDS", 1)
    monkeypatch.setattr(bench.solve_bench, "DEALS", 2)
    code, out, _ = run("bench")
    assert code == 0
    assert [line.split()[0] for line in out.splitlines()[2:6]] == list(bench.PRESETS)
