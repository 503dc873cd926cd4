"""Two people on one hosted app, on loopback."""

import gzip

import pytest
from playwright.sync_api import expect

from engine import make_rules, to_record
from tests.browser.harness import running_app, settle
from tests.browser.table_driver import Table
from tutor.data.store import Store
from tutor.data.visitors import visitor_file
from tutor.runtime.hosting import COOKIE
from tutor.table.controller import TableController
from tutor.table.settings import Bots

pytestmark = pytest.mark.browser
WAIT_MS = 60_000


def arrive(context):
    page = context.new_page()
    page.set_default_timeout(WAIT_MS)
    page.goto("/progress")
    page.get_by_text("only this browser can open it").wait_for(timeout=150_000)
    return page


def rename(page, name):
    page.get_by_role("button", name="Profile: Me").click()
    page.get_by_label("This profile's name").fill(name)
    page.get_by_role("button", name="Rename").click()
    page.get_by_role("button", name=f"Profile: {name}").wait_for()
    page.keyboard.press("Escape")
    settle(page)  # a download that is asked for in the middle of a run is lost


def test_each_visitor_has_data_that_the_other_cannot_see_or_delete(chromium, tmp_path):
    with (
        running_app(tmp_path, options=["--host", "127.0.0.1", "--allow-host", "club.example"]) as address,
        chromium.new_context(base_url=address) as first,
        chromium.new_context(base_url=address) as second,
    ):
        mine, theirs = arrive(first), arrive(second)
        rename(mine, "<b>*First*")
        rename(theirs, "Second")
        with theirs.expect_download() as download:
            theirs.get_by_role("button", name="Download a backup").click()
        backup = gzip.decompress(download.value.path().read_bytes())
        assert (b"Second" in backup, b"First" in backup) == (True, False)

        theirs.get_by_role("button", name="Delete this profile").click()
        theirs.get_by_role("button", name="Delete it for good").click()
        theirs.get_by_role("button", name="Profile: Me").wait_for()
        mine.reload()
        expect(mine.get_by_role("button", name="Profile: <b>*First*")).to_be_visible(timeout=WAIT_MS)

        [token] = [cookie["value"] for cookie in second.cookies() if cookie["name"] == COOKIE]
        seen = (
            theirs.url,
            theirs.content(),
            theirs.evaluate("document.cookie"),
            download.value.url,
            str(backup),
        )
        assert token not in "".join(seen) + (tmp_path / "server.log").read_text()
    assert len(list(tmp_path.glob("visitors/*.sqlite3"))) == 2
    assert not (tmp_path / "tutor.sqlite3").exists()


def bare(text):
    """So that cards are found however they are written: in a line, or as a list in JSON within JSON."""
    return text.translate(None, b'\\", ')


def test_neither_the_websocket_nor_a_backup_gives_away_a_hand_in_play(chromium, tmp_path):
    number, token, received = 738_291_645_017, "a" * 43, []
    controller = TableController(Store(tmp_path / "visitors" / visitor_file(token).name))
    controller.new_game("Partnership", make_rules(), Bots(), number)
    hands = to_record(controller.current().hand)["hands"]
    with (
        running_app(tmp_path, options=["--host", "127.0.0.1"]) as address,
        chromium.new_context(base_url=address) as context,
    ):
        context.add_cookies([{"name": COOKIE, "value": token, "url": address}])
        page = context.new_page()
        page.on("websocket", lambda line: line.on("framereceived", lambda frame: received.append(frame)))
        Table(page).open().make_a_move()
        page.goto("/progress")
        with page.expect_download(timeout=WAIT_MS) as download:
            page.get_by_role("button", name="Download a backup").click()
        seen = b"".join(received) + gzip.decompress(download.value.path().read_bytes())
    seen = bare(seen)
    assert bare(hands["S"].encode()) in seen
    for secret in (str(number), *(hands[seat] for seat in "NEW")):
        assert bare(secret.encode()) not in seen
