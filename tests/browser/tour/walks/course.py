from playwright.sync_api import expect

from engine import make_rules
from tests.browser.tour.player import KeyboardTable
from tutor.features.course.exercises import all_lessons, exercises


def walk(visit):
    table = KeyboardTable(visit)
    visit.open("/course")
    visit.tab_to(visit.button("Tricks"))
    visit.button("Counters").hover()  # only so that a hovered title's contrast is checked
    visit.look("list")

    visit.press("Start: The pack")
    expect(visit.page.get_by_role("heading", name="The pack")).to_be_focused()
    visit.press(visit.page.locator(".term").first)
    table.play(table.card("JS"))
    expect(visit.page.locator(".passage.wrong")).to_contain_text("beaten by the A♠")
    visit.look("wrong")
    do_each_kind_of_exercise(visit, table)

    visit.open("/course?lesson=a-whole-hand")
    table.do_as_suggested()
    visit.look("whole-hand")
    while not table.is_scored:
        table.do_as_suggested()
    visit.look("hand-scored")
    table.press(table.button("Finish the lesson"))
    visit.page.get_by_text("Lesson done.").wait_for()
    visit.keys("Tab")
    expect(visit.button("Next: Bid to the count")).to_be_focused()
    visit.look("done")

    visit.open("/course?lesson=defending")
    table.play(table.card("TS"))
    expect(visit.page.locator(".passage.wrong")).to_contain_text("it costs about", timeout=30_000)
    visit.look("principle")


def do_each_kind_of_exercise(visit, table):
    tried = {"whole-hand"}
    for lesson in all_lessons().items:
        steps = exercises(lesson, lesson.rules_for(make_rules()))
        while steps and steps[-1].step.do in tried:
            steps.pop()
        if steps:
            visit.open(f"/course?lesson={lesson.id}")
        for each in steps:
            expect(table.prompt).to_contain_text(each.question.turn.prompt, timeout=30_000)
            answer(table, each.question)
            expect(visit.page.locator(".passage.right")).to_be_visible()
            if each.step.do in {"winner", "meld", "score"} - tried:
                visit.look(each.step.do)
            tried.add(each.step.do)
            if each is not steps[-1]:
                table.move(table.button("Continue"))


def answer(table, question):
    if question.turn.pick:
        for card in question.answer.split():
            table.press(table.card(card))
        table.move(table.felt.locator("[data-focus=pick]"))
    elif question.turn.playable:
        table.play(table.card(question.answer))
    else:
        button = table.felt.locator(f"[data-action='{question.answer}']")
        while not button.count():
            table.press(table.button("Higher bid"))
        table.move(button)
