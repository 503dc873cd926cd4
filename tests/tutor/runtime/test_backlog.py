from functools import partial

import pytest

from tests.support.workers import Queue
from tutor.runtime.backlog import Backlog, Job


def test_tabs_take_turns_a_job_at_a_time():
    queue, done = Queue(), []
    one, other = Backlog(queue), Backlog(queue)
    for backlog, name in ((one, "a"), (one, "b"), (other, "x"), (other, "y")):
        backlog.add(Job(partial(done.append, name)))
    one.add(Job(partial(done.append, "urgent")), first=True)
    queue.run()
    assert (done, queue.busy) == (["urgent", "x", "a", "y", "b"], set())


def test_a_job_is_done_once_or_if_dropped_not_at_all_and_a_failure_stops_no_other():
    queue, done = Queue(), []
    backlog = Backlog(queue)
    failing = backlog.add(Job(lambda: 1 / 0))
    needed, dropped, _ = (backlog.add(Job(partial(done.append, name))) for name in "abc")
    needed.result()
    dropped.drop()
    queue.run()
    assert done == ["a", "c"]
    with pytest.raises(ZeroDivisionError):
        failing.result()


def test_browsers_are_told_to_ask_less_often_while_many_tabs_wait():
    queue, waits = Queue(), []
    for _ in range(60):
        Backlog(queue).add(Job(int))
        waits.append(queue.wait_ms)
    queue.run()
    assert waits == sorted(waits)
    assert (waits[0], waits[-1], queue.wait_ms) == (250, 4000, 250)
