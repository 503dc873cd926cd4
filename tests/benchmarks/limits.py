"""Time and memory at the usual size and at ten times it: python -m tests.benchmarks.limits

Memory is how far the process's resident size rose during the work.
"""

import argparse
import ctypes
import gc
import io
import json
import tempfile
import time
from functools import partial
from pathlib import Path

import engine
from engine.analysis.values import SAMPLES
from engine.simulation.pool import MOST_SAMPLES
from engine.warm_up import warm_up
from tests.benchmarks import usage
from tests.support.learner import fill, played_out
from tutor.cli.api import reply_to
from tutor.data.progress.backup import export_all, import_all
from tutor.data.store import Database, Store
from tutor.features.analyse.files.reading import read_hands
from tutor.features.analyse.files.results import result_of
from tutor.features.analyse.position import link
from tutor.features.analyse.position.recorded import RecordedPosition

RULES = engine.make_rules()


def view_in(phase):
    return next(state.view(move.seat) for state, move in played_out(1).history() if move.phase == phase)


def hand_of(number):
    return str(engine.deal(RULES, number).hands["N"])


def text(characters):
    return partial(engine.parse, (" " * (characters // 12 - 2)).join(hand_of(1).split()))


def hands_file(rows):
    file = "\n".join(hand_of(1000 * rows + row) for row in range(rows)).encode()
    return lambda: [result_of(entry, RULES) for entry in read_hands(io.BytesIO(file), RULES)]


def backup(folder, decisions):
    store = Store(folder / f"{decisions}.sqlite3")
    fill(store, decisions, days=100)
    return partial(import_all, Database(folder / f"restored-{decisions}.sqlite3"), export_all(store.database))


def opened_link(size):
    """No real link is ten times the usual size, so the record is filled out."""
    record = engine.to_record(played_out(1))
    record["play"] += " " * max(size - len(json.dumps(record)), 0)
    payload = link.pack(RecordedPosition(json.dumps(record), "S"), 0)
    return lambda: link.unpack(payload).position()


def request(length=0, levels=1):
    asker = json.loads("[" * (levels - 1) + json.dumps("x" * length) + "]" * (levels - 1))
    return partial(
        reply_to, json.dumps({"op": "meld", "hand": hand_of(1), "trump": "S", "id": asker}).encode()
    )


def analysis(phase, samples=SAMPLES, threads=None):
    return partial(engine.analyze, view_in(phase), samples=samples, threads=threads)


def report(name, size, work):
    gc.collect()
    ctypes.CDLL(None).malloc_trim(0)  # or the work would reuse freed memory unseen
    Path("/proc/self/clear_refs").write_text("5")  # forgets the peak so far
    before, used, start = usage.resident_mb(), time.process_time(), time.perf_counter()
    result = work()
    seconds, used = time.perf_counter() - start, time.process_time() - used
    if isinstance(result, dict) and "error" in result:
        raise SystemExit(f"{name}: {result['error']}")
    rise = max(usage.peak_mb() - before, 0)
    print(f"{name:<28}{size:>10,}{seconds * 1000:>11,.1f}{used * 1000:>14,.1f}{rise:>8.1f}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--million", action="store_true", help="also analyse at the most samples allowed")
    options = parser.parse_args()
    warm_up()
    with tempfile.TemporaryDirectory() as folder:
        cases = {
            "cards, characters": (40, text),
            "file of hands, rows": (20, hands_file),
            "backup, decisions": (2000, partial(backup, Path(folder))),
            "link, bytes unpacked": (700, opened_link),
            "request, levels": (3, lambda levels: request(levels=levels)),
            "request, bytes": (1000, request),
            "a call, samples": (SAMPLES, partial(analysis, "auction")),
            "a pass, samples": (SAMPLES, partial(analysis, "pass")),
            "a pass, threads": (2, partial(analysis, "pass", SAMPLES)),
        }
        print(f"{'':<28}{'size':>10}{'ms':>11}{'processor ms':>14}{'MB':>8}")
        for name, (usual, prepare) in cases.items():
            prepare(usual + 1)()  # so that neither size pays for what is loaded once
            for size in (usual, 10 * usual):
                report(name, size, prepare(size))
    if options.million:
        for name in ("a call, samples", "a pass, samples"):
            report(name, MOST_SAMPLES, cases[name][1](MOST_SAMPLES))


if __name__ == "__main__":
    main()
