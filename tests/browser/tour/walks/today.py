from datetime import date

from engine import make_rules
from tests.browser.table_driver import deal_in
from tests.browser.tour.player import KeyboardTable
from tests.support.today import make_a_move, play_a_deal
from tutor.features.today.controller import TodayController
from tutor.features.today.deals import DEALS, Day

WHEN = date(2026, 3, 1)


def walk(visit):
    page, table = visit.page, KeyboardTable(visit)
    deal_in(visit.home, "partnership", 1)  # for its pace
    visit.open(f"/today?day={WHEN}")
    table.felt.wait_for()
    visit.look("first-deal")
    table.play_out_the_hand()
    page.get_by_text("where you parted from").first.wait_for()
    visit.look("parted")

    other_tab = TodayController(visit.store, Day(WHEN, make_rules()))
    for _ in range(DEALS - 1):
        make_a_move(other_tab)
        play_a_deal(other_tab)
    visit.open(f"/today?day={WHEN}")
    visit.press("See the day’s score")
    page.get_by_role("heading", name="You finished").wait_for()
    visit.press(page.locator("summary", has_text="Deal 2"))
    visit.look("score")

    message = page.locator("code").inner_text()
    visit.press(page.locator("summary", has_text="Open a friend’s link"))
    visit.write("Paste the link", message[:-9].replace("\n", " "))
    page.get_by_text("cut short").wait_for()
    visit.write("Paste the link", message.split()[-1])
    page.get_by_text("level with your friend").wait_for()
    visit.look("link")
    visit.press(page.get_by_role("link", name="Today’s own deals"))
    table.felt.wait_for()
