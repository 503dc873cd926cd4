from playwright.sync_api import expect


def walk(visit):
    page = visit.page
    visit.open("/strategies")
    visit.look("players")
    visit.write("Deals", "20")
    visit.press("Start the match")
    page.get_by_text("After 20 deals Standard leads Random").wait_for()
    visit.look("result")

    visit.write("Against", "Expert")
    visit.tab_to(visit.button("Start the match"))
    page.keyboard.press("Enter")
    page.get_by_text("Deal 2 of 20").wait_for()
    visit.press("Stop the match")
    expect(visit.button("Carry on from deal")).to_be_focused()
    visit.look("stopped")
