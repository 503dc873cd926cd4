import re

from playwright.sync_api import expect

from tests.browser.tour.walks.review import RECORD


def show(visit, view):
    """The views are one stop for Tab, and the arrows move among them. This one lies to the right."""
    views = visit.page.get_by_role("radiogroup", name="More about this hand")
    visit.tab_to(views)
    for _ in range(views.get_by_role("radio").count()):
        if visit.has_focus(views.get_by_role("radio", name=view)):
            break
        visit.keys("ArrowRight")
    visit.keys("Space")


def walk(visit):
    page = visit.page
    visit.open("/position")
    page.get_by_text("Would another bid have worked?").wait_for()
    visit.look("example")

    visit.write("Your cards", "AS KS QS 10H 9H JD 9D AC 10C KC JC 8C", then="Tab")
    page.get_by_role("alert").get_by_text("8C").wait_for()
    assert not visit.page.evaluate("document.activeElement === document.body"), "the focus was lost"
    visit.look("mistyped")
    visit.write("Your cards", "AS KS QS 10H 9H JD 9D AC 10C KC JC JC", then="Tab")
    visit.write("Winning bid", "300")
    page.get_by_role("heading", name="300 was").wait_for()

    show(visit, "Options")
    visit.press("Make a move here")
    page.get_by_text("drop whatever came after it").wait_for()
    visit.look("options")
    visit.keys("Escape")

    show(visit, "What if")
    page.get_by_text("The change is tried on the same deals").wait_for()
    visit.look("what-if")

    show(visit, "Rulings")
    visit.write("The cards that the player held", "QS 9S AD")
    visit.write("The trick so far", "KH AS")
    visit.write("The card played", "AD")
    page.get_by_text("The A♦ was not legal").wait_for()
    visit.look("ruling")
    visit.press(page.get_by_role("radio", name="Was that play legal?"), "ArrowLeft")
    visit.write("North–South: score before", "1400")
    visit.write("North–South: meld", "200")
    visit.write("North–South: trick points", "250")
    page.get_by_role("heading", name="went out").wait_for()
    visit.look("going-out")

    show(visit, "Share")
    with page.expect_download():
        visit.press("Report to open offline")
    visit.look("share")

    visit.press(page.locator("summary", has_text="Open a file"))
    with page.expect_file_chooser() as chooser:
        visit.press(page.get_by_test_id("stFileUploaderDropzone"))
    chooser.value.set_files({"name": "hand.json", "mimeType": "text/json", "buffer": RECORD.encode()})
    page.get_by_text("South won the bid at 250").wait_for()
    visit.press("My choice before")
    expect(page.get_by_role("combobox", name="Step")).to_have_value(re.compile("Trick 9"))
    visit.press(page.get_by_label("Hindsight, with all the cards seen"), "Space")
    page.get_by_text("against the best defence").wait_for()
    visit.look("played")
