from playwright.sync_api import expect

from tests.browser.table_driver import deal_in
from tests.browser.tour.player import KeyboardTable


def walk(visit):
    table = KeyboardTable(visit)
    deal_in(visit.home, "partnership", 48, pace="steady")
    visit.open("/play")
    set_options(visit)
    partnership(visit, table)

    deal(visit, "Three-handed", "last night")
    visit.page.get_by_text("A deal number is a whole number").wait_for()
    visit.look("bad-number")
    visit.write("Deal number", "36")
    expect(table.felt.locator(":focus-visible")).to_be_in_viewport()
    follow_hints_until(table, "to bury")
    table.play_out_the_hand()

    deal(visit, "Double-deck", "6")
    follow_hints_until(table, "meld is down")
    table.make_a_move()
    visit.keys("k")
    visit.look("double-deck")
    table.play_out_the_hand()

    deal(visit, "Two-handed", "6")
    follow_hints_until(table, "you may meld")
    visit.look("two-handed")
    table.play_out_the_hand()


def set_options(visit):
    visit.press("Options")
    visit.press(visit.page.get_by_role("radio", name="Steady"), "ArrowRight")
    visit.keys("ArrowRight")
    expect(visit.page.get_by_role("radio", name="Instant")).to_be_checked()
    visit.press(visit.page.get_by_label("Four-colour pack"), "Space")
    visit.look("options")
    visit.keys("Escape")


def partnership(visit, table):
    follow_hints_until(table, "to pass")
    visit.keys("h")
    visit.keys("h")
    visit.look("passing")
    table.do_as_suggested()
    follow_hints_until(table, "meld is down")
    visit.look("meld")
    table.make_a_move()

    held = table.cards()
    table.make_a_move()
    visit.keys("u")
    expect(table.felt.locator(".own .card")).to_have_count(len(held))

    while not table.felt.locator(".card.barred").count():
        table.make_a_move()
    table.press(table.felt.locator(".card.barred").first)
    expect(table.prompt).to_contain_text("must")
    visit.look("refused")
    table.play_out_the_hand()
    visit.look("score")


def deal(visit, game, number):
    visit.press(visit.page.get_by_test_id("stPopoverButton").filter(has_text="New game"))
    games = visit.page.get_by_role("radiogroup", name="Game", exact=True)
    visit.tab_to(games)
    for _ in range(games.get_by_role("radio").count()):
        if not games.get_by_role("radio", name=game).is_checked():
            visit.keys("ArrowRight")
    expect(games.get_by_role("radio", name=game)).to_be_checked()
    visit.write("Deal number", number)


def follow_hints_until(table, asked):
    while asked not in table.prompt.inner_text():
        table.follow_the_hint()
