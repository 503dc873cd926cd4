"""Measures the time from a click on the table to the redrawn table, in Chromium.

    python -m tests.browser.redraw_benchmark [--hands N] [--port N]

A click is one move against Standard bots: the move, the coach's comment, every reply and the save,
while the moves before it are graded in the background.
The clock runs in the page, from the click event until the new position has been painted.
"""

import argparse
import statistics
import tempfile
from pathlib import Path

from engine.rules.games import PRESETS
from tests.browser.harness import running_app, running_chromium
from tests.browser.table_driver import Table, deal_in

STOPWATCH = """felt => {
    window.redraws = [];
    let clicked, position = felt.dataset.position;
    document.addEventListener("click", event => { clicked = event.timeStamp; }, true);
    new MutationObserver(() => {
        if (felt.dataset.position === position) return;
        position = felt.dataset.position;
        const start = clicked;
        // A task queued from an animation frame runs just after that frame is painted.
        requestAnimationFrame(() => setTimeout(() => window.redraws.push(performance.now() - start)));
    }).observe(felt, { attributeFilter: ["data-position"] });
}"""
# Lets one redraw finish before the next click, as any person would.
REST_MS = 100


def measure(page, home, game, number):
    page.goto("about:blank")  # or the last hand's tab may save a grade over the new deal
    deal_in(home, game, number)
    table = Table(page).open()
    table.felt.evaluate(STOPWATCH)
    while not table.is_scored:
        table.make_a_move()
        page.wait_for_timeout(REST_MS)
    return page.evaluate("window.redraws")


def report(name, times):
    ninth_decile = statistics.quantiles(times, n=10)[-1]
    print(f"{name:<14}{len(times):>7}{statistics.median(times):>9.0f} ms{ninth_decile:>9.0f} ms", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hands", type=int, default=3, help="hands of each game")
    parser.add_argument("--port", type=int, help="for the app; any free one by default")
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as home,
        running_app(home, options.port) as address,
        running_chromium() as chromium,
    ):
        page = chromium.new_page(base_url=address, viewport={"width": 1280, "height": 800})
        print(f"{'game':<14}{'clicks':>7}{'median':>12}{'90% within':>12}")
        everything = []
        for game in PRESETS:
            times = [time for hand in range(options.hands) for time in measure(page, Path(home), game, hand)]
            report(game, times)
            everything += times
        report("all", everything)


if __name__ == "__main__":
    main()
