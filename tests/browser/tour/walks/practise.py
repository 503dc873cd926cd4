def walk(visit):
    page = visit.page
    visit.open("/practise")
    page.get_by_role("button", name="Check").wait_for()
    visit.look("bidding")
    for view in ("Drills", "Puzzles"):
        visit.press(page.get_by_test_id("stMain").get_by_role("link", name=view))
        page.locator(".st-key-view-links [aria-current]", has_text=view).wait_for()
        visit.look(view.lower())
