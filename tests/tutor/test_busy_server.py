"""On a busy server a grade may come later, but never differently, and is never made twice."""

import random
import threading
from dataclasses import replace

import pytest

import engine
from engine.analysis import judgement, limit
from engine.simulation import pool
from tests.support.workers import Queue
from tests.tutor.table.games import start, step
from tutor.data.store import Store
from tutor.features.review.controller import ReviewController
from tutor.features.review.request import ReviewRequest
from tutor.runtime import workload
from tutor.table import grading, judging
from tutor.table.controller import TableController
from tutor.table.judging import GradeBook, book_of
from tutor.table.scene import Click

_FIGURES = "move, action, mark, loss, difference, stderr, best, theme, assisted, undone"


@pytest.fixture(autouse=True)
def queue(monkeypatch):
    monkeypatch.setattr(grading, "_WORKERS", queue := Queue())
    monkeypatch.setattr(grading, "_SECONDS_TO_REDRAW", 0)
    monkeypatch.setattr(judging, "GradeBook", lambda: GradeBook(samples=600))
    monkeypatch.setattr(pool, "_scheduler", None)
    return queue


@pytest.fixture
def crowd(monkeypatch):
    """Calling it leaves one core, for which another visitor's work competes."""
    has_left = threading.Event()

    def work():
        while not has_left.is_set():
            with workload.under(workload.Claim(is_awaited=False)):
                pool.spread(has_left.wait, [0.001] * 4)

    def arrive():
        monkeypatch.setattr(workload, "_CORES", workload._Cores(1))
        workload.share_cores(lambda: None)
        other.start()

    other = threading.Thread(target=work)
    yield arrive
    has_left.set()
    other.join()


def overrun_the_shared_caches():
    for cached in (judgement._judge, limit._find, judging._graded):
        cached.cache_clear()


def played(store, between_moves):
    """A hand of careless cards, which is the same each time."""
    controller, dice = TableController(store), random.Random(1)
    controller.change(lambda _: replace(start(number=6), replayed=False))
    while not (table := controller.current()).is_scored:
        controller.start_grading(table)
        between_moves()
        plain = table.is_deciding and [each for each in table.view.legal_actions() if each in table.view.hand]
        action = (
            dice.choice(plain)
            if plain
            else engine.decide(table.view).action
            if table.is_deciding
            else "carry on"
        )
        controller.click(Click(table.position, "act", action))
    controller.start_grading(table)
    return controller


def recorded(store):
    return store.select(f"SELECT {_FIGURES} FROM decisions WHERE profile = ? ORDER BY move")


def test_grades_that_are_queued_stopped_and_left_behind_are_those_of_a_quiet_server(home, queue, crowd):
    quiet = played(Store(home / "quiet"), queue.run)
    queue.run()
    overrun_the_shared_caches()
    crowd()

    busy = played(Store(home / "busy"), lambda: None)
    table = busy.current()
    assert len(table.comments) > 8 and not recorded(busy.store)
    for job in busy._grader._grades.values():  # each stops at its first batch
        job._claim.is_unwanted = True
    queue.run()
    busy = TableController(busy.store)  # a refresh
    busy.start_grading(busy.current())
    busy.click(Click(table.position, "act", "carry on"))
    busy.start_grading(busy.current())
    queue.run()
    assert recorded(busy.store) == recorded(quiet.store)
    for each in table.comments:
        asked = table.view_before(each.move), each.action, table.policy, "veteran"
        assert book_of(busy.store).graded(*asked) == book_of(quiet.store).graded(*asked) is not None


def test_expert_plays_the_same_whatever_the_load(crowd):
    def moves():
        table = start(number=6, bots="expert")
        while len(table.hand.tricks) < 2 and not table.is_scored:
            table = step(table)
        return table.hand.moves

    alone = moves()
    crowd()
    assert moves() == alone


def test_a_review_simulates_nothing_that_the_table_did_though_others_have_filled_the_caches(home, queue):
    store = Store()
    table = played(store, queue.run).current()
    queue.run()
    overrun_the_shared_caches()
    pool.set_scheduler(lambda: pytest.fail("The review simulated."))
    hand = engine.from_record(engine.to_record(table.hand))  # as it is kept
    another_tab = Store(store.database)
    review = ReviewController(
        ReviewRequest.of([hand], "S", "veteran", str(table.policy)), book_of(another_tab)
    )
    review.grade_on()
    assert [each.grade.loss for each in review.game.moments] == [row[3] for row in recorded(store)]
    first = review.game.moments[0]
    assert book_of(store).judged(first.view, table.policy)
    assert not book_of(Store(home / "another visitor")).judged(first.view, table.policy)
