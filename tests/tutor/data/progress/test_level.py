import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest

import engine
from engine.rules.games import PRESETS
from tests.support.learner import decide, opening
from tutor.data import progress
from tutor.data.progress import level
from tutor.data.progress.beside_veteran import behind_veteran, measure
from tutor.data.progress.keys import DAY, seconds
from tutor.data.progress.level_scale import PLAYERS, Choice, Level, anchors, choices_in, level_of
from tutor.data.progress.stages import BIDDING, PASSING, PLAYING
from tutor.data.progress.streak import days_in_a_row
from tutor.data.store import Store
from tutor.table.judging import grade_at

DOUBLE_RUN = {"dealer": "S", "hands": {"S": "AATTKKQQJJ.A.9."}, "auction": ["pass", "pass", 250]}


def like(player, games=PRESETS):
    """A hand in which every choice costs what that player's do on average."""
    return [Choice(*key, each[player].mean) for key, each in anchors().items() if key[0] in games]


def played(store, numbers, behind, **columns):
    for number in numbers:
        decide(store, opening(number, scale="ones" if number % 2 else "tens"))
    changes = "".join(f", {name} = {value!r}" for name, value in columns.items())
    store.execute(
        f"UPDATE decisions SET behind_veteran = ?2 * ten / 10.0, at = rowid{changes} "
        "WHERE profile = ?1 AND behind_veteran IS NULL",
        behind,
    )


@pytest.mark.parametrize("games", [*([game] for game in PRESETS), PRESETS])
def test_the_four_players_come_in_order_in_any_game_or_mix(games):
    found = [level_of([like(player, games)] * 5) for player in PLAYERS]
    assert [each.value for each in found] == [found[0].players[player] for player in PLAYERS]
    assert 20 == found[0].value < found[1].value < found[2].value == 80


def test_a_near_tie_is_nothing_a_disaster_is_capped_and_the_calls_are_one_choice():
    decisions = [("auction", 9), ("auction", 30), ("trump", -15), ("return", 900), ("meld", -900)]
    assert [each[1:] for each in choices_in("partnership", decisions)] == [
        (PASSING, 60),
        (PLAYING, -60),
        (BIDDING, 15),
    ]


def test_the_range_narrows_with_more_hands_and_is_never_a_point_after_a_few():
    hands = [like("veteran", ["partnership"])]
    few, many = level_of(hands * 3), level_of(hands * 40)
    assert level_of(hands * 2) is None
    assert few.low < many.low < 80 < many.high < few.high


@pytest.mark.parametrize(
    ("value", "words"),
    [
        (3, "below Random"),
        (53, "close to Standard"),
        (62, "between Standard and Veteran"),
        (99, "above Expert"),
    ],
)
def test_a_level_in_words(value, words):
    assert Level(value, 0, 100, 9, dict(zip(PLAYERS, (20, 50, 80, 90), strict=True))).in_words == words


@pytest.mark.parametrize("yardstick", ["standard", "veteran"])
def test_the_table_measures_a_move_as_the_anchors_do_whatever_the_yardstick(yardstick):
    view = engine.from_record(DOUBLE_RUN).view("S")
    passed, bid = (grade_at(view, action, "veteran", yardstick, samples=256) for action in ("pass", 260))
    assert behind_veteran(passed) == pytest.approx(measure(view, "pass", "veteran"), rel=0.05)
    assert behind_veteran(passed) > 500 and behind_veteran(bid) == 0
    progress.record_decision(Store(), view, passed, theme="", source="play")
    assert Store().select("SELECT behind_veteran FROM decisions WHERE profile = ?") == [
        (behind_veteran(passed),)
    ]


@pytest.mark.parametrize(
    ("columns", "counts"),
    [({"assisted": 1}, False), ({"for_game": 1}, False), ({"source": "drill"}, False), ({"undone": 1}, True)],
)
def test_only_what_was_done_unaided_at_the_table_counts(columns, counts):
    store = Store()
    assert level.level_in_words(store) == ""
    played(store, range(4), 0)
    assert level.level_in_words(store) == "Level 80, close to Veteran"
    played(store, range(4, 8), 40, **columns)
    assert (level.current_level(store).value < 80) == counts


def test_the_level_follows_the_latest_hands_on_either_scale():
    store = Store()
    played(store, range(10), 20)
    played(store, range(10, 10 + level.RECENT_HANDS), 0)
    found = level.levels(store)
    assert found.history[0].level.value == level_of([[Choice("partnership", BIDDING, 20)]] * 3).value
    assert found.before.value < found.since.value == found.overall.value == 80
    assert found.history[-1].level == found.overall == level.current_level(store)
    assert found.parts[PASSING] is None


def test_a_history_from_the_first_release_is_measured_and_keeps_its_grades(home):
    with closing(sqlite3.connect(home / "tutor.sqlite3")) as db:
        db.executescript(
            (Path(__file__).parents[1] / "store/fixtures/schema_1.sql").read_text(encoding="utf-8")
        )
    store = Store()
    query = "SELECT mark, loss, best, policy, record FROM decisions WHERE profile = ?"
    before, waiting = store.select(query), level.unmeasured(store)
    assert waiting and list(level.measuring(store, waiting))[-1] == len(waiting)
    assert (level.unmeasured(store), store.select(query)) == ([], before)


def test_a_record_that_cannot_be_read_leaves_only_its_hand_out():
    store = Store()
    played(store, range(4), 0)
    store.execute("UPDATE decisions SET behind_veteran = NULL, record = '{}' WHERE profile = ? AND at = 1")
    list(level.measuring(store, level.unmeasured(store)))
    assert level.current_level(store).hands == 3


def test_days_in_a_row_take_any_activity_and_end_at_the_visitors_midnight():
    store = Store()
    assert days_in_a_row(store) == 0
    decide(store, opening())
    progress.record_exercise(store, "drill", "meld", correct=False)
    progress.lesson_done(store, "tricks")
    # On this clock it is noon.
    offset = timedelta(seconds=DAY // 2 - seconds() % DAY)
    for table, hours in (("decisions", 13), ("exercises", 48), ("lessons", 96)):
        store.execute(f"UPDATE {table} SET at = at - ?2 WHERE profile = ?1", hours * 3600)
    assert days_in_a_row(store, offset) == 2
    progress.lesson_done(store, "trump")
    assert days_in_a_row(store, offset) == 3
    assert days_in_a_row(store, offset + timedelta(hours=2)) == 1
