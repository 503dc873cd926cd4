import json

# South is stuck with the bid, and leads badly at tricks 3 and 6.
RECORD = json.dumps(
    {
        "dealer": "S",
        "hands": {
            "N": "TS JS 9S KH QH JH KD QD JD JD QC 9C",
            "E": "QS JS 9S KH TD QD 9D AC AC KC KC 9C",
            "S": "AS TS KS QS AH AH TH TH AD KD TC JC",
            "W": "AS KS QH JH 9H 9H AD TD 9D TC QC JC",
        },
        "auction": ["pass", "pass", "pass"],
        "trump": "S",
        "passed": "TS JS JH QC",
        "returned": "KD TC QC JC",
        "play": "AS KS 9S 9S AH 9H KH KH AH 9H QH JS AC JS JC TC AD 9D KD 9D TH JH KD QS "
        "AC QS QC 9C TH QH JD 9C JH AS JD KC AD QD TD KS TS TD JC QD TS TC QC KC",
    }
)


def walk(visit):
    page = visit.page
    visit.open("/review")
    visit.write("Or paste a record", "last night's hand", then="Tab")
    visit.press(page.get_by_test_id("stForm").get_by_role("button"))
    page.get_by_role("alert").wait_for()
    visit.look("not-a-record")

    visit.write("Or paste a record", RECORD, then="Tab")
    visit.press(page.get_by_test_id("stForm").get_by_role("button"))
    page.get_by_text("What cost most").wait_for()
    visit.look("graded")

    visit.press("Try again")
    page.get_by_text("as good as the coach’s move will do").first.wait_for(state="attached")
    visit.look("trying")
    visit.press(page.locator(".own .card.open").first)
    page.get_by_text("There is a better choice.").first.wait_for()
    visit.look("tried")

    visit.press(page.get_by_role("button", name="Show", exact=True).first)
    visit.press(page.locator("summary", has_text="Hindsight"))
    page.get_by_text("against the best defence").wait_for()
    visit.look("shown")

    visit.press("Another hand")
    page.get_by_text("Or paste a record").wait_for()
    visit.look("another")
    visit.write("Or paste a record", json.dumps({**json.loads(RECORD), "play": ""}), then="Tab")
    visit.press(page.get_by_test_id("stForm").get_by_role("button"))
    page.get_by_text("of your 2 decisions").wait_for()
    page.get_by_text("Or paste a record").wait_for(state="hidden")
