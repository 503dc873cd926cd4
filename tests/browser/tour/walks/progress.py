from tests.support.learner import fill


def walk(visit):
    page = visit.page
    visit.open("/progress")
    visit.look("empty")

    fill(visit.store, 2000, days=120)
    visit.open("/progress")
    page.locator(".scatterlayer .trace").first.wait_for()
    visit.look("past")
    visit.press("Older")
    page.get_by_text("6–10 of 12").wait_for()

    with page.expect_file_chooser() as chooser:
        visit.press(page.get_by_role("button", name="Upload", exact=True))
    chooser.value.set_files({"name": "notes.txt", "mimeType": "text/plain", "buffer": b"Bring the cards."})
    page.get_by_text("Nothing was changed").wait_for()
    visit.look("bad-backup")

    visit.press("Profile: Me")
    visit.look("profiles")
    visit.write("A profile for someone else", "Guest")
    visit.button("Profile: Guest").wait_for()
    visit.press("Delete this profile")
    visit.look("deleting")
    visit.press("Delete it for good")
    visit.button("Profile: Me").wait_for()
