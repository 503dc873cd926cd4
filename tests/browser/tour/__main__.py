"""Walks through every page by keyboard alone, in each width and theme: python -m tests.browser.tour

A walk is a function in `walks/`, named for its page. It starts with no saved data.
"""

import argparse
import importlib
import tempfile
import traceback
from collections import Counter, defaultdict
from pathlib import Path

from PIL import Image

from tests.browser.harness import ROOT, running_app, running_chromium
from tests.browser.tour.visit import Visit

PAGES = sorted(file.stem for file in (ROOT / "pages").glob("[a-z]*.py"))
WINDOWS = {"375": {"width": 375, "height": 740}, "1280": {"width": 1280, "height": 800}}
THEMES = ("light", "dark")
COLUMN, GAP = 1500, 12


def walk(browser, name, width, theme):
    with (
        tempfile.TemporaryDirectory() as home,
        running_app(home) as address,
        browser.new_context(base_url=address, viewport=WINDOWS[width], color_scheme=theme) as context,
    ):
        visit = Visit(context.new_page(), Path(home))
        visit.page.set_default_timeout(60_000)
        visit.page.on("pageerror", lambda error: visit.faults.append(f"script error: {error}"))
        try:
            importlib.import_module(f"tests.browser.tour.walks.{name}").walk(visit)
        except Exception:
            visit.faults.append(traceback.format_exc())
            visit.look("stuck")
        return visit


def side_by_side(pictures):
    """A long page is folded into columns, so that it can be read without zooming."""
    tallest = max(COLUMN, 3 * pictures[0].width)
    columns = [
        picture.crop((0, top, picture.width, min(top + tallest, picture.height)))
        for picture in pictures
        for top in range(0, picture.height, tallest)
    ]
    step = columns[0].width + GAP
    sheet = Image.new("RGB", (step * len(columns) - GAP, columns[0].height), "grey")
    for number, column in enumerate(columns):
        sheet.paste(column, (number * step, 0))
    return sheet


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--page", action="append", choices=PAGES)
    parser.add_argument("--width", action="append", choices=WINDOWS)
    parser.add_argument("--theme", action="append", choices=THEMES)
    parser.add_argument("--pictures", type=Path, help="a folder for the screenshots")
    options = parser.parse_args()
    looks, faults, streamlits = 0, 0, Counter()
    with running_chromium() as browser:
        for name in options.page or PAGES:
            pictures = defaultdict(list)
            for width in options.width or WINDOWS:
                for theme in options.theme or THEMES:
                    visit = walk(browser, name, width, theme)
                    print(f"{name}, {width} px, {theme}: {len(visit.pictures)} stops", flush=True)
                    for fault in visit.faults:
                        print(f"  {fault}", flush=True)
                    looks, faults = looks + len(visit.pictures), faults + len(visit.faults)
                    streamlits.update(fault.split()[0] for fault in visit.streamlits_faults)
                    for stop, picture in visit.pictures.items():
                        pictures[f"{name}-{stop}-{width}.png"].append(picture)
            if options.pictures:
                options.pictures.mkdir(parents=True, exist_ok=True)
                for file, themes in pictures.items():
                    side_by_side(themes).save(options.pictures / file)
    print(f"{looks} stops, {faults} faults. In Streamlit's own controls: {dict(streamlits) or 'none'}")
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
