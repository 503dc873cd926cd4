"""Long work takes turns and stops when it is abandoned, and neither changes an answer."""

import threading
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import pytest

import engine
from engine.simulation import pool
from tests.support.games import course
from tutor.runtime import workload


@pytest.fixture(autouse=True)
def all_work_is_long(monkeypatch):
    monkeypatch.setattr(pool, "_scheduler", None)
    monkeypatch.setattr(workload, "QUICK", -1)
    monkeypatch.setattr(workload, "_LONG_WORK", {False: workload._FairQueue(1)})
    workload.share_cores(lambda: None)


def test_taking_turns_changes_no_answer():
    state = engine.deal("partnership", 3)
    view = state.view(state.to_act)
    in_turns = engine.analyze(view, samples=300, threads=2)
    pool.set_scheduler(None)
    assert in_turns == engine.analyze(view, samples=300, threads=2)


def test_background_work_stops_at_the_next_batch():
    unwanted, done = threading.Event(), []
    with pytest.raises(workload.AbandonedError), workload.until(unwanted):
        pool.spread(lambda job: (done.append(job), job == 2 and unwanted.set()), range(100), threads=1)
    assert done == [0, 1, 2]


def test_a_long_search_stops_when_its_page_is_left():
    whole_hand = next(state for state in course(engine.deal("double-deck", 1)) if state.tricks)
    workload.share_cores(Mock(side_effect=[None, None, workload.AbandonedError]))
    with pytest.raises(workload.AbandonedError):
        engine.solve(whole_hand, budget=10**9)


@pytest.mark.parametrize(("quick", "batches"), [(-1, 3), (1e9, 100)])
def test_a_page_that_is_left_stops_its_long_work_but_not_its_quick_work(monkeypatch, quick, batches):
    done = []

    def stop_if_abandoned():
        if len(done) == 3:
            raise KeyboardInterrupt

    monkeypatch.setattr(workload, "QUICK", quick)
    workload.share_cores(stop_if_abandoned)
    with ThreadPoolExecutor(1) as page:
        page.submit(pool.spread, done.append, range(100), 1)
    assert len(done) == batches


def test_two_long_works_alternate():
    line, order = workload._LONG_WORK[False], []

    def work(job):
        order.append(job)
        while len(order) < 6 and not line._waiting:  # until the other is in line
            threading.Event().wait(0.001)

    with ThreadPoolExecutor(2) as pages:
        for name in "ab":
            pages.submit(pool.spread, work, name * 3, 1)
    assert "".join(order) in ("ababab", "bababa")


def test_work_within_a_batch_does_not_wait_for_itself():
    done = []
    pool.spread(lambda _: pool.spread(done.append, range(3), 2), range(2), 2)
    assert sorted(done) == [0, 0, 1, 1, 2, 2]
