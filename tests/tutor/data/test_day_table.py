from datetime import UTC, datetime, timedelta

import pytest

from engine import PinochleError
from tutor.data import day_table
from tutor.data.store import Store
from tutor.runtime import hosting

TODAY = datetime.now(UTC).date()
DAY = f"{TODAY} partnership"


@pytest.fixture
def visitors(home, monkeypatch):
    monkeypatch.setenv(hosting.HOSTING, "1")
    return [Store(home / f"{number}.sqlite3") for number in range(4)]


def shown(store, day=DAY):
    return [(row.rank, row.entry.name, row.is_yours) for row in day_table.rows(store, day)]


def test_only_those_who_give_a_name_appear_until_they_leave(visitors):
    for store, name, score in zip(visitors, ("Low", "High", "Level"), (-10, 40, 40), strict=False):
        day_table.join(store, DAY, name, score)
    assert shown(visitors[3]) == [(1, "High", False), (1, "Level", False), (3, "Low", False)]
    assert shown(visitors[0], f"{TODAY} two-handed") == []
    day_table.leave(visitors[1])
    assert shown(visitors[0]) == [(1, "Level", False), (2, "Low", True)]


@pytest.mark.parametrize("name", ["", " \n", "x" * 25, " FIRST "])
def test_a_bad_or_taken_name_changes_nothing(visitors, name):
    day_table.join(visitors[0], DAY, "First", 0)
    with pytest.raises(PinochleError):
        day_table.join(visitors[1], DAY, name, 10)
    assert shown(visitors[1]) == [(1, "First", False)]


def test_old_tables_close_and_are_erased(visitors):
    long_ago = TODAY - timedelta(day_table.DAYS_KEPT + 1)
    day_table.join(visitors[0], f"{long_ago} partnership", "First", 0)
    day_table.join(visitors[1], DAY, "Second", 0)
    assert (day_table.is_open(TODAY), day_table.is_open(long_ago)) == (True, False)
    assert [day_table.last_name(store) for store in visitors[:2]] == ["", "Second"]


def test_there_is_none_on_your_own_computer():
    assert not day_table.is_open(TODAY)


def test_an_entry_of_format_1_opens():
    assert day_table.ENTRY.from_document({"format": 1, "name": "First", "score": -20.0}) == day_table.Entry(
        "First", -20
    )
