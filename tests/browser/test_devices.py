"""Old browsers, a tablet that sleeps, a phone's keypad and the first start's notice."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from tests.browser.table_driver import FIRST_PAGE_MS, Table, deal_in
from tutor.runtime import home_network

pytestmark = pytest.mark.browser
WAIT_MS = 60_000

AS_SAFARI_17 = """
const iterators = Iterator.prototype;
for (const name of Object.getOwnPropertyNames(iterators)) delete iterators[name];
for (const name of ["union", "intersection", "difference"]) delete Set.prototype[name];
delete window.Iterator; delete Promise.withResolvers; delete Promise.try; delete Object.groupBy; delete Map.groupBy;
delete AbortSignal.any; delete URL.parse; delete Element.prototype.checkVisibility; delete window.requestIdleCallback;
"""
AS_SAFARI_16 = AS_SAFARI_17 + "delete RegExp.prototype.unicodeSets;"
# The server cannot tell a session that it has dropped from one that it never had.
ABLE_TO_SLEEP = """
window.WebSocket = class extends WebSocket {
  constructor(address, protocols) {
    super(address, window.sleptTooLong ? [...protocols.slice(0, 2), "dropped"] : protocols);
    window.line = this;
  }
};
"""


def sleep_too_long(page):
    with page.expect_event("load", timeout=WAIT_MS):
        page.evaluate("sleptTooLong = true; line.close()")


def test_an_older_browser_is_told_so(chromium, server):
    with chromium.new_page() as page:
        page.add_init_script(AS_SAFARI_16)
        page.goto(f"{server}/play")
        expect(page.get_by_role("heading", name="This browser is too old")).to_be_visible()


def test_an_ipad_with_safari_17_carries_on_after_a_short_sleep_and_a_long_one(page, server_home):
    deal_in(server_home, "partnership", 3)
    page.set_default_timeout(WAIT_MS)
    page.add_init_script(AS_SAFARI_17 + ABLE_TO_SLEEP)
    table = Table(page).open()
    assert page.evaluate("[typeof [].keys().map, typeof [].keys().toArray]") == ["undefined", "function"]
    cards = table.cards()
    with page.expect_response("**/has-session") as asked:
        page.evaluate("line.close()")
    assert asked.value.json() is True
    sleep_too_long(page)
    table.felt.wait_for()
    assert table.cards() == cards
    table.make_a_move()

    page.goto("/progress")
    button = page.get_by_role("button", name="Download a backup")
    button.wait_for()
    sleep_too_long(page)
    with page.expect_download() as download:
        button.click()
    assert b"format" in gzip.decompress(download.value.path().read_bytes())


def test_the_first_start_shows_its_progress_until_it_is_done(page):
    answers = ["0.4"]
    page.route("**/_tutor/compiling", lambda route: route.fulfill(body=answers[-1]))
    page.route("**/static/**", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.goto("/")
    expect(page.locator("#compiling progress")).to_have_js_property("value", 0.4)
    answers.append("null")
    expect(page.locator("#compiling")).to_have_count(0)


def test_a_score_below_zero_gets_a_keyboard_with_a_minus_sign(phone):
    phone.goto("/drills?drill=score")
    box = phone.get_by_role("spinbutton")
    box.tap(timeout=FIRST_PAGE_MS)
    expect(box).to_have_js_property("inputMode", "text")
    phone.keyboard.type("-12345\n")
    expect(phone.get_by_text(re.compile("not [-−]12,?345"))).to_be_visible(timeout=WAIT_MS)


@pytest.mark.skipif(not home_network.addresses(), reason="This computer has no private address")
def test_the_code_on_home_lets_a_tablet_into_the_owners_game_until_sharing_stops(page, phone, server_home):
    deal_in(server_home, "partnership", 3)
    for tab in (page, phone):
        tab.set_default_timeout(WAIT_MS)
    cards = Table(page).open().cards()
    page.goto("/")
    page.get_by_role("button", name="Use it on my tablet").click()
    link = page.get_by_role("dialog").locator("code").inner_text()
    address = link.partition("/?")[0]
    assert phone.goto(f"{address}/play").status == 403
    phone.goto(link)
    phone.get_by_role("button", name="Back to your game").tap()
    table = Table(phone, touch=True)
    table.felt.wait_for()
    assert (table.cards(), phone.url) == (cards, f"{address}/play")
    table.make_a_move()

    with phone.expect_websocket() as opened:
        phone.reload()
    with opened.value.expect_event("close"):
        page.get_by_role("button", name="Stop sharing").click()
