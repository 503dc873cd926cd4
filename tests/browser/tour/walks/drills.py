def next_drill(visit):
    visit.tab_to(visit.page.get_by_role("radiogroup", name="Drill"))
    visit.keys("ArrowRight", "Space")


def walk(visit):
    page = visit.page
    visit.open("/drills")
    visit.write(page.get_by_role("spinbutton"), "35")
    page.get_by_text("not 35").wait_for()
    visit.look("miscounted")
    visit.keys("Enter")
    assert visit.has_focus(page.get_by_role("spinbutton"))

    next_drill(visit)
    visit.press("Check")
    page.get_by_text("Choose at least one card").wait_for()
    visit.look("nothing-chosen")
    visit.press(page.get_by_label("Choose every card that you may play."), "Space")
    visit.press("Check")
    visit.button("Next").wait_for()
    visit.look("legal")

    next_drill(visit)
    visit.look("trick")
    visit.press("South")
    page.get_by_text("takes it with").wait_for()

    next_drill(visit)
    visit.tab_to(page.locator(".own"))
    visit.keys(*["Space", "ArrowRight"] * 4)
    visit.press("Pass these 4")
    visit.button("Next").wait_for()
    visit.look("passed")

    next_drill(visit)
    visit.press(page.locator(".own"))
    visit.button("Next").wait_for()
    visit.look("led")

    next_drill(visit)
    visit.press(page.locator(".answers .button").first)
    visit.look("counted")

    next_drill(visit)
    visit.write(page.get_by_role("spinbutton"), "35")
    page.get_by_text("not 35").wait_for()
    visit.look("scored")
