import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

PATIENCE = 60_000


def test_pasted_text_becomes_a_link_that_gives_a_stranger_the_same_verdict(page, chromium):
    page.set_default_timeout(PATIENCE)
    page.goto("/position")
    page.get_by_text("Would another bid have worked?").wait_for()
    page.get_by_role("textbox", name="Your cards").fill(
        "Last night\nSpades: A, K, Q\nH: 10 9\n♦ J 9\nC: A 10 K J J"
    )
    page.get_by_test_id("stMain").get_by_role("button", name="Analyse", exact=True).click()
    page.get_by_text("South is first to call").wait_for()
    page.get_by_role("textbox", name="Winning bid").fill("300")
    page.keyboard.press("Enter")
    page.get_by_role("heading", name="300 was").wait_for()
    verdict = page.get_by_text("your cards make 300").first.inner_text()
    page.get_by_text("Share", exact=True).click()
    address = page.get_by_test_id("stCode").filter(has_text="?p=").inner_text().strip()

    with chromium.new_context() as stranger:
        tab = stranger.new_page()
        tab.goto(address, timeout=PATIENCE)
        expect(tab.get_by_text(verdict)).to_be_visible(timeout=PATIENCE)
        expect(tab.get_by_role("textbox", name="Winning bid")).to_have_value("300", timeout=PATIENCE)
