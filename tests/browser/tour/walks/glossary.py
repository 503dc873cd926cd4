def walk(visit):
    visit.open("/glossary")
    visit.look("all")
    visit.write("Find a word", "marriage")
    visit.page.get_by_text("Follow suit", exact=True).wait_for(state="detached")
    visit.look("found")
    visit.write("Find a word", "cribbage")
    visit.page.get_by_text("No entry").wait_for()
    visit.look("none")
    with visit.page.expect_download():
        visit.press("One-page rules sheet")
