def name_a_limit(visit, figure):
    visit.press(visit.page.get_by_role("radiogroup", name="Which trump?"), "Space")
    visit.write(visit.page.get_by_role("spinbutton").first, str(figure))
    visit.button("Next hand").wait_for()


def walk(visit):
    page = visit.page
    visit.open("/bidding?task=tricks")
    visit.write(page.get_by_role("spinbutton"), "10")
    visit.button("Next").wait_for()
    visit.look("tricks")

    visit.open("/bidding?task=ceiling")
    visit.press("Check")
    page.get_by_text("Write your limit first").wait_for()
    visit.look("no-limit")
    for figure in (500, 480, 600, 520):
        name_a_limit(visit, figure)
        visit.press("Next hand")
    name_a_limit(visit, 550)
    page.get_by_text("Over your last 5 limits").wait_for()
    visit.look("marked")

    visit.open("/bidding?task=call")
    page.get_by_role("group", name="Card table").wait_for()
    visit.look("call")
    visit.press(page.get_by_role("button", name="Pass", exact=True))
    visit.button("Next hand").wait_for()
    visit.look("called")
