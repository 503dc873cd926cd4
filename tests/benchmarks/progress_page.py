"""Times the Progress page in Chromium over a long history: python -m tests.benchmarks.progress_page"""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

from tests.browser.harness import running_app, running_chromium
from tests.support.learner import fill
from tutor.data.progress.backup import export_all, import_all
from tutor.data.store import Database, Store

FIRST_PAGE_MS = 180_000


def open_from_the_menu(page):
    """Seconds from the click until the charts and the foot of the page are drawn."""
    bar = page.get_by_test_id("stTopNav")
    bar.get_by_role("link", name="Home").click()
    page.get_by_text("Restore a backup").wait_for(state="detached")
    page.get_by_text("Welcome back").wait_for()
    link = bar.get_by_role("link", name="Progress")
    link.hover()
    start = time.perf_counter()
    link.click()
    page.wait_for_function(
        """() => document.querySelectorAll('.scatterlayer .trace, .barlayer .trace').length > 1
            && document.body.textContent.includes('Restore a backup')"""
    )
    return time.perf_counter() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decisions", type=int, default=100_000)
    parser.add_argument("--openings", type=int, default=8, choices=range(2, 100), metavar="N")
    parser.add_argument("--port", type=int)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder) / "tutor.sqlite3")
        fill(store, options.decisions, days=1000)
        print(f"{options.decisions:,} decisions in {store.path.stat().st_size / 1e6:.0f} MB")
        with running_app(folder, options.port) as address, running_chromium() as browser:
            page = browser.new_page(viewport={"width": 1280, "height": 800})
            page.set_default_timeout(FIRST_PAGE_MS)
            page.goto(address)
            page.get_by_text("Welcome back").wait_for()
            first, *later = (open_from_the_menu(page) for _ in range(options.openings))
        print(f"First opening, which also loads the chart library: {first:.2f} s")
        print(f"Later openings: median {statistics.median(later):.2f} s, slowest {max(later):.2f} s")
        start = time.perf_counter()
        backup = export_all(store.database)
        packed = time.perf_counter()
        import_all(Database(Path(folder) / "other.sqlite3"), backup)
        print(f"Backup: {len(backup) / 1e6:.1f} MB in {packed - start:.1f} s", end="; ")
        print(f"restored in {time.perf_counter() - packed:.1f} s")


if __name__ == "__main__":
    main()
