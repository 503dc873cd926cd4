from tests.support.learner import decide, opening
from tests.support.practice import add_puzzle


def walk(visit):
    page = visit.page
    decide(visit.store, opening(), loss=50)
    add_puzzle(visit.home)
    visit.open("/puzzles")
    visit.look("first")
    visit.press("Choose puzzles")
    visit.write("Theme", "Choice of trump")
    visit.look("choosing")
    visit.keys("Escape")

    visit.press("Hint")
    page.get_by_text("Think of this.").first.wait_for(state="attached")
    visit.press(page.locator(".answers").get_by_role("button", name="Hearts"))
    visit.button("Try again").wait_for()
    visit.look("wrong")
    visit.press("Show the answer")
    assert visit.has_focus(visit.button("Next"))
    visit.look("shown")
    visit.keys("Enter")

    visit.tab_to(page.get_by_role("radiogroup", name="Source"))
    visit.keys("ArrowRight", "Space")
    page.get_by_text("Your own hand").wait_for()
    visit.look("own-mistake")
