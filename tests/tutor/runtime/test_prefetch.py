from threading import Event

from tutor.runtime.prefetch import DEPTH, Prefetcher


def test_the_next_questions_are_made_once_and_early():
    made, ready = [], Event()

    def make(series, number):
        made.append(number)
        if number == DEPTH:
            ready.set()
        return number

    ahead = Prefetcher(make)
    assert ahead.take("a", 0) == 0
    assert ready.wait(60)
    assert made == list(range(DEPTH + 1))
    assert ahead.take("a", 1) == 1
    assert made.count(1) == 1


def test_work_for_a_series_that_was_left_is_dropped():
    made, gate, done = [], Event(), Event()

    def make(series, number):
        made.append((series, number))
        if (series, number) == ("last", DEPTH):
            done.set()

    ahead = Prefetcher(make, precompute=lambda question: gate.wait(60))
    for series in [*range(20), "last"]:
        ahead.take(series, 0)
    gate.set()
    assert done.wait(60)
    assert {series for series, number in made if number} == {"last"}
