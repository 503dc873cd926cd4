"""A visitor at the card table. After the first Tab, the table must keep the focus by itself."""

from playwright.sync_api import expect

from tests.browser.table_driver import Table

MOST_CARDS = 25


class KeyboardTable(Table):
    """The table's driver, with keys in place of the pointer."""

    def __init__(self, visit):
        super().__init__(visit.page)
        self.visit = visit

    def card(self, name):
        return self.felt.locator(f".own .card[data-card='{name}']:not(.raised)").first

    def press(self, target):
        # Held by its name, since pressing may change what the locator finds.
        target = self.felt.locator(f"[data-focus='{target.get_attribute('data-focus')}']")
        if target.get_attribute("data-card"):
            self._arrow_to(target)
        else:
            self._tab_to(target)
        self.page.keyboard.press("Enter")

    def wait_past(self, position):
        super().wait_past(position)
        expect(self.felt.locator(":focus-visible")).to_have_count(1)

    def _arrow_to(self, card):
        if not self.visit.has_focus(self.felt):
            self.visit.tab_to(self.felt)
        for _ in range(MOST_CARDS):
            if self.visit.has_focus(card):
                return
            self.page.keyboard.press("ArrowRight")
        raise AssertionError(f"The arrows never reach {card}")

    def _tab_to(self, button):
        if self.visit.has_focus(self.felt) and not self.visit.has_focus(button):
            self.page.keyboard.press("ArrowUp")
        self.visit.tab_to(button)
