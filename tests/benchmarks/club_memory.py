"""Follows the server's memory over many hands: python -m tests.benchmarks.club_memory

Visitors play with comments on and without a pause, and each makes way for a newcomer after a few hands.
"""

import argparse
import asyncio
import random
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.benchmarks import usage
from tests.benchmarks.tab import HOSTED, faults_in, open_tab
from tests.browser.harness import free_port, running_server

TABLES, HANDS_A_VISIT = 2, 5


async def measure(port, pid, hands):
    to_deal, played, errors, start = iter(range(hands)), 0, [], time.monotonic()

    async def visit(dice):
        nonlocal played
        async with open_tab(port, "play") as tab:
            for _ in zip(range(HANDS_A_VISIT), to_deal, strict=False):
                await tab.move(tab.choose(dice))
                while not tab.scene["outcome"] and not tab.errors:
                    await tab.move(tab.choose(dice))
                played += 1
                if played % max(hands // 10, 1) == 0:
                    figures = f"{usage.resident_mb(pid):>9.0f} MB{usage.threads(pid):>9}"
                    print(f"{played:>6}{figures}{time.monotonic() - start:>7.0f} s", flush=True)
            errors.extend(tab.errors)

    async def table(dice):
        for _ in range(0, hands, HANDS_A_VISIT * TABLES):
            await visit(dice)

    print(f"{'hands':>6}{'resident':>12}{'threads':>9}{'after':>9}")
    await asyncio.gather(*(table(random.Random(number)) for number in range(TABLES)))
    return errors


def decisions_in(file):
    with closing(sqlite3.connect(file)) as db:
        return db.execute("SELECT count(*) FROM decisions").fetchone()[0]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hands", type=int, default=500, choices=range(1, 5001), metavar="N")
    parser.add_argument("--port", type=int, default=free_port())
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, running_server(home, options.port, HOSTED) as (_, server):
        errors = asyncio.run(measure(options.port, server.pid, options.hands))
        graded = sum(map(decisions_in, Path(home).glob("visitors/*.sqlite3")))
        count = len(errors) + faults_in(Path(home) / "server.log")
        print(f"At most {usage.peak_mb(server.pid):.0f} MB; {graded:,} decisions graded; {count} errors")
    raise SystemExit("\n".join(errors) or count)


if __name__ == "__main__":
    main()
