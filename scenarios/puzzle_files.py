"""A puzzle as data: one file with a position, its answers and the reason for them."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

import engine
from engine import View
from engine.analysis.grades import is_forced
from engine.basics.cards import SEAT_NAMES
from engine.basics.schema import Schema, validate
from engine.play import referee
from engine.play.choices import hand_to_act
from engine.play.position import Action
from scenarios import files
from scenarios.files import Loaded, Problem, ScenarioError, at

DIFFICULTIES = {1: "Easy", 2: "Medium", 3: "Hard"}


class Mined(Schema):
    """How a puzzle that came from play was valued."""

    policy: str
    version: str
    margin: float  # by which the best answer led every wrong one, on the seed where it led by least


class _Keys(Schema):
    answers: Annotated[list[Any], Field(min_length=1)]
    explanation: Annotated[str, Field(min_length=1, max_length=2000)]
    record: dict[str, Any]
    title: Annotated[str, Field(max_length=80)] = ""
    theme: Annotated[str, Field(max_length=40)] = ""
    difficulty: Annotated[int, Field(ge=1, le=3)] = 2
    mined: dict[str, Any] | None = None


@dataclass(frozen=True)
class Puzzle:
    id: str
    view: View
    answers: tuple[Action, ...]  # the best first
    explanation: str
    difficulty: int
    theme: str = ""
    title: str = ""
    mined: Mined | None = None


def load_puzzles(teacher: Path | None = None) -> Loaded[Puzzle]:
    """The built-in puzzles, then a teacher's. A file is read again only once it has changed."""
    puzzles: dict[str, Puzzle] = {}
    problems = []
    for path in files.paths("puzzles", teacher):
        found = read_puzzle(path)
        if isinstance(found, Problem):
            problems.append(found)
        elif puzzles.setdefault(found.id, found) is not found:
            problems.append(Problem(path, 1, f'Another puzzle is named "{found.id}". Rename this file.'))
    return Loaded(tuple(puzzles.values()), tuple(problems))


def read_puzzle(path: Path) -> Puzzle | Problem:
    try:
        status = path.stat()
    except OSError:
        return files.read(path, _build)
    return _read(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=4096)
def _read(path: Path, changed: int, size: int) -> Puzzle | Problem:
    return files.read(path, _build)


def _build(keys: dict[str, Any], path: Path) -> Puzzle:
    given = validate(_Keys, keys, "puzzle", ScenarioError)
    with at("record", "rules"):
        engine.make_rules(given.record.get("rules", "partnership"))
    with at("record"):
        view = _position(given.record)
    with at("answers"):
        answers = tuple(dict.fromkeys(referee.checked(view, answer) for answer in given.answers))
    with at("mined"):
        mined = None if given.mined is None else validate(Mined, given.mined, "table", ScenarioError)
    name = path.name[: path.name.lower().rindex(".toml")]
    return Puzzle(
        name, view, answers, given.explanation.strip(), given.difficulty, given.theme, given.title, mined
    )


def _position(record: dict[str, Any]) -> View:
    state = engine.from_record(record)
    hand_to_act(state)
    view = state.view(state.to_act or "")
    if is_forced(view):
        raise ScenarioError(
            f"{SEAT_NAMES[view.seat]} has only one choice here, so there is nothing to solve."
        )
    return view
