def name_a_ceiling(visit, steps):
    visit.keys(*["ArrowRight"] * steps)
    visit.press(visit.page.get_by_role("radiogroup", name="With which trump?"), "Space")
    visit.press("Check")
    assert visit.has_focus(visit.button("Next hand"))


def walk(visit):
    page = visit.page
    visit.open("/bidding")
    visit.press(page.get_by_role("slider"), "ArrowRight")
    visit.press("Check")
    page.get_by_text("Choose a trump as well").wait_for()
    visit.look("no-trump")
    visit.tab_to(page.get_by_role("slider"))
    for steps in (14, 3, 20, 8):
        name_a_ceiling(visit, steps)
        visit.keys("Enter")
        assert visit.has_focus(page.get_by_role("slider"))
    name_a_ceiling(visit, 10)
    page.get_by_text("Over 5 hands").wait_for()
    visit.look("marked")
    visit.tab_to(page.get_by_role("radiogroup", name="What to practise"))
    visit.keys("ArrowRight", "Space")
    page.get_by_role("group", name="Card table").wait_for()
    visit.look("call")
    visit.press(page.get_by_role("button", name="Pass", exact=True))
    visit.button("Next hand").wait_for()
    visit.look("called")
