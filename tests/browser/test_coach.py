import pytest
from playwright.sync_api import expect

from tests.browser.table_driver import Table, deal_in

pytestmark = pytest.mark.browser

GRADE_MS = 60_000


def test_a_grade_arrives_without_redrawing_a_half_made_pass(page, server_home):
    deal_in(server_home, "partnership", 6)
    table = Table(page).open()
    table.move(table.button("Spades"))
    table.press(page.locator(".card.open").last)
    raised = page.locator(".card.raised").element_handle()
    expect(page.locator(".coach > .note")).to_contain_text("The numbers", timeout=GRADE_MS)
    assert raised.evaluate("card => card.isConnected && card.getRootNode().activeElement === card")


def test_a_warning_on_a_phone_is_seen_without_scrolling(phone, server_home):
    controller = deal_in(server_home, "partnership", 6, mode="warn")
    table = Table(phone, touch=True).open()
    table.move(table.button("Clubs"))
    expect(table.button("Rethink")).to_be_in_viewport()
    assert controller.current().hand.trump is None
    table.move(table.button("Play anyway"))
    expect(phone.locator(".verdict.error")).to_be_in_viewport(ratio=1)
    assert controller.current().hand.trump == "C"


def test_expert_answers_and_a_hand_is_reviewed_and_tried_again(page, server_home):
    controller = deal_in(server_home, "partnership", 6, pace="brisk", bots="expert")
    table = Table(page).open()
    expect(table.felt).to_have_attribute("data-settled", "true", timeout=GRADE_MS)
    assert controller.current().is_deciding

    deal_in(server_home, "two-handed", 0)
    table.open().press(table.button("Declare out"))
    table.move(table.button("Yes, declare out"))
    table.press(table.button("Review hand"))
    page.get_by_role("button", name="Try again", exact=True).click(timeout=GRADE_MS)
    expect(page.locator(".note.hint")).to_contain_text("Try again", timeout=GRADE_MS)
    table.move(table.button("Back to the review"))
    expect(table.prompt).to_contain_text("You chose to declare out. Better:")


def test_on_the_smallest_phone_a_hint_leaves_the_table_in_sight_and_nothing_overlaps(phone, server_home):
    phone.set_viewport_size({"width": 320, "height": 640})
    phone.emulate_media(reduced_motion="reduce")
    controller = deal_in(server_home, "double-deck", 5)
    table = Table(phone, touch=True).open()
    while not controller.current().view.trick.cards or not controller.current().is_deciding:
        assert table.overlaps() == []
        table.make_a_move()
    table.felt.evaluate("felt => felt.scrollIntoView()")
    table.press(table.button("Hint"))
    for part in (".felt-hint", ".trick", ".own"):
        expect(phone.locator(part)).to_be_in_viewport(ratio=1, timeout=GRADE_MS)
    assert table.overlaps() == []

    switch = phone.get_by_text("Practice: all hands face up", exact=True)
    phone.get_by_role("button", name="Options").click()
    switch.click()
    expect(phone.locator(".shown-hands > div")).to_have_count(3, timeout=GRADE_MS)
    assert table.overlaps() == []
    switch.click()
    expect(phone.locator(".label")).to_contain_text("You saw all the hands", timeout=GRADE_MS)
