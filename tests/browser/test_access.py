import pytest
from playwright.sync_api import expect

from tests.browser.table_driver import Table, deal_in

pytestmark = pytest.mark.browser

RANKS = {"A": "ace", "T": "ten", "K": "king", "Q": "queen", "J": "jack", "9": "nine"}
SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
PATIENCE = 60_000
COLOURS = "signs => signs.map(sign => getComputedStyle(sign).color)"
MOTION = """card => {
    card.classList.add("arriving");
    const eased = getComputedStyle(card.getRootNode().querySelector(".backs .card"));
    return [getComputedStyle(card).animationName !== "none", parseFloat(eased.transitionDuration) > 0];
}"""


def test_cards_have_spoken_names_and_keep_still_when_asked(page, server_home):
    deal_in(server_home, "partnership", 6)
    table = Table(page).open()
    cards = page.locator(".own .card").all()
    assert len(cards) == 12
    for card, (rank, suit) in zip(cards, table.cards(), strict=True):
        assert f"{RANKS[rank]} of {SUITS[suit]}" in card.aria_snapshot()

    for wish, moves in (("no-preference", True), ("reduce", False)):
        page.emulate_media(reduced_motion=wish)
        assert cards[0].evaluate(MOTION) == [moves, moves]


def test_the_four_colour_pack_is_kept_and_reaches_other_pages(page, server_home):
    red, blue = "rgb(200, 32, 47)", "rgb(18, 89, 195)"
    diamond, switch = page.locator(".card.suit-D").first, page.get_by_text("Four-colour pack")
    deal_in(server_home, "partnership", 6)
    Table(page).open()
    expect(diamond).to_have_css("color", red)
    page.get_by_role("button", name="Options").click()
    switch.click()
    expect(diamond).to_have_css("color", blue, timeout=PATIENCE)

    page.goto("/course?lesson=the-pack")
    expect(page.locator(".words .pip")).to_have_count(4, timeout=PATIENCE)
    assert len(set(page.locator(".words .pip").evaluate_all(COLOURS))) == 4

    page.goto("/")
    switch.click(timeout=PATIENCE)
    page.get_by_role("button", name="Back to your game").click()
    expect(diamond).to_have_css("color", red, timeout=PATIENCE)
