"""The manual's links and examples. Its `>>>` examples run as doctests, and its lesson and puzzle beside their loaders."""

import io
import json
import re
import shlex
import sys
import tomllib
from pathlib import Path

import pytest
import typer

import engine
from tutor.cli import app, main
from tutor.data.progress.backup import import_all
from tutor.data.store import Database

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*/*.md"))]
}
FENCE = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def examples(language, name="*"):
    pages = (text for page, text in PAGES.items() if page.match(name))
    return [body for text in pages for kind, body in FENCE.findall(text) if kind == language]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", FENCE.sub("", PAGES[page]), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def arguments(line):
    return shlex.split(line.partition(" > ")[0], comments=True)[1:]


COMMANDS = [
    line for body in examples("sh") for line in body.splitlines() if line.startswith("pinochle-tutor")
]


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Runs a line in a folder that holds the files which the examples name."""
    monkeypatch.chdir(tmp_path)
    Path("hand.json").write_text(examples("json", "protocol.md")[0], encoding="utf-8")
    Path("hands.csv").write_text("name,hand\nAnn,ATKQ9.AKQ.AJ.T9\n", encoding="utf-8")

    def run(line, stdin=""):
        monkeypatch.setattr(sys, "argv", ["pinochle-tutor", *arguments(line)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capsys.readouterr()
        assert not stop.value.code, err
        return out

    return run


@every_page
def test_links_resolve(page):
    broken = []
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", FENCE.sub("", PAGES[page])):
        name, _, anchor = link.partition("#")
        target = (page.parent / name).resolve() if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []


@every_page
def test_the_files_and_modules_named_exist(page):
    paths = re.findall(r"`((?:engine|tutor|pages|tests)/[\w./-]*)`", PAGES[page])
    modules = re.findall(r"python -m ((?:engine|tutor|tests)\.[\w.]+)", PAGES[page])
    assert [path for path in paths if not (ROOT / path).exists()] == []
    stems = [ROOT / module.replace(".", "/") for module in modules]
    assert [s for s in stems if not (s.with_suffix(".py").exists() or (s / "__main__.py").exists())] == []


@pytest.mark.parametrize("line", COMMANDS)
def test_every_command_shown_has_those_options(line):
    command, words = typer.main.get_command(app), arguments(line)
    if words and words[0] in command.commands:
        command = command.commands[words[0]]
    known = {option for parameter in command.params for option in parameter.opts}
    assert {word for word in words if word.startswith("--")} <= known


@pytest.mark.parametrize("line", [line for line in COMMANDS if arguments(line)[:1] == ["analyze"]])
def test_the_analyses_shown_run(run, line):
    assert run(line).strip()


def test_the_api_replies_as_shown(run):
    (session,) = examples("console", "protocol.md")
    request, line, reply = re.fullmatch(r"\$ echo '(.*)' \| (.*)\n(.*\n)", session).groups()
    assert run(line, request) == reply


def test_the_record_shown_is_a_hand_after_one_trick():
    assert len(engine.from_record(json.loads(examples("json", "protocol.md")[0])).tricks) == 1


def test_the_rules_file_shown_gives_its_house_rules():
    (text,) = examples("toml", "rules.md")
    assert engine.make_rules(tomllib.loads(text)).meld_figures("pinochle")[:2] == (150, 300)


def test_the_backup_shown_can_be_restored():
    (text,) = examples("json", "formats.md")
    assert len(import_all(Database(), text.encode())) == 1
