"""Sits at the table in a browser tab and plays as a person would, through what is on the screen."""

from dataclasses import replace

from engine import make_rules
from tutor.data.rule_sets import put_in_force
from tutor.data.store import Database, profiles
from tutor.table.controller import TableController
from tutor.table.settings import Bots, Options

# Long enough for the app to compile its kernel on a first start.
FIRST_PAGE_MS = 150_000

_OVERLAPS = """felt => {
    const things = `.trump, .contract > span, .plate, .says, .backs, .card[data-card]:not(.corners *), .corners, .calls,
        .last-trick > small, .pile > small, .prompt, .button, .label, .felt-hint`;
    const group = thing => thing.closest(".trick, .last-trick, .pile, .own, .their-meld, .sheet")
        ?? (thing.matches(".backs, .plate") && thing.closest(".seat") || thing);
    // A sheet scrolls, so what is in it shows only within its own box.
    const boxes = [...felt.querySelectorAll(things)]
        .map(thing => [group(thing), (thing.closest(".sheet") ?? thing).getBoundingClientRect()]);
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    return boxes.flatMap(([one, box], place) => boxes.slice(place + 1)
        .filter(([other, next]) => one !== other && meet(box, next))
        .map(([other]) => `${one.className} and ${other.className}`));
}"""


def deal_in(home, game, number, pace="instant", mode="comment", bots="standard", **house):
    """Put a new game in the app's store, and give a controller through which to see what the app saves."""
    controller = TableController(profiles.last_chosen(Database(home / "tutor.sqlite3")))
    rules = make_rules(game, **house)
    put_in_force(controller.store, rules)
    controller.new_game(game.capitalize(), rules, Bots(bots, bots), number)
    controller.change(lambda table: replace(table, options=Options(mode=mode, pace=pace)))
    return controller


class Table:
    def __init__(self, page, *, touch=False):
        self.page, self.touch = page, touch
        self.felt = page.locator(".felt")
        self.prompt = page.locator(".prompt")

    def open(self):
        self.page.goto("/play")
        self.felt.or_(self.page.get_by_test_id("stException")).first.wait_for(timeout=FIRST_PAGE_MS)
        assert self.felt.count(), "The page raised an exception: see server.log in the app's data folder"
        return self

    @property
    def position(self):
        return self.felt.get_attribute("data-position")

    @property
    def is_scored(self):
        return self.page.locator(".outcome").count() > 0

    def cards(self):
        return self.page.locator(".own .card").evaluate_all("cards => cards.map(card => card.dataset.card)")

    def overlaps(self):
        """The things on the felt that lie on one another and should not."""
        return self.felt.evaluate(_OVERLAPS)

    def press(self, target):
        # A card's top left corner is the part that its neighbours never cover.
        (target.tap if self.touch else target.click)(position={"x": 12, "y": 14}, force=True)

    def button(self, name):
        return self.felt.get_by_role("button", name=name, exact=True)

    def wait_past(self, position):
        self.page.wait_for_function(
            "([felt, position]) => felt.dataset.settled === 'true' && felt.dataset.position !== position",
            arg=[self.felt.element_handle(), position],
        )

    def move(self, target):
        position = self.position
        self.press(target)
        self.wait_past(position)

    def play(self, card):
        if self.touch:
            self.press(card)
        self.move(card)

    def make_a_move(self):
        """Pass in the auction; otherwise take the first thing offered."""
        offered = self.felt.evaluate(
            """felt => ['[data-action=pass]', '[data-focus=pick]', '.answers .primary', '.answers .suit']
                .find(selector => felt.querySelector(selector))"""
        )
        if offered is None:
            self.play(self.felt.locator(".card.open").first)
            return
        button = self.felt.locator(offered).first
        while button.is_disabled():
            self.press(self.felt.locator(".card.open:not(.raised)").last)
        self.move(button)

    def follow_the_hint(self):
        self.press(self.button("Hint"))
        self.page.locator(".note.hint").wait_for()
        if self.button("Show me").count():
            self.press(self.button("Show me"))
            self.button("Numbers").wait_for()
        self.do_as_suggested()

    def do_as_suggested(self):
        suggested, pick = self.felt.locator(".button.suggested"), self.felt.locator("[data-focus=pick]")
        if suggested.count():
            self.move(suggested)
        elif pick.count():
            for card in self.felt.locator(".own .card.lit").all():
                self.press(card)
            self.move(pick)
        elif self.felt.locator(".own .card.lit").count():
            self.play(self.felt.locator(".own .card.lit"))
        else:
            self.make_a_move()

    def play_out_the_hand(self):
        while not self.is_scored:
            self.make_a_move()
