HANDS = "name,hand\nGuest,AKQ.T9.J9.ATKJJ\nSecond,AS 8S\nThird,J99.QJ9.TQ9.KJ9\nFourth,ATKQ9.AKQ.AJ.T9\n"


def walk(visit):
    page = visit.page
    visit.open("/analyse")
    page.get_by_text("If partner wins the bid").wait_for()
    visit.look("example")
    visit.press(page.locator("summary", has_text="Safe, Standard and bold"))
    page.get_by_text("What if you bid").wait_for()
    visit.look("figures")
    visit.press(page.locator("summary", has_text="Safe, Standard and bold"))

    visit.write("Your hand", "9S 9S AH 10H KH QH 8H", then="Tab")
    page.get_by_role("alert").get_by_text("8H").wait_for()
    visit.look("mistyped")

    visit.write("Your hand", "9S 9S AH 10H KH QH 9H 10D 9D 9D 10C", then="Tab")
    visit.press(page.locator("summary", has_text="Pick the cards from the pack"))
    page.get_by_text("add 1 more").wait_for()
    visit.look("picking")
    visit.press("jack of hearts, 0 of 2 chosen")
    page.get_by_text("Your meld with hearts as trump: 160").wait_for()
    visit.press(page.locator("summary", has_text="Pick the cards from the pack"))

    visit.write("Game", "Two-handed")
    visit.write(page.get_by_role("textbox", name="Turned-up card"), "QC")
    page.get_by_role("heading", name="with clubs as trump").wait_for()
    visit.look("two-handed")

    visit.write("Your hand", "AQ9.AATKQJ9.AJ.KQJ", then="Tab")
    visit.press("Switch to three-handed")
    page.get_by_text("What the widow may bring").wait_for()
    visit.look("three-handed")

    visit.write("Your hand", "", then="Delete")
    visit.write("Game", "Partnership")
    visit.press(page.locator("summary", has_text="Open a file"))
    with page.expect_file_chooser() as chooser:
        visit.press(page.get_by_test_id("stFileUploaderDropzone"))
    chooser.value.set_files({"name": "club.csv", "mimeType": "text/csv", "buffer": HANDS.encode()})
    page.get_by_text("3 hands analysed").wait_for()
    visit.look("file")
    with page.expect_download():
        visit.press("Download the results")
