import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

PATIENCE = 60_000


def test_typing_and_picking_stay_in_step_and_outlast_a_page_switch(page):
    page.set_default_timeout(PATIENCE)
    page.goto("/analyse")
    page.get_by_text("If partner wins the bid").wait_for()
    box = page.get_by_role("textbox", name="Your hand")

    box.fill("99.ATKQ9.T99.T")
    page.get_by_test_id("stMain").get_by_role("button", name="Analyse", exact=True).click()
    page.get_by_text("11 of your 12 cards").wait_for()
    page.get_by_text("Pick the cards from the pack").click()
    page.get_by_label("jack of hearts, 0 of 2 chosen").first.click()
    page.get_by_text("Your meld with hearts as trump: 160").wait_for()
    picked = "9♠ 9♠ A♥ 10♥ K♥ Q♥ J♥ 9♥ 10♦ 9♦ 9♦ 10♣"
    expect(box).to_have_value(picked, timeout=PATIENCE)

    box.fill(picked := f"{picked} and a blot")
    box.blur()
    page.get_by_text("Correct what you typed").wait_for()
    expect(box).to_have_value(picked)

    page.get_by_test_id("stTopNav").get_by_role("link", name="Home").click()
    expect(box).to_have_count(0, timeout=PATIENCE)
    page.get_by_test_id("stTopNav").get_by_role("link", name="Analyse").click()
    expect(box).to_have_value(picked, timeout=PATIENCE)
