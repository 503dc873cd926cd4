from playwright.sync_api import expect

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


def go_to_the_course(visit):
    if visit.is_phone:
        visit.press(visit.page.get_by_test_id("stExpandSidebarButton"))
        visit.look("menu")
        visit.press(visit.page.get_by_role("link", name="Learn"))
        visit.press("Collapse sidebar")  # Streamlit does this itself only in a phone's own browser
    else:
        visit.press(visit.page.get_by_test_id("stTopNav").get_by_role("link", name="Learn"))
