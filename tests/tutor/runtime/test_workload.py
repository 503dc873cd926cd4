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
    monkeypatch.setattr(workload, "_CORES", workload._Cores(1))
    workload.share_cores(lambda: None)


def spread_under(claim, work, jobs):
    with workload.under(claim):
        pool.spread(work, jobs, 1)


def awaited(spent):
    claim = workload.Claim(is_awaited=True)
    claim.spent, claim.is_move = spent, not spent
    return claim


def test_a_move_goes_first_then_the_answer_that_has_had_least_then_long_work():
    claims = {"long": awaited(1e9), "slow": awaited(2), "answer": awaited(1), "move": awaited(0)}
    claims["first"], order = awaited(2.5), []
    claims["first"].head_start = 2
    with ThreadPoolExecutor(len(claims)) as pages, workload._CORES.place_for(awaited(0)):
        for name, claim in claims.items():
            pages.submit(spread_under, claim, order.append, [name])
        while len(workload._CORES._waiting) < len(claims):
            threading.Event().wait(0.001)
    assert order == ["move", "first", "answer", "slow", "long"]


def test_a_click_does_not_wait_for_a_batch_of_background_work_and_nor_does_work_that_is_hurried():
    done, hurried = [], workload.Claim(is_awaited=False)
    with ThreadPoolExecutor(1) as page, workload._CORES.place_for(workload.Claim(is_awaited=False)):
        page.submit(pool.spread, done.append, ["click"], 1).result(60)
        background = page.submit(spread_under, hurried, done.append, ["hurried"])
        while not workload._CORES._waiting:
            threading.Event().wait(0.001)
        hurried.hurry()
        background.result(60)
    assert done == ["click", "hurried"]


def test_taking_turns_changes_no_answer():
    state = engine.deal("partnership", 3)
    view = state.view(state.to_act)
    in_turns = engine.analyze(view, samples=300, threads=2)
    pool.set_scheduler(None)
    assert in_turns == engine.analyze(view, samples=300, threads=2)


def test_background_work_stops_at_the_next_batch():
    claim, done = workload.Claim(is_awaited=False), []

    def work(job):
        done.append(job)
        claim.is_unwanted = job == 2

    with pytest.raises(workload.AbandonedError), workload.under(claim):
        pool.spread(work, range(100), threads=1)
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
    line, order = workload._CORES, []

    def work(job):
        order.append(job)
        while len(order) < 6 and not line._waiting:  # until the other is in line
            threading.Event().wait(0.001)

    with ThreadPoolExecutor(2) as pages:
        for name in "ab":
            pages.submit(spread_under, workload.Claim(is_awaited=False), work, name * 3)
    assert "".join(order) in ("ababab", "bababa")


def test_work_within_a_batch_does_not_wait_for_itself():
    done = []
    pool.spread(lambda _: pool.spread(done.append, range(3), 2), range(2), 2)
    assert sorted(done) == [0, 0, 1, 1, 2, 2]
