"""`python -m tutor.practice.puzzles mine` fills the puzzle folder, and `check` values its puzzles again."""

from __future__ import annotations

import argparse
import sys
from collections import Counter
from pathlib import Path

from engine import PinochleError
from scenarios.files import BUILT_IN
from tutor.features.practice.puzzles import maintenance
from tutor.features.practice.puzzles.mining import QUOTAS


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tutor.practice.puzzles", description=__doc__)
    parser.add_argument("task", choices=["mine", "check"])
    parser.add_argument("--game", action="append", choices=list(QUOTAS), help="all four if none is named")
    parser.add_argument("--folder", type=Path, default=BUILT_IN / "puzzles")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--each", type=int, help="mine: puzzles for each game, in place of its quota")
    parser.add_argument(
        "--dry-run", action="store_true", help="check: change nothing, and exit 1 if any falls"
    )
    options = parser.parse_args(arguments)
    games = options.game or list(QUOTAS)
    try:
        if options.task == "mine":
            for line in maintenance.fill(options.folder, games, options.seed, options.each):
                print(line, flush=True)
            return 0
        return _check(options.folder, games, options.seed, mend=not options.dry_run)
    except (PinochleError, OSError) as error:
        print(error, file=sys.stderr)
        return 2


def _check(folder: Path, games: list[str], seed: int, *, mend: bool) -> int:
    checked = standing = 0
    retired = Counter[str]()
    for puzzle, stands in maintenance.check(folder, games, seed, mend=mend):
        checked, standing = checked + 1, standing + stands
        if not stands:
            retired[puzzle.view.rules.base] += bool(mend and puzzle.mined)
            print(f"{puzzle.id} does not stand clear", flush=True)
    if not checked:
        raise PinochleError(f"There are no puzzles to check in {folder}.")
    maintenance.replace_retired(folder, +retired, seed)
    replaced = retired.total()
    print(f"{standing} of {checked} stand; {replaced} replaced")
    return int(standing + replaced < checked)


if __name__ == "__main__":
    sys.exit(main())
