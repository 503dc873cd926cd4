"""Writes mined puzzles to their folder, and checks the ones that are there."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import tomlkit

from engine import PinochleError
from engine.analysis.judgement import judge
from engine.basics.seeds import seed_from
from engine.strategies.principles import PRINCIPLES
from scenarios.files import Problem
from scenarios.puzzle_files import FORMAT, Puzzle, read_puzzle
from tutor.coach import lesson_of
from tutor.features.practice.puzzles import mining, proof
from tutor.features.practice.puzzles.explaining import explain


def as_toml(puzzle: Puzzle) -> str:
    mined = {"mined": _inline(puzzle.mined.model_dump(exclude_defaults=True))} if puzzle.mined else {}
    return tomlkit.dumps(
        {
            "format": FORMAT,
            "theme": puzzle.theme,
            "principles": list(puzzle.principles),
            "rating": puzzle.rating,
            "answers": list(puzzle.answers),
            "explanation": puzzle.explanation,
            "record": _inline(json.loads(puzzle.record)),
            **mined,
        }
    )


def _inline(keys: dict[str, object]) -> dict[str, object]:
    """With each table inside it on one line."""
    written = dict(keys)
    for key, value in keys.items():
        if isinstance(value, dict):
            written[key] = table = tomlkit.inline_table()
            table.update(value)
    return written


def puzzles_in(folder: Path) -> dict[Path, Puzzle]:
    found = {}
    for path in sorted(folder.glob("*.toml")):
        if isinstance(puzzle := read_puzzle(path), Problem):
            raise PinochleError(str(puzzle))
        found[path] = puzzle
    return found


def _in_use(folder: Path, games: Sequence[str]) -> dict[Path, Puzzle]:
    found = puzzles_in(folder).items()
    return {path: each for path, each in found if each.rules.base in games and not each.is_retired}


def fill(folder: Path, games: Sequence[str], seed: int, each: int | None = None) -> Iterator[str]:
    """Mine until every principle and every level has its quota, or until each game has `each` puzzles."""
    folder.mkdir(parents=True, exist_ok=True)

    def added(puzzles: Iterator[Puzzle]) -> Iterator[str]:
        for puzzle in puzzles:
            if not (path := folder / f"{puzzle.id}.toml").exists():
                path.write_text(as_toml(puzzle), encoding="utf-8")
                yield f"added {puzzle.id}: {puzzle.theme}, rated {puzzle.rating}"

    for game in games:
        yield from added(mining.mine(game, list(_in_use(folder, [game]).values()), seed, each))
    for principle in PRINCIPLES.values() if each is None else ():
        yield from added(mining.mine_for(principle, games, list(_in_use(folder, games).values()), seed))


def check(folder: Path, games: Sequence[str], seed: int, *, mend: bool) -> Iterator[tuple[Puzzle, bool]]:
    """Judge each puzzle again. With `mend`, a mined one is reworded and rated if it stands, and else retired.

    One that a person wrote is never changed.
    """
    for path, puzzle in _in_use(folder, games).items():
        view, judgement = puzzle.view, judge(puzzle.view, threads=1)
        if not puzzle.mined:
            is_listed = proof.is_among(view, judgement.move, puzzle.answers)
            yield puzzle, is_listed and all(proof.is_accepted(judgement, each) for each in puzzle.answers)
            continue
        explained = explain(judgement, puzzle.principles)
        is_same = proof.is_among(view, judgement.move, puzzle.answers)
        look = proof.second_look(view, seed_from("check", seed))
        margin = proof.proved(look, proof.STANDING) if explained and is_same else None
        if mend:
            fresh = (
                mining.described(puzzle.id, view, explained, margin)
                if explained and margin
                else _retired(puzzle)
            )
            path.write_text(as_toml(fresh), encoding="utf-8")
        yield puzzle, margin is not None


def replace_retired(folder: Path, retired: Mapping[str, int], seed: int) -> None:
    """Mine as many for each game as it has lost."""
    for game, lost in retired.items():
        list(fill(folder, [game], seed_from("replace", seed), len(_in_use(folder, [game])) + lost))


def _retired(puzzle: Puzzle) -> Puzzle:
    """Its file stays, since links and stored answers name it."""
    assert puzzle.mined
    judgement = judge(puzzle.view, threads=1)
    return replace(
        puzzle,
        answers=proof.answers_in(judgement),
        explanation=lesson_of(judgement).text,
        principles=(),
        mined=puzzle.mined.model_copy(update={"is_retired": True}),
    )
