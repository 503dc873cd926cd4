"""Measures the time from a click on Next to the next drill or trainer hand, in Chromium.

    python -m tests.benchmarks.next_question [--questions N] [--think SECONDS] [--game NAME] [--port N]

The clock runs in the page, from the click until the new question has been painted.
"""

import argparse
import re
import statistics
import tempfile
from pathlib import Path

from engine.rules.games import PRESETS
from tests.browser.harness import running_app, running_chromium
from tests.browser.table_driver import FIRST_PAGE_MS, Table
from tutor.data.rule_sets import put_in_force
from tutor.data.store import Store
from tutor.features.practice.drills.catalogue import drills_for
from tutor.features.practice.trainer.hands import steps_for

# The button goes when the next question takes its place.
STOPWATCH = """button => new Promise(resolve => {
    const start = performance.now();
    button.click();
    const look = () => button.isConnected ? requestAnimationFrame(look)
        : requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    look();
})"""


def answer(page, topic):
    if topic in ("call", "ceiling"):
        page.get_by_role("button", name="Pass", exact=True).click()
    elif topic in ("pass", "lead"):
        Table(page).make_a_move()
    elif topic == "counting":
        page.get_by_role("button", name=re.compile(r"^(\d+|North)$")).first.click()
    elif topic == "trick":
        page.get_by_role("button", name=re.compile("^South")).click()
    else:
        if topic in ("meld", "tricks", "help", "score"):
            page.get_by_role("spinbutton").fill("40")
        elif topic == "legal":
            page.get_by_test_id("stForm").get_by_text(re.compile("[♠♥♦♣]")).first.click()
        page.get_by_role("button", name="Check").click()


def measure(page, topic, options):
    times = []
    for _ in range(options.questions):
        page.wait_for_timeout(1000 * options.think)
        answer(page, topic)
        button = page.get_by_role("button", name=re.compile("^Next"))
        button.wait_for()
        page.wait_for_timeout(1000 * options.think)
        times.append(button.evaluate(STOPWATCH))
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--questions", type=int, default=8, help="of each kind")
    parser.add_argument("--think", type=float, default=1, help="seconds before answering, and before Next")
    parser.add_argument("--game", choices=list(PRESETS), default="partnership")
    parser.add_argument("--port", type=int, help="for the app; any free one by default")
    options = parser.parse_args()
    rules = PRESETS[options.game]
    with tempfile.TemporaryDirectory() as home:
        put_in_force(Store(Path(home) / "tutor.sqlite3"), rules)
        with running_app(home, options.port) as address, running_chromium() as chromium:
            page = chromium.new_page(base_url=address, viewport={"width": 1280, "height": 900})
            print(f"{'question':<24}{'median':>10}{'slowest':>10}")
            for path, topics in {"/bidding": steps_for(rules), "/drills": drills_for(rules)}.items():
                page.goto(path)
                for topic, name in topics.items():
                    page.get_by_text(name, exact=True).first.click(timeout=FIRST_PAGE_MS)
                    times = measure(page, topic, options)
                    print(f"{name:<24}{statistics.median(times):>7.0f} ms{max(times):>7.0f} ms", flush=True)


if __name__ == "__main__":
    main()
