"""What each kind of visitor to a club's server does, and how often.

A wait is timed from when its click was due, so that a slow server cannot thin out its own load.
"""

import asyncio
import json
import random
import time
from dataclasses import replace
from itertools import cycle, islice

import engine
from engine.analysis.match import play_hand
from engine.play.dealer import DEAL_NUMBERS
from engine.rules.games import PRESETS
from tests.benchmarks.tab import PATIENCE_SECONDS, new_token
from tutor.data.rule_sets import put_in_force
from tutor.data.store import Database, profiles
from tutor.data.visitors import visitor_file
from tutor.table.controller import TableController
from tutor.table.game import TableState
from tutor.table.questions.attempt import NEXT, SHOW
from tutor.table.settings import Bots

SECONDS_A_CLICK = 5

MOVE, EXPERTS_MOVE, WHOLE_TURN = (
    "Play: a move",
    "Play: each move of Expert's",
    "Play: a move and all Expert's",
)
ANALYSE, ANALYSED = "Analyse: first answer", "Analyse: whole page"
REVIEW, REVIEWED, STEP = "Review: first answer", "Review: whole hand, if finished", "Review: a step"
GRADED = "Every grade had come before the next move"
STEP_GRADED = "A review's step had its grade before the next step"
FINISHED = "A review was finished before the next was opened"


class Visitor:
    page, query, seconds_between = "", "", SECONDS_A_CLICK

    def __init__(self, number, dice, waits):
        """`number` counts the visitors of this kind, and spreads them over its choices."""
        self.token, self.dice, self.waits = new_token(), dice, waits
        self.store = profiles.last_chosen(Database(visitor_file(self.token)))
        self.rules = list(PRESETS.values())[number % len(PRESETS)]
        self.prepare(number)

    def prepare(self, number):
        put_in_force(self.store, self.rules)

    async def visit(self, tab, start, end):
        due = start + self.dice.uniform(0, self.seconds_between)
        while due < end:
            await asyncio.sleep(due - time.monotonic())
            await self.act(tab, due, min(due + self.seconds_between, end + SECONDS_A_CLICK))
            due += self.seconds_between

    def note(self, name, since, until=None):
        self.waits[name].append((until or time.monotonic()) - since)

    def fresh_deal(self):
        return engine.deal(self.rules, self.dice.randrange(DEAL_NUMBERS))


class Player(Visitor):
    """Passes in the auction and plays at random, with comments on."""

    page = "play"

    def prepare(self, number):
        """Part of the way through a hand, so that the whole club is not in the auction at once."""
        super().prepare(number)
        bot = ("standard", "veteran", "expert")[number % 3]
        table = TableState.start(self.rules, "A game", Bots(), self.dice.randrange(DEAL_NUMBERS))
        for _ in range(self.dice.randrange(self.rules.tricks_in_hand)):
            table = table.act(engine.decide(table.view).action) if table.is_deciding else table.carry_on()
        table = table.with_grades({each.position: each.note for each in table.comments})
        TableController(self.store).change(lambda _: replace(table, bots=Bots(bot, bot), replayed=False))

    async def act(self, tab, due, following):
        await tab.move(tab.choose(self.dice))
        self.note(MOVE, due)
        if tab.scene["awaits"] == "move":
            while tab.scene["awaits"] == "move":
                asked = time.monotonic()
                await tab.click("wait")
                self.note(EXPERTS_MOVE, asked)
            self.note(WHOLE_TURN, due)
        self.waits[GRADED].append(await tab.await_grades(following))


class Analyst(Visitor):
    """Types a fresh hand. The first answer is the verdict at the top."""

    page, seconds_between = "analyse", 20

    async def act(self, tab, due, following):
        await tab.press("Analyse", {"Your hand": str(self.fresh_deal().hands["S"])})
        answered = tab.when_drawn(lambda kind, element: kind == "heading" and element.tag == "h2")
        assert answered, "Analyse gave no verdict."
        self.note(ANALYSE, due, answered)
        self.note(ANALYSED, due)


class Reviewer(Visitor):
    """Pastes a hand that the server has never seen, asks for its first grade, and steps through the rest."""

    page, seconds_between = "review", 30

    async def act(self, tab, due, following):
        hand = play_hand(self.fresh_deal(), dict.fromkeys(self.rules.sides, "standard"))
        await tab.press("Review", {"Or paste a record": json.dumps(engine.to_record(hand))})
        whole = None if tab.scene["awaits"] else time.monotonic()
        await tab.click("act", "go-decision")
        await tab.await_grades(due + PATIENCE_SECONDS, lambda: _shows_a_grade(tab.scene))
        self.note(REVIEW, due)
        for step in range(SECONDS_A_CLICK, self.seconds_between, SECONDS_A_CLICK):
            if due + step >= following:
                break
            if await tab.await_grades(due + step):
                whole = whole or time.monotonic()
            await asyncio.sleep(due + step - time.monotonic())
            await tab.click("act", "go-decision")
            self.note(STEP, due + step)
            await tab.await_grades(due + step + SECONDS_A_CLICK, lambda: _shows_a_grade(tab.scene))
            self.waits[STEP_GRADED].append(_shows_a_grade(tab.scene))
        if await tab.await_grades(due + self.seconds_between):
            self.note(REVIEWED, due, whole)
        self.waits[FINISHED].append(not tab.scene["awaits"])


def _shows_a_grade(scene):
    return not scene["notes"] or scene["notes"][0]["tone"] != "waiting"


class Learner(Visitor):
    """Answers at random, and takes the way on when one is offered."""

    places, name = (), ""

    def prepare(self, number):
        self.page, self.query = self.places[number % len(self.places)]

    async def act(self, tab, due, following):
        if tab.scene:
            offered = [each["action"] for each in tab.scene["turn"]["choices"]]
            onward = [action for action in offered if action in (NEXT, SHOW)]
            await tab.click("act", onward[0] if onward else tab.choose(self.dice))
        else:
            await tab.press(next(label for label in tab.widgets if label.startswith(("Next", "Pass"))))
        self.note(self.name, due)


class Practiser(Learner):
    name = "Practise: a click"
    places = (
        ("bidding", "task=ceiling"),
        ("puzzles", ""),
        ("drills", "drill=lead"),
        ("bidding", "task=call"),
    )


class Pupil(Learner):
    name = "Learn: a click"
    places = tuple(("course", f"lesson={each}") for each in ("leading", "tricks", "send-aces"))


# Half are in Play. Thirty visitors have 4 on Analyse, 4 on Review, 4 on Practise and 3 in the course.
_MIX = [kind for other in (Analyst, Reviewer, Practiser, Pupil) for kind in (Player, other)]


def club(size, all_in_play, seed, waits):
    kinds = list(islice(cycle([Player] if all_in_play else _MIX), size))
    return [
        kind(kinds[:place].count(kind), random.Random(f"{seed} {place}"), waits)
        for place, kind in enumerate(kinds)
    ]
