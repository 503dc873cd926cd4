"""Reads the built-in scenario files and a teacher's, and reports a bad one by name and line."""

from __future__ import annotations

import re
import tomllib
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Literal, TypeAlias, TypeVar, get_args

from engine.basics.schema import quoted
from engine.errors import PinochleError
from engine.text.files import read_text

BUILT_IN = Path(__file__).parent
FORMAT = 1

Kind: TypeAlias = Literal["lessons", "puzzles"]
# The way to a value in a file: ("step", 2, "hand") is `hand` in the third [[step]].
Place: TypeAlias = tuple[str | int, ...]
T = TypeVar("T")

_HEADER = re.compile(r"\s*(\[\[?)\s*([\w.-]+)\s*\]")
_KEY = re.compile(r"""\s*["']?([^"'=#]+?)["']?\s*=""")
_CODE_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
_PUZZLE_KEY = re.compile(r"""^\s*(?:["']?answers["']?\s*=|\[\s*record\b)""", re.MULTILINE)
_SUFFIXES = (".toml", ".toml.txt")  # Notepad adds ".txt" unasked
# What editors and file managers leave lying about, and a note on the folder.
_NOT_A_SCENARIO = re.compile(
    r"[.~].*|.*(?:~|\.bak)|thumbs\.db|desktop\.ini|readme(?:\.md|\.txt)?", re.IGNORECASE
)
_STEP = re.compile(r"^\s*\[\[\s*step\s*\]\]", re.MULTILINE)


class ScenarioError(PinochleError):
    """Something wrong at a place in a file."""

    def __init__(self, message: str, *place: str | int) -> None:
        super().__init__(message)
        self.place: Place = place


@contextmanager
def at(*place: str | int) -> Iterator[None]:
    """Gives any `PinochleError` raised inside its place in the file. Uses may be nested."""
    try:
        yield
    except PinochleError as error:
        inner = error.place if isinstance(error, ScenarioError) else ()
        raise ScenarioError(str(error), *place, *inner) from None


@dataclass(frozen=True)
class Problem:
    path: Path
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.path.name}, line {self.line}: {self.message}"


@dataclass(frozen=True)
class Loaded(Generic[T]):
    """What each good file held, built-in files first, and what is wrong with the others."""

    items: tuple[T, ...]
    problems: tuple[Problem, ...]


def paths(kind: Kind, teacher: Path | None = None) -> list[Path]:
    """The files of one kind, by name. A teacher's may lie in the kind's subfolder, or loose beside it."""
    found = _files_in(BUILT_IN / kind)
    if teacher is not None:
        found += _files_in(teacher / kind)
        loose = [path for path in _files_in(teacher) if not _is_subfolder(path)]
        found += [path for path in loose if _kind_of(path) == kind]
    return found


def load(kind: Kind, teacher: Path | None, build: Callable[[dict[str, Any], Path], T]) -> Loaded[T]:
    """`build` gets a file's keys, less `format`, and its path. It refuses them with a `PinochleError`."""
    results = [read(path, build) for path in paths(kind, teacher)]
    return Loaded(
        tuple(each for each in results if not isinstance(each, Problem)),
        tuple(each for each in results if isinstance(each, Problem)),
    )


def read(path: Path, build: Callable[[dict[str, Any], Path], T], newest: int = FORMAT) -> T | Problem:
    if not path.name.lower().endswith(_SUFFIXES):
        if path.is_dir():
            return Problem(path, 1, 'This folder is not read. Put its files in "lessons" or "puzzles".')
        return Problem(path, 1, "The file is not read, because its name does not end in .toml. Rename it.")
    try:
        # What e-mail and chat programs do to a file that is passed around. Line numbers stay as they were.
        text = _CODE_FENCE.sub("", read_text(path)).replace("\u00a0", " ")
    except PinochleError as error:
        return Problem(path, 1, str(error))
    if not text.strip():
        return Problem(path, 1, "The file is empty.")
    try:
        keys = tomllib.loads(text)
    except (ValueError, RecursionError) as failure:
        return _not_toml(path, text, failure)
    try:
        _check_format(keys.pop("format", None), newest)
        return build(keys, path)
    except PinochleError as error:
        place = error.place if isinstance(error, ScenarioError) else ()
        return Problem(path, _line_of(text, place, str(error)), str(error))


def _files_in(folder: Path) -> list[Path]:
    """Misnamed ones too, so that they are reported."""
    try:
        names = sorted(folder.iterdir())
    except OSError:
        return []
    return [path for path in names if not _NOT_A_SCENARIO.fullmatch(path.name)]


def _is_subfolder(path: Path) -> bool:
    """Some systems ignore capitals in a name."""
    return path.name.lower() in get_args(Kind) and path.with_name(path.name.lower()).is_dir()


def _kind_of(path: Path) -> Kind:
    try:
        text = read_text(path)
    except PinochleError:
        return "lessons"
    return "puzzles" if _PUZZLE_KEY.search(text) and not _STEP.search(text) else "lessons"


def _check_format(version: object, newest: int) -> None:
    if version is None:
        raise ScenarioError(f"The file must begin with the line format = {newest}.")
    if str(version) not in map(str, range(1, newest + 1)):
        message = f"The file is in format {quoted(version)}; this release reads format {newest}."
        raise ScenarioError(message, "format")


def _not_toml(path: Path, text: str, failure: Exception) -> Problem:
    lines = text.rstrip().split("\n")
    found = re.search(r"at line (\d+)", str(failure))
    number = min(int(found[1]), len(lines)) if found else len(lines)
    cause = re.sub(r" \(at .*\)$", "", str(failure))
    advice = ' Put text in straight quotes, like "this".' if re.search("[“”‘’]", lines[number - 1]) else ""
    return Problem(path, number, f"This is not valid TOML: {cause}.{advice}")


def _line_of(text: str, place: Place, message: str) -> int:
    """The line nearest to a place. A message that quotes a key of the table there points to that key."""
    lines = _places(text)
    for word in re.findall(r'"([^".]+)[^"]*"', message)[:1]:
        if (*place, word) in lines:
            return lines[(*place, word)]
    while place and place not in lines:
        place = place[:-1]
    return lines.get(place, 1)


def _places(text: str) -> dict[Place, int]:
    """The line of each table and key. tomllib keeps none, so the text is scanned again."""
    lines: dict[Place, int] = {}
    seen: Counter[Place] = Counter()
    table: Place = ()
    in_string = False
    for number, line in enumerate(text.split("\n"), 1):
        if not in_string and (header := _HEADER.match(line)):
            *outer, name = header[2].split(".")
            table = ()
            for part in outer:
                table = (*table, part)
                table = (*table, seen[table] - 1) if seen[table] else table
            table = (*table, name)
            lines.setdefault(table, number)
            if header[1] == "[[":
                seen[table] += 1
                table = (*table, seen[table] - 1)
                lines[table] = number
        elif not in_string and (key := _KEY.match(line)):
            lines.setdefault((*table, *key[1].split(".")), number)
        in_string ^= (line.count('"""') + line.count("'''")) % 2 == 1
    return lines
