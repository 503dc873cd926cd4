import pytest
from playwright.sync_api import expect

from tests.browser.harness import free_port, running_app
from tests.browser.table_driver import FIRST_PAGE_MS, Table

pytestmark = pytest.mark.browser


def card(page, name):
    return page.locator(f".own .card[data-card='{name}']").first


def test_a_newcomer_takes_the_first_lessons_and_carries_on_after_a_restart(chromium, tmp_path):
    port, page = free_port(), chromium.new_page(viewport={"width": 1280, "height": 800})
    table = Table(page)
    with running_app(tmp_path, port) as address:
        page.goto(address)
        page.get_by_role("button", name="Start the first lesson").click(timeout=FIRST_PAGE_MS)
        table.play(card(page, "JS"))
        expect(page.locator(".passage.wrong")).to_contain_text("The J♠ is beaten by the A♠")
        for name in ("AS", "TH", "KC", "TD"):
            table.play(card(page, name))
            expect(page.locator(".passage.right")).to_be_visible()
            if name != "TD":
                table.move(table.button("Continue"))
        table.press(table.button("Finish the lesson"))
        page.get_by_role("button", name="Next: Tricks").click()
        table.move(table.button("East 10♠"))
        table.move(table.button("Continue"))
        page.reload()
        expect(table.prompt).to_have_text("Play a card that wins the trick.", timeout=FIRST_PAGE_MS)
        page.goto("about:blank")
    with running_app(tmp_path, port) as address:
        page.goto(address)
        page.get_by_role("button", name="Open the lesson").click(timeout=FIRST_PAGE_MS)
        table.play(card(page, "TH"))
        expect(page.locator(".passage.right")).to_contain_text("10♥ is the highest")
        page.get_by_role("button", name="All lessons").click()
        expect(page.get_by_text("1 of 14 done")).to_be_visible()
        page.close()


def test_on_a_phone_a_tapped_term_explains_itself_and_the_verdict_is_in_view(phone):
    phone.goto("/course?lesson=trump")
    phone.locator(".term.new").tap(timeout=FIRST_PAGE_MS)
    expect(phone.locator(".lesson .meaning")).to_contain_text("The suit that beats the other three")
    table = Table(phone, touch=True)
    table.move(table.button("West A♥"))
    expect(phone.locator(".passage.wrong")).to_be_in_viewport()
    assert phone.evaluate("document.documentElement.scrollWidth") <= 375
