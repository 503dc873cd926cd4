def enter(visit, side, bid, melds, points):
    page = visit.page
    visit.tab_to(page.get_by_role("radiogroup", name="Who won the bid?"))
    visit.keys(*["ArrowRight"] * side, "Space")
    for box, figure in enumerate((bid, *melds, points)):
        visit.write(page.get_by_role("spinbutton").nth(box), str(figure), then="Tab")


def score(visit, number):
    visit.press("Score this hand")
    visit.page.get_by_text(f"Scored hand {number}.").wait_for()
    assert visit.has_focus(visit.page.get_by_role("radiogroup", name="Who won the bid?"))


def walk(visit):
    page = visit.page
    visit.open("/score-pad")
    visit.look("empty")
    visit.press("Names")
    visit.write(page.get_by_role("textbox").first, "The window side")
    page.get_by_text("The window side meld").wait_for()

    enter(visit, 0, 300, (190, 60), 400)
    page.get_by_role("alert").wait_for()
    visit.look("refused")
    visit.write(page.get_by_role("spinbutton").nth(3), "160", then="Tab")
    score(visit, 1)
    for number, hand in enumerate([(1, 350, (40, 120), 110), (1, 280, (80, 230), 70)], 2):
        enter(visit, *hand)
        score(visit, number)
    visit.look("three-hands")

    visit.press(page.get_by_role("combobox"), "ArrowDown")
    visit.keys("Enter")
    visit.button("Save the correction").wait_for()
    visit.look("correcting")
    visit.press("Remove hand")
    visit.press("Undo")
    page.get_by_role("rowheader", name="Hand 3").wait_for()
    visit.press("New game")
    visit.look("new-game")
