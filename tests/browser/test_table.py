import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import engine
from tests.browser.table_driver import Table, deal_in

pytestmark = pytest.mark.browser


def test_a_partnership_hand_by_mouse(page, server_home):
    controller = deal_in(server_home, "partnership", 6)
    table = Table(page).open()
    table.follow_the_hint()
    expect(page.locator(".own .new")).to_have_count(4)
    table.follow_the_hint()
    expect(page.locator(".coach > .note")).to_have_class(re.compile("agrees|better"))

    page.locator(".meld").first.hover()
    expect(page.locator(".sheet .card.lit")).to_have_count(5)
    table.move(table.button("Play on"))

    table.press(table.button("Throw in"))
    table.press(table.button("No, play on"))
    held = table.cards()
    table.make_a_move()
    table.move(table.button("Undo"))
    assert table.cards() == held

    while not page.locator(".card.barred").count():
        table.make_a_move()
    table.press(page.locator(".card.barred").first)
    expect(table.prompt).to_contain_text("may not be played")
    held = table.cards()
    assert table.open().cards() == held

    table.play_out_the_hand()
    expect(page.locator(".outcome")).to_contain_text("This was deal 6.")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download this hand").click()
    record = json.loads(Path(download.value.path()).read_text())
    assert engine.from_record(record).result == controller.current().hand.result
    table.move(table.button("Next hand"))
    expect(page.locator(".goal")).to_contain_text("hand 2")


def test_a_two_handed_hand_with_melds_and_the_cribbage_board(page, server_home):
    controller = deal_in(server_home, "two-handed", 0, scale="ones")
    table = Table(page).open()
    while not page.locator(".own-meld .card.open").count():
        table.follow_the_hint()
    laid = page.locator(".own-meld .card").first
    card = laid.get_attribute("data-card")
    table.play(laid)
    assert card in controller.current().hand.played_by("S")
    table.play_out_the_hand()
    expect(page.locator(".board")).to_contain_text(f"You {controller.current().game.standing.scores['S']}")

    table.move(table.button("Next hand"))
    table.press(table.button("Declare out"))
    table.move(table.button("Yes, declare out"))
    expect(page.locator(".outcome h2")).to_have_text("North won the game")


def test_a_three_handed_hand_by_keyboard_alone(page, server_home):
    controller = deal_in(server_home, "three-handed", 1)
    table = Table(page).open()

    def enter():
        position = table.position
        page.keyboard.press("Enter")
        table.wait_past(position)

    table.button("Hearts").focus()
    enter()
    for key in ("End", "Space", "ArrowLeft", "Space", "ArrowLeft", "Space", "ArrowUp"):
        page.keyboard.press(key)
    chosen = table.cards()[-3:]
    while not table.is_scored:
        enter()
    assert list(controller.current().hand.buried) == chosen
    assert len(controller.current().hand.tricks) == 15


def test_a_double_deck_hand_on_a_phone(phone, server_home):
    controller = deal_in(server_home, "double-deck", 0)
    table = Table(phone, touch=True).open()
    for _ in range(2):
        table.press(table.button("Higher bid"))
    expect(table.prompt).to_have_text("52 shows 20 meld.")
    while not phone.locator(".card.open").count():
        table.make_a_move()

    boxes = [card.bounding_box() for card in phone.locator(".own .card").all()]
    rows = [[box["x"] for box in boxes if box["y"] == y] for y in sorted({box["y"] for box in boxes})]
    assert (len(boxes), len(rows)) == (20, 2)
    assert min(row[1] - row[0] for row in rows) >= 24
    felt = table.felt.bounding_box()
    assert felt["x"] + felt["width"] <= 375
    assert felt["y"] + felt["height"] <= phone.viewport_size["height"]

    table.press(phone.locator(".card.open").first)
    expect(table.prompt).to_contain_text("again to play it")
    assert not controller.current().hand.played_by("S")
    table.move(phone.locator(".card.raised"))
    table.play_out_the_hand()
    assert len(controller.current().hand.tricks) == 20


def test_a_click_during_the_replies_catches_up_and_plays_nothing(page, server_home):
    controller = deal_in(server_home, "two-handed", 0, pace="slow")
    table = Table(page).open()
    table.press(page.locator(".card.open").last)
    expect(table.felt).to_have_attribute("data-settled", "false")
    table.press(page.locator(".own .card").first)
    expect(table.felt).to_have_attribute("data-settled", "true")
    table.press(table.button("Hint"))
    page.locator(".note.hint").wait_for()
    assert len(controller.current().hand.played_by("S")) == 1


def test_the_new_game_menu_replays_a_deal(page, server_home):
    deal_in(server_home, "partnership", 6)
    table = Table(page).open()
    page.get_by_role("button", name="New game").click()
    page.get_by_label("Deal number").fill("1,001")
    table.move(page.get_by_role("button", name="Deal", exact=True))
    assert engine.Cards(table.cards()) == engine.deal("partnership", 1001).hands["S"]
    expect(page.get_by_label("Deal number")).to_be_hidden()
