"""Times the start of the app in Chromium, and weighs it after a hand: python -m tests.benchmarks.start_up

The clock runs from the command until Home's cards are drawn, in an open browser with nothing cached.
"""

import argparse
import statistics
import tempfile
import time
from contextlib import contextmanager

from engine.kernel.cache import CACHE_VARIABLE
from engine.warm_up import warm_up
from tests.benchmarks import usage
from tests.browser.harness import running_chromium, running_server
from tests.browser.table_driver import FIRST_PAGE_MS, Table


@contextmanager
def started(chromium, port, name, **variables):
    """Gives the page, the server's process id, the time of the command and the seconds until Home."""
    with tempfile.TemporaryDirectory() as home, chromium.new_page() as page:
        start = time.perf_counter()
        with running_server(home, port, **variables) as (address, server):
            listening = time.perf_counter() - start
            page.goto(address, wait_until="commit")
            page.wait_for_selector(".card", timeout=4 * FIRST_PAGE_MS)
            seconds = time.perf_counter() - start
            used = usage.processor_seconds(server.pid)
            print(f"{name}: listening at {listening:.2f} s, first page at {seconds:.2f} s", end=" ")
            print(f"({used:.2f} s of the server's processor time)", flush=True)
            yield page, server.pid, start, seconds


def weigh_after_a_hand(chromium, address, pid):
    with chromium.new_page(base_url=address) as page:
        table = Table(page).open()
        page.get_by_role("button", name="Options").click()
        page.get_by_text("Instant", exact=True).click()
        page.keyboard.press("Escape")
        table.play_out_the_hand()
        page.get_by_text("being graded").first.wait_for(state="detached", timeout=FIRST_PAGE_MS)
    print(
        f"After a graded hand: {usage.resident_mb(pid):.0f} MB resident, {usage.peak_mb(pid):.0f} MB at most"
    )


def follow_the_first_start(page, start):
    page.set_default_timeout(4 * FIRST_PAGE_MS)
    page.get_by_role("button", name="Start the first lesson").click()
    Table(page).play(page.locator(".own .card[data-card='AS']").first)
    print(f"First answer in the first lesson judged at {time.perf_counter() - start:.2f} s", flush=True)
    page.locator("#compiling").wait_for(state="detached")
    print(f"All compiled at {time.perf_counter() - start:.2f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--starts", type=int, default=5, choices=range(1, 21), metavar="N", help="warm ones")
    parser.add_argument("--no-cold", action="store_true", help="leave out the start that compiles")
    parser.add_argument("--port", type=int)
    options = parser.parse_args()
    warm_up()
    with running_chromium() as chromium:
        times = []
        for number in range(1, options.starts + 1):
            with started(chromium, options.port, "Warm start") as (page, pid, _, seconds):
                times.append(seconds)
                if number == options.starts:
                    print(f"Median warm start: {statistics.median(times):.2f} s")
                    weigh_after_a_hand(chromium, page.url, pid)
        if not options.no_cold:
            with (
                tempfile.TemporaryDirectory() as cache,
                started(chromium, options.port, "Cold start", **{CACHE_VARIABLE: cache}) as (
                    page,
                    pid,
                    start,
                    _,
                ),
            ):
                follow_the_first_start(page, start)
                print(f"After compiling: {usage.resident_mb(pid):.0f} MB resident")


if __name__ == "__main__":
    main()
