"""Kills the server while people play, and looks for losses: python -m tests.benchmarks.kill_check

One visitor plays each of the four games without a pause. Each server takes up the files that the last one left.
"""

import argparse
import asyncio
import random
import shutil
import sqlite3
import tempfile
import time
from contextlib import AsyncExitStack, closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

from websockets.exceptions import ConnectionClosed

from engine.play.position import DRAW
from engine.rules.games import PRESETS
from tests.benchmarks.tab import HOSTED, faults_in, new_token, open_tab
from tests.browser.harness import free_port, running_server
from tutor.data.progress.keys import hand_key, position_key
from tutor.data.store import Store
from tutor.data.visitors import visitor_file
from tutor.table.controller import TableController
from tutor.table.scenes import CARRY_ON
from tutor.table.settings import Bots

LONGEST_LIFE = 1.5  # seconds of play


def as_words(actions):
    """A pass may be written in any order, and the table draws for the player unasked."""
    return [sorted(str(action).split()) for action in actions if action not in (CARRY_ON, DRAW)]


@dataclass
class Visitor:
    token: str
    file: Path
    position: int = 0  # the last that the page showed
    confirmed: list = field(default_factory=list)  # clicks since the last check
    unanswered: object = None
    game: int | None = None  # the first deal of the game at the last check, and the moves made in it
    moves: list = field(default_factory=list)

    @property
    def journal(self):
        return self.file.with_name(f"{self.file.name}-journal")

    async def play(self, tab, dice):
        with suppress(ConnectionClosed):
            while not tab.errors:
                self.unanswered = tab.choose(dice)
                await tab.move(self.unanswered)
                self.confirmed.append(self.unanswered)
                self.position = tab.scene["position"]
        assert not tab.errors, tab.errors

    def check(self):
        """On a copy, so that it is the next server that meets a half-written file."""
        with tempfile.TemporaryDirectory() as folder:
            for file in filter(Path.exists, (self.file, self.journal)):
                shutil.copy(file, folder)
            copy = Path(folder) / self.file.name
            table = TableController(Store(copy)).current()
            self._check_moves(table)
            with closing(sqlite3.connect(copy)) as db:
                check_progress(db, table)

    def _check_moves(self, table):
        if table.position == self.position + 1:  # saved, but not yet confirmed
            self.confirmed.append(self.unanswered)
        else:
            assert table.position == self.position, f"{self.position} confirmed, {table.position} stored"
        game, expected = table.game, self.moves + as_words(self.confirmed)
        stored = as_words(
            move.action for hand in game.hands for move in hand.moves if move.seat == table.seat
        )
        if game.numbers[0] != self.game:  # a game has ended, and another begun
            expected = expected[len(expected) - len(stored) :]
        assert stored == expected, "The stored moves are not those confirmed"
        self.position, self.game, self.moves, self.confirmed = table.position, game.numbers[0], stored, []


def check_progress(db, table):
    def column(query):
        return {value for (value,) in db.execute(query)}

    assert column("PRAGMA integrity_check") == {"ok"}
    assert db.execute("PRAGMA foreign_key_check").fetchall() == []
    graded = {position_key(table.view_before(each.move)) for each in table.comments if each.graded}
    assert graded <= column("SELECT position FROM decisions"), "A grade that was shown is missing"
    scored = table.game.hands if table.is_scored else table.game.hands[:-1]
    kept = column("SELECT hand FROM hands")
    assert {hand_key(hand.view(table.seat)) for hand in scored} <= kept, "A finished hand is missing"


def seat_visitors(home):
    visitors = []
    for number, (name, rules) in enumerate(PRESETS.items()):
        token = new_token()
        visitor = Visitor(token, home / "visitors" / visitor_file(token).name)
        controller = TableController(Store(visitor.file))
        controller.new_game(name, rules, Bots(), number)
        visitor.position = controller.current().position
        visitor.check()
        visitors.append(visitor)
    return visitors


async def one_life(port, server, visitors, dice, waits_for_write):
    async with AsyncExitStack() as stack:
        tabs = [await stack.enter_async_context(open_tab(port, "play", each.token)) for each in visitors]
        shown = [tab.scene["position"] for tab in tabs]
        assert shown == [each.position for each in visitors], "A game was not taken up where it stood"
        playing = asyncio.gather(*(each.play(tab, dice) for each, tab in zip(visitors, tabs, strict=True)))
        await asyncio.sleep(dice.uniform(0, LONGEST_LIFE))
        deadline = time.monotonic() + LONGEST_LIFE * waits_for_write
        while time.monotonic() < deadline and not any(each.journal.exists() for each in visitors):
            await asyncio.sleep(0)
        assert server.poll() is None, "The server stopped by itself"
        server.kill()
        await playing


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200)
    kills, dice = parser.parse_args().kills, random.Random(1)
    clicks = mid_write = 0
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        visitors = seat_visitors(home)
        for life in range(kills):
            port = free_port()
            with running_server(home, port, HOSTED) as (_, server):
                # Writes are brief, so every second kill waits for one to begin.
                asyncio.run(one_life(port, server, visitors, dice, waits_for_write=life % 2))
            assert not faults_in(home / "server.log"), (home / "server.log").read_text()
            mid_write += any(each.journal.exists() for each in visitors)
            clicks += sum(len(each.confirmed) for each in visitors)
            for visitor in visitors:
                visitor.check()
    print(f"{kills} kills, {mid_write} of them in the middle of a write.")
    print(f"{clicks} confirmed clicks: none lost, and every database is sound.")


if __name__ == "__main__":
    main()
