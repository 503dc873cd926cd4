"""A puzzle as data: one file with a position, its answers and the reason for them."""

from __future__ import annotations

import json
from bisect import bisect
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

import engine
from engine import Rules, View
from engine.analysis.grades import is_forced
from engine.basics.cards import SEAT_NAMES
from engine.basics.schema import Schema, unknown, validate
from engine.play import referee
from engine.play.choices import hand_to_act
from engine.play.position import Action
from engine.strategies.principles import PRINCIPLES
from scenarios import files
from scenarios.files import Loaded, Problem, ScenarioError, at

FORMAT = 2
DIFFICULTIES = {1: "Easy", 2: "Medium", 3: "Hard"}
_LEVELS_START = (1000, 1300)  # the least ratings of a medium puzzle and of a hard one
_USUAL_RATINGS = {1: 800, 2: 1150, 3: 1500}  # for a file that gives only a difficulty


class Mined(Schema):
    """How a puzzle that came from play was valued."""

    policy: str
    version: str
    margin: float  # by which the best answer led every wrong one, on the seed where it led by least
    solved_by: dict[str, float] = Field(default_factory=dict)  # the share of each bot's tries that were right
    is_exception: bool = False  # the answer goes against the puzzle's principles
    is_retired: bool = False  # it no longer stands clear, so only its address opens it


class _Keys(Schema):
    answers: Annotated[list[Any], Field(min_length=1)]
    explanation: Annotated[str, Field(min_length=1, max_length=2000)]
    record: dict[str, Any]
    title: Annotated[str, Field(max_length=80)] = ""
    theme: Annotated[str, Field(max_length=40)] = ""
    difficulty: Annotated[int, Field(ge=1, le=3)] = 2
    rating: Annotated[int, Field(ge=100, le=3000)] | None = None
    principles: list[str] = Field(default_factory=list)
    mined: dict[str, Any] | None = None


@dataclass(frozen=True)
class Puzzle:
    id: str
    record: str  # as JSON, so that a puzzle can be hashed
    answers: tuple[Action, ...]  # the best first
    explanation: str
    rating: int
    theme: str = ""
    title: str = ""
    principles: tuple[str, ...] = ()
    mined: Mined | None = field(default=None, hash=False)

    @cached_property
    def view(self) -> View:
        return _position(json.loads(self.record))

    @cached_property
    def rules(self) -> Rules:
        """Without replaying the hand, which takes seconds for all the puzzles together."""
        return engine.make_rules(json.loads(self.record).get("rules", "partnership"))

    @property
    def difficulty(self) -> int:
        return 1 + bisect(_LEVELS_START, self.rating)

    @property
    def is_retired(self) -> bool:
        return bool(self.mined and self.mined.is_retired)

    def teaches(self, principle: str) -> bool:
        """Whether following the principle finds the answer."""
        return principle in self.principles and not (self.mined and self.mined.is_exception)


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
        return files.read(path, _build, FORMAT)
    return _read(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=4096)
def _read(path: Path, changed: int, size: int) -> Puzzle | Problem:
    return files.read(path, _build, FORMAT)


def _build(keys: dict[str, Any], path: Path) -> Puzzle:
    given = validate(_Keys, keys, "puzzle", ScenarioError)
    # The tests hold the built-in files to what the checks would make of them.
    is_built_in = path.parent == files.BUILT_IN / "puzzles"
    record, answers = (given.record, given.answers) if is_built_in else _checked(given)
    with at("mined"):
        mined = None if given.mined is None else validate(Mined, given.mined, "table", ScenarioError)
    for principle in given.principles:
        if principle not in PRINCIPLES:
            raise ScenarioError(unknown("principle", principle, PRINCIPLES), "principles")
    name = path.name[: path.name.lower().rindex(".toml")]
    return Puzzle(
        id=name,
        record=json.dumps(record),
        answers=tuple(answers),
        explanation=given.explanation.strip(),
        rating=given.rating or _USUAL_RATINGS[given.difficulty],
        theme=given.theme,
        title=given.title,
        principles=tuple(given.principles),
        mined=mined,
    )


def _checked(given: _Keys) -> tuple[dict[str, Any], list[Action]]:
    with at("record", "rules"):
        engine.make_rules(given.record.get("rules", "partnership"))
    with at("record"):
        view = _position(given.record)
    with at("answers"):
        answers = dict.fromkeys(referee.checked(view, answer) for answer in given.answers)
    return engine.to_record(view), list(answers)


def _position(record: dict[str, Any]) -> View:
    state = engine.from_record(record)
    hand_to_act(state)
    view = state.view(state.to_act or "")
    if is_forced(view):
        raise ScenarioError(
            f"{SEAT_NAMES[view.seat]} has only one choice here, so there is nothing to solve."
        )
    return view
