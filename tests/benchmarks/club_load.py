"""Times moves while a club plays on one server: python -m tests.benchmarks.club_load

Each visitor is a websocket client that sends what a browser would, so the times leave out painting.
"""

import argparse
import asyncio
import random
import statistics
import tempfile
import time
from contextlib import AsyncExitStack, suppress
from pathlib import Path

from streamlit.proto.WidgetStates_pb2 import WidgetState

import engine
from tests.benchmarks import usage
from tests.benchmarks.tab import HOSTED, faults_in, open_tab
from tests.browser.harness import free_port, running_server
from tutor.features.analyse.position import link
from tutor.features.analyse.position.recorded import BUDGETS, RecordedPosition

SECONDS_A_MOVE, TARGET_SECONDS = 5, 1


async def play(tab, number, due, end, moves):
    """A move is timed from when it was due, so that a slow server cannot thin out its own load."""
    dice = random.Random(number)
    while due < end:
        await asyncio.sleep(due - time.monotonic())
        await tab.move(tab.choose(dice))
        seconds = time.monotonic() - due
        due += SECONDS_A_MOVE
        moves.append((seconds, await tab.await_grades(due)))


async def long_match(port):
    async with open_tab(port, "strategies") as tab:
        choices = {"Player": "Expert", "Against": "Standard", "Deals": "2000"}
        states = [WidgetState(id=tab.widgets[label], string_value=text) for label, text in choices.items()]
        while not tab.errors:
            with suppress(TimeoutError):
                await tab.rerun(*states, WidgetState(id=tab.widgets["Start the match"], trigger_value=True))
        return tab.errors


async def long_analyses(port):
    """One opening call after another, at the largest budget that a page offers."""
    for number in range(1000):
        state = engine.deal("double-deck", number)
        case = RecordedPosition.of(engine.to_record(state), state.to_act, samples=BUDGETS[-1])
        async with open_tab(port, "position", query=f"{link.PARAMETER}={link.pack(case, 0)}") as tab:
            if tab.errors:
                return tab.errors
    return []


LONG_WORK = {"match": long_match, "analysis": long_analyses}


async def measure(port, pid, options):
    moves, errors = [], []
    async with AsyncExitStack() as stack:
        tabs = [await stack.enter_async_context(open_tab(port, "play")) for _ in range(options.visitors)]
        others = [asyncio.create_task(LONG_WORK[name](port)) for name in options.beside]
        start, used = time.monotonic(), usage.processor_seconds(pid)
        dice, end = random.Random(0), start + options.seconds
        players = (
            play(tab, n, start + dice.uniform(0, SECONDS_A_MOVE), end, moves) for n, tab in enumerate(tabs)
        )
        errors += [repr(each) for each in await asyncio.gather(*players, return_exceptions=True) if each]
        cores = (usage.processor_seconds(pid) - used) / (time.monotonic() - start)
        errors += [error for tab in tabs for error in tab.errors]
        print(f"Server: {cores:.2f} cores busy, {usage.threads(pid)} threads,", end=" ")
        print(f"{usage.resident_mb(pid):.0f} MB resident, {usage.peak_mb(pid):.0f} MB at most")
        for other in others:
            if not other.cancel():
                errors.append(f"The long work ended early: {other.exception() or other.result()}")
        await asyncio.gather(*others, return_exceptions=True)
    await asyncio.sleep(3)
    used = usage.processor_seconds(pid)
    await asyncio.sleep(2)
    print(
        f"Three seconds after everyone has left: {(usage.processor_seconds(pid) - used) / 2:.2f} cores busy"
    )
    return moves, errors


def report(moves, errors):
    times, graded = zip(*moves, strict=True)
    share = sum(seconds <= TARGET_SECONDS for seconds in times) / len(times)
    cuts = statistics.quantiles(times, n=20, method="inclusive")
    print(f"{len(times)} moves: {share:.1%} redrawn within {TARGET_SECONDS} s;", end=" ")
    print(f"median {cuts[9] * 1000:.0f} ms, 95% within {cuts[18] * 1000:.0f} ms, slowest {max(times):.2f} s")
    print(f"Every grade had come before the next move: {sum(graded) / len(graded):.1%}")
    print(f"Errors: {len(errors)}", *dict.fromkeys(errors), sep="\n  ")
    return share >= 0.95 and not errors


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--visitors", type=int, default=20, choices=range(1, 101), metavar="N")
    parser.add_argument("--seconds", type=int, default=60, choices=range(10, 3601), metavar="N")
    parser.add_argument(
        "--beside", action="append", default=[], choices=LONG_WORK, help="one more visitor's work"
    )
    parser.add_argument("--port", type=int, default=free_port())
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, running_server(home, options.port, HOSTED) as (_, server):
        moves, errors = asyncio.run(measure(options.port, server.pid, options))
        log = Path(home) / "server.log"
        errors += [log.read_text()[-2000:]] * faults_in(log)
    raise SystemExit(not report(moves, errors))


if __name__ == "__main__":
    main()
