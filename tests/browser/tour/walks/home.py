from playwright.sync_api import expect

from tests.support.learner import fill
from tutor.data import progress
from tutor.features.course.syllabus import Syllabus

BLUE = "rgb(18, 89, 195)"


def walk(visit):
    page = visit.page
    visit.open("/")
    visit.tab_to(visit.button("Start the first lesson"))
    visit.look("first")
    visit.press(page.get_by_label("Four-colour pack"), "Space")
    expect(page.locator(".card.suit-D").first).to_have_css("color", BLUE)

    go_to_the_course(visit)
    visit.press("Start: The pack")
    page.get_by_text("Pick the highest card.").first.wait_for()

    visit.open("/play")
    visit.open("/")
    visit.look("back")
    visit.press("Back to your game")
    page.get_by_role("group", name="Your cards").wait_for()

    spend_five_days(visit.store)
    visit.open("/")
    visit.look("fifth-day")
    visit.press("Start")
    page.get_by_text("part 1 of 3").wait_for()
    visit.look("ten-minutes")
    for part in (2, 3):
        visit.press("Skip")
        page.get_by_text(f"part {part} of 3").wait_for()
        visit.look(f"ten-minutes-{part}")
    visit.press("Skip")
    page.get_by_text("done for today").wait_for()


def spend_five_days(store):
    fill(store, 300, days=5)
    for lesson in Syllabus.of(store).lessons:
        if lesson.path != "strategy":
            progress.lesson_done(store, lesson.id)


def go_to_the_course(visit):
    if visit.is_phone:
        visit.press(visit.page.get_by_test_id("stExpandSidebarButton"))
        visit.look("menu")
        visit.press(visit.page.get_by_role("link", name="Learn"))
        visit.press("Collapse sidebar")  # Streamlit does this itself only in a phone's own browser
    else:
        visit.press(visit.page.get_by_test_id("stTopNav").get_by_role("link", name="Learn"))
