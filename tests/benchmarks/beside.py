"""This checkout's speed beside another release's, taking turns in one run so that both meet the same machine.

python -m tests.benchmarks.beside FOLDER [--turns N] [--deals N]

FOLDER holds the other release, as `git archive` gives it. Both are asked only through the public interface.
"""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np

import engine

ROUNDS, PLAY_OUTS = 25_000, 2_000  # in each suit


def standard_rounds(number):
    hand = engine.deal("partnership", number).hands["S"]
    return lambda: engine.bids(hand, samples=ROUNDS, threads=1)


def play_outs(number):
    """From naming trump to the last trick, by the networks, with the deals' sampling."""
    hand = str(engine.deal("partnership", number).hands["S"])
    view = engine.from_record({"hands": {"S": hand}, "contract": {"seat": "S", "bid": 250}}).view("S")
    return lambda: engine.analyze(view, samples=PLAY_OUTS, policy="expert", threads=1)


def opening_leads(number):
    state = engine.deal("partnership", number)
    while state.to_act and state.phase is not engine.Phase.PLAY:
        state = state.apply(engine.decide(state.view(state.to_act)).action)
    return lambda: state.to_act and engine.solve(state)


WORK = {each.__name__: each for each in (standard_rounds, play_outs, opening_leads)}


def serve():
    for line in sys.stdin:
        name, number = line.split()
        work, start = WORK[name](int(number)), time.process_time()
        work()
        print(time.process_time() - start, flush=True)


def seconds(workers, name, turns):
    """A row for each turn, with a column for each release. The first turn only compiles."""

    def ask(worker, number):
        print(name, number, file=worker.stdin, flush=True)
        return float(worker.stdout.readline())

    return np.array([[ask(worker, number) for worker in workers] for number in range(turns + 1)])[1:]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--turns", type=int, default=31)
    parser.add_argument("--deals", type=int, default=40, help="for the solver")
    options = parser.parse_args()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    workers = [
        subprocess.Popen(
            [sys.executable, "-P", __file__], env={**os.environ, "PYTHONPATH": str(root)}, **pipes
        )
        for root in (options.folder.resolve(), Path(__file__).parents[2])
    ]
    for name, count in (("standard_rounds", 4 * ROUNDS), ("play_outs", 4 * PLAY_OUTS)):
        times = seconds(workers, name, options.turns)
        theirs, ours = count / np.median(times, axis=0)
        print(
            f"{name} a second: {theirs:,.0f}, here {ours:,.0f}; {np.median(times[:, 0] / times[:, 1]):.2f} times"
        )
    theirs, ours = np.percentile(seconds(workers, "opening_leads", options.deals), (50, 95), axis=0).T
    print(f"opening_leads, median and 95th percentile: {theirs.round(3)} s, here {ours.round(3)} s")
    for worker in workers:
        worker.communicate()


if __name__ == "__main__":
    main() if sys.argv[1:] else serve()
