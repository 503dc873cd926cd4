"""Writes mined puzzles to their folder, and checks the ones that are there."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import tomlkit

import engine
from engine import PinochleError
from engine.basics.seeds import seed_from
from scenarios.files import FORMAT, Problem
from scenarios.puzzle_files import Puzzle, read_puzzle
from tutor.features.practice.puzzles import mining, proof


def as_toml(puzzle: Puzzle) -> str:
    record = engine.to_record(puzzle.view)
    tables = {key: tomlkit.inline_table() for key, value in record.items() if isinstance(value, dict)}
    for key, table in tables.items():
        table.update(record[key])
    return tomlkit.dumps(
        {
            "format": FORMAT,
            "theme": puzzle.theme,
            "difficulty": puzzle.difficulty,
            "answers": list(puzzle.answers),
            "explanation": puzzle.explanation,
            "record": record | tables,
            **({"mined": puzzle.mined.model_dump()} if puzzle.mined else {}),
        }
    )


def puzzles_in(folder: Path) -> dict[Path, Puzzle]:
    found = {}
    for path in sorted(folder.glob("*.toml")):
        if isinstance(puzzle := read_puzzle(path), Problem):
            raise PinochleError(str(puzzle))
        found[path] = puzzle
    return found


def fill(folder: Path, games: Sequence[str], seed: int, each: int | None = None) -> Iterator[str]:
    """Mine until every game has its quota, or `each` puzzles."""
    folder.mkdir(parents=True, exist_ok=True)
    for game in games:
        have = [puzzle for puzzle in puzzles_in(folder).values() if puzzle.view.rules.base == game]
        for puzzle in mining.mine(game, have, each or sum(mining.QUOTAS[game].values()), seed):
            (folder / f"{puzzle.id}.toml").write_text(as_toml(puzzle), encoding="utf-8")
            yield f"added {puzzle.id}"


def check(folder: Path, games: Sequence[str], seed: int, *, mend: bool) -> Iterator[tuple[Puzzle, bool]]:
    """Value each puzzle on fresh deals. With `mend`, a mined one is reworded if it stands, and else replaced.

    One that a person wrote is never changed.
    """
    for game in games:
        mine = {path: each for path, each in puzzles_in(folder).items() if each.view.rules.base == game}
        for path, puzzle in mine.items():
            analysis = proof.precompute(puzzle.view, puzzle.answers, seed_from("check", seed))
            margin = proof.margin(puzzle.view, puzzle.answers, analysis, proof.STANDING)
            if mend and puzzle.mined and margin is None:
                path.unlink()
            elif mend and puzzle.mined and margin is not None:
                fresh = mining.described(puzzle.view, puzzle.answers, analysis, margin)
                path.write_text(as_toml(replace(fresh, id=puzzle.id)), encoding="utf-8")
            yield puzzle, margin is not None
        if mend and mine:
            list(fill(folder, [game], seed_from("replace", seed), len(mine)))
