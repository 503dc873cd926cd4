"""Kills a process that is playing, at random moments, and looks for losses: python -m tests.benchmarks.kill_check

The player clicks through the Play page's own keeper, and reports each move once the page would draw it.
Every life takes up the database that the last one left. It needs `fork`, so it does not run on Windows.
"""

import argparse
import multiprocessing
import random
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

import engine
from engine.warm_up import warm_up
from tests.support.learner import decide
from tutor.play.keeper import Keeper
from tutor.play.scenes import CARRY_ON
from tutor.progress.keys import position_key
from tutor.store import Store
from tutor.widgets.table import Click


def play(path, page):
    keeper = Keeper(Store(path))
    sitting = keeper.current()
    while True:
        action = engine.decide(sitting.view, "random").action if sitting.is_deciding else CARRY_ON
        keeper.click(Click(sitting.position, "act", action))
        is_kept = sitting.is_deciding and decide(keeper.store, sitting.view, 30)
        decision, sitting = position_key(sitting.view) if is_kept else None, keeper.current()
        assert not keeper.trouble, keeper.trouble
        page.send((sitting.position, sitting.hand.moves, decision))


def one_life(path, seconds):
    """What the player had confirmed when it was killed."""
    page, players_end = multiprocessing.Pipe(duplex=False)
    player = multiprocessing.get_context("fork").Process(target=play, args=(path, players_end))
    player.start()
    players_end.close()
    try:
        confirmed = [page.recv()]
        time.sleep(seconds)
        assert player.is_alive(), "The player stopped by itself"
    finally:
        player.kill()
        player.join()
    with page:
        while True:
            try:
                confirmed.append(page.recv())
            except (EOFError, OSError):
                return confirmed


def check(path, position, moves, decisions):
    sitting = Keeper(Store(path)).current()
    if sitting.position == position:
        assert sitting.hand.moves == moves, "The stored hand is not the one confirmed"
    else:  # one more click may have been saved and not yet confirmed
        assert sitting.position == position + 1, (
            f"Position {position} was confirmed, {sitting.position} is stored"
        )
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert db.execute("PRAGMA foreign_key_check").fetchall() == []
        stored = {key for (key,) in db.execute("SELECT position FROM decisions")}
        assert decisions <= stored, "A confirmed decision is missing"
        assert stored == {key for (key,) in db.execute("SELECT position FROM mistakes")}, (
            "Half a change was kept"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    kills, rng = parser.parse_args().kills, random.Random(1)
    warm_up()
    clicks, mid_write, decisions = 0, 0, set()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "tutor.sqlite3"
        for _ in range(kills):
            confirmed = one_life(path, rng.uniform(0, 0.15))
            clicks += len(confirmed)
            mid_write += path.with_name(f"{path.name}-journal").exists()
            decisions |= {decision for *_, decision in confirmed if decision}
            check(path, *confirmed[-1][:2], decisions)
    print(f"{kills} kills, {mid_write} of them in the middle of a write.")
    print(f"{clicks} confirmed clicks and {len(decisions)} decisions: none lost, and the database is sound.")


if __name__ == "__main__":
    main()
