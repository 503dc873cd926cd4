def unfold(visit, topic):
    visit.press(visit.page.locator("summary", has_text=topic))


def walk(visit):
    page = visit.page
    visit.open("/rules")
    visit.look("usual")
    visit.write("What is the lowest bid?", "200")
    unfold(visit, "Meld")
    visit.write("Double pinochle", "80")
    visit.button("with 2 house rules").wait_for()
    visit.look("house-rules")
    unfold(visit, "Meld")

    unfold(visit, "Play and trick points")
    visit.write("How many trick points", "300")
    page.get_by_text("One answer cannot be used").wait_for()
    visit.look("contradiction")
    visit.write("How many trick points", "0")
    unfold(visit, "Play and trick points")

    visit.write("Save the rules in force as", "Friday night", then="Enter")
    page.get_by_text("Saved “Friday night”").wait_for()
    visit.look("saved")
    visit.press("Rules: Partnership")
    page.get_by_text("House rules at this table").wait_for()
    visit.look("in-force")
