"""Ten bids in a real browser, with the keyboard keeping its place, and a restart of the app."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import running_app
from tests.browser.table_driver import FIRST_PAGE_MS

pytestmark = pytest.mark.browser


def cards_shown(page):
    page.get_by_role("button", name="Check").wait_for(timeout=FIRST_PAGE_MS)
    page.locator(".card").first.wait_for()
    return page.locator(".card").evaluate_all("cards => cards.map(card => card.dataset.card).join(' ')")


def bid(page):
    """Too high for any hand."""
    page.get_by_role("spinbutton").first.fill("3000")
    page.get_by_test_id("stForm").get_by_text("Spades").click()
    page.get_by_role("button", name="Check").press("Enter")
    expect(page.get_by_role("button", name="Next hand")).to_be_focused(timeout=30_000)
    page.keyboard.press("Enter")
    expect(page.get_by_text("Your chance of making each bid")).to_be_hidden(timeout=30_000)
    expect(page.get_by_role("radiogroup", name="Which trump?").locator(":focus")).to_have_count(1)


def test_ten_bids_and_the_next_hand_outlive_a_restart(chromium, tmp_path):
    with chromium.new_context(viewport={"width": 1280, "height": 900}) as context:
        page = context.new_page()
        verdict = page.get_by_text("Over your last 10 limits you run high")
        with running_app(tmp_path) as address:
            page.goto(f"{address}/bidding?task=ceiling")
            hands = []
            for _ in range(10):
                hands.append(cards_shown(page))
                bid(page)
            waiting = cards_shown(page)
            expect(verdict).to_be_visible()
        assert len({*hands, waiting}) == 11
        with running_app(tmp_path) as address:
            page.goto(f"{address}/bidding")
            assert cards_shown(page) == waiting
            expect(verdict).to_be_visible(timeout=30_000)
            assert not page.get_by_test_id("stException").count()


def test_back_and_refresh_keep_the_view_and_the_drill(page):
    page.set_default_timeout(FIRST_PAGE_MS)
    view, chosen = (
        page.locator(".st-key-view-links [aria-current]"),
        page.locator(".st-key-drill [aria-checked=true]"),
    )

    def expect_drill(name):
        expect(chosen).to_have_text(name, timeout=30_000)

    page.goto("/drills?drill=score")
    page.get_by_text("Count your meld").click()
    page.wait_for_url("**/drills?drill=meld")
    page.get_by_role("link", name="Bidding").click()
    expect(view).to_have_text("Bidding", timeout=30_000)
    page.go_back()
    expect_drill("Count your meld")
    page.go_back()
    expect_drill("Score this hand")
    page.reload()
    expect_drill("Score this hand")


def test_the_first_question_on_counting_shows_its_tricks(page):
    page.goto("/drills?drill=counting")
    page.locator(".felt").wait_for(timeout=FIRST_PAGE_MS)
    expect(page.locator(".trick .card").first).to_be_visible()
