"""Times what a club waits for on one server: python -m tests.benchmarks.club_load

Each visitor is a websocket client that sends what a browser would, so the times leave out painting.
"""

import argparse
import asyncio
import os
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import AsyncExitStack, suppress
from pathlib import Path

from streamlit.proto.WidgetStates_pb2 import WidgetState

import engine
from tests.benchmarks import club_visitors, usage
from tests.benchmarks.club_visitors import ANALYSE, EXPERTS_MOVE, FINISHED, GRADED, MOVE, REVIEW, STEP_GRADED
from tests.benchmarks.tab import HOSTED, faults_in, open_tab
from tests.browser.harness import free_port, running_server
from tutor.features.analyse.position import link
from tutor.features.analyse.position.recorded import BUDGETS, RecordedPosition

# The seconds within which 95% are wanted.
MIXED_TARGETS = {MOVE: 0.5, EXPERTS_MOVE: 0.5, ANALYSE: 2, REVIEW: 2}
PLAY_TARGETS = {MOVE: 1, EXPERTS_MOVE: 1}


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
    waits, errors = defaultdict(list), []
    visitors = club_visitors.club(options.visitors, options.all_in_play, options.seed, waits)
    print(", ".join(f"{count} on {page}" for page, count in Counter(each.page for each in visitors).items()))
    async with AsyncExitStack() as stack:
        tabs = [
            await stack.enter_async_context(open_tab(port, each.page, each.token, each.query))
            for each in visitors
        ]
        others = [asyncio.create_task(LONG_WORK[name](port)) for name in options.beside]
        start, used = time.monotonic(), usage.processor_seconds(pid)
        visits = (
            each.visit(tab, start, start + options.seconds) for each, tab in zip(visitors, tabs, strict=True)
        )
        errors += [repr(each) for each in await asyncio.gather(*visits, return_exceptions=True) if each]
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
    return waits, errors


def report(waits, errors, targets):
    shares, is_met = (
        {name: waits.pop(name) for name in (GRADED, STEP_GRADED, FINISHED) if name in waits},
        not errors,
    )
    print(f"{'Seconds':<34}{'count':>6}{'median':>8}{'95%':>8}{'most':>8}")
    for name, times in sorted(waits.items()):
        cut = statistics.quantiles(times, n=20, method="inclusive")[18] if times[1:] else times[0]
        wanted = (
            f"  {'met' if cut <= targets[name] else 'MISSED'}: {targets[name]}" if name in targets else ""
        )
        print(
            f"{name:<34}{len(times):>6}{statistics.median(times):>8.2f}{cut:>8.2f}{max(times):>8.2f}{wanted}"
        )
        is_met &= cut <= targets.get(name, cut)
    for name, answers in shares.items():
        print(f"{name}: {statistics.fmean(answers):.1%}")
    print(f"Errors: {len(errors)}", *dict.fromkeys(errors), sep="\n  ")
    return is_met


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--visitors", type=int, default=30, choices=range(1, 101), metavar="N")
    parser.add_argument("--all-in-play", action="store_true", help="nobody is on another page")
    parser.add_argument("--seed", type=int, default=0, help="for the first hands, the moves and the timing")
    parser.add_argument("--seconds", type=int, default=60, choices=range(10, 3601), metavar="N")
    parser.add_argument(
        "--beside", action="append", default=[], choices=LONG_WORK, help="one more visitor's work"
    )
    parser.add_argument("--port", type=int, default=free_port())
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, running_server(home, options.port, HOSTED) as (_, server):
        os.environ["PINOCHLE_TUTOR_HOME"] = home  # where the players' games are put before they arrive
        waits, errors = asyncio.run(measure(options.port, server.pid, options))
        log = Path(home) / "server.log"
        errors += [log.read_text()[-2000:]] * faults_in(log)
    raise SystemExit(not report(waits, errors, PLAY_TARGETS if options.all_in_play else MIXED_TARGETS))


if __name__ == "__main__":
    main()
