"""One visitor who has no pointer, and what is checked wherever they stop to look."""

import io
from dataclasses import dataclass, field
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import Page

from tests.browser.harness import settle
from tutor.data.store import Store

MOST_TABS = 250
TALLEST = 6000

_HAS_FOCUS = "target => target.matches(':focus-within')"
_SPILL = "main => main.scrollWidth - main.clientWidth"
_OWN_MARKUP = "[data-testid=stHtml], [data-testid=stMarkdownContainer]"


@dataclass
class Visit:
    page: Page
    home: Path
    faults: list[str] = field(default_factory=list)
    streamlits_faults: list[str] = field(default_factory=list)
    pictures: dict[str, Image.Image] = field(default_factory=dict)

    @property
    def store(self):
        """The app's own data, for a walk that needs a past."""
        return Store(self.home / "tutor.sqlite3")

    @property
    def is_phone(self):
        return self.page.viewport_size["width"] < 700

    def open(self, path):
        self.page.goto(path)
        self.settle()

    def settle(self):
        settle(self.page)

    def has_focus(self, target):
        return target.evaluate(_HAS_FOCUS)

    def tab_to(self, target):
        target.wait_for(state="attached")
        for _ in range(MOST_TABS):
            if self.has_focus(target):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {target}")

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.settle()

    def press(self, target, key="Enter"):
        """A locator, or the name of a button."""
        self.tab_to(self.button(target) if isinstance(target, str) else target)
        self.keys(key)

    def write(self, target, text, then="Enter"):
        """A locator, or the label of a box. In a drop-down list, this picks the first match."""
        self.tab_to(self.page.get_by_label(target).first if isinstance(target, str) else target)
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.type(text)
        self.keys(then)

    def button(self, name):
        return self.page.get_by_role("button", name=name).first

    def look(self, name):
        """Take a picture of the whole page, and note tracebacks, sideways scrolling and axe-core's findings."""
        self.settle()
        main, size = self.page.get_by_test_id("stMain"), self.page.viewport_size
        if self.page.get_by_test_id("stException").count():
            self.faults.append(f"{name}: the page raised an exception")
        if (spill := main.evaluate(_SPILL)) > 1:
            self.faults.append(f"{name}: {spill} px too wide")
        # The page scrolls inside itself, so only a taller window shows all of it.
        self.page.set_viewport_size({**size, "height": min(main.evaluate("m => m.scrollHeight"), TALLEST)})
        self.page.wait_for_timeout(400)
        self.pictures[name] = Image.open(io.BytesIO(self.page.screenshot()))
        self._scan(name)
        self.page.set_viewport_size(size)

    def _scan(self, name):
        for finding in Axe().run(self.page).response["violations"]:
            if finding["impact"] not in ("serious", "critical"):
                continue
            for node in finding["nodes"]:
                if self._is_own(finding["id"], node["target"][0]):
                    why = " ".join(node["failureSummary"].split())
                    self.faults.append(f"{name}: {finding['id']} at {node['html'][:120]}: {why}")
                else:
                    self.streamlits_faults.append(f"{finding['id']} at {node['html'][:120]}")

    def _is_own(self, rule, selector):
        """The widgets are shadow trees, whose selectors come as lists. The theme sets every colour."""
        if rule == "color-contrast" or isinstance(selector, list):
            return True
        return self.page.evaluate(
            "([selector, own]) => !!document.querySelector(selector)?.closest(own)", [selector, _OWN_MARKUP]
        )
