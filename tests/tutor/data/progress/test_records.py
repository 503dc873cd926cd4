"""What is recorded, what counts in the trends, and when a mistake comes back."""

import csv
import io
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

import engine
from engine.analysis.grades import Mark
from engine.rules.games import PRESETS
from tests.support.learner import decide, opening, played_out
from tutor.data import progress
from tutor.data.progress.spreadsheet import decisions_csv
from tutor.data.progress.trends import costliest_themes, trends
from tutor.data.store import Store, profiles
from tutor.table.judging import grade_at

TENS, ONES = engine.make_rules(), engine.make_rules(scale="ones")


@pytest.fixture
def store():
    return Store()


def south(number, game="partnership"):
    return [state.view("S") for state, move in played_out(number, game).history() if move.seat == "S"]


def sheet(store):
    return list(csv.DictReader(io.StringIO(decisions_csv(store).decode("utf-8-sig"))))


def test_a_real_grade_is_kept_once_with_what_made_it(store):
    record = {"dealer": "W", "hands": {"S": "AJ9.KQ9.T9.ATJ9"}, "auction": [300, *["pass"] * 3], "trump": "H"}
    view = engine.from_record(record).view("S")
    graded = grade_at(view, "9S JS 9D 9C", "standard", samples=64)
    kept = [progress.record_decision(store, view, graded, theme="", source="play") for _ in range(2)]
    [row] = sheet(store)
    assert (kept, row["policy"], row["version"]) == ([True, False], "standard", engine.VERSION)
    assert (row["best"], row["coach_rule"]) == (graded.judgement.move, graded.judgement.coach.rule)
    assert (row["principle"], row["followed"]) == (engine.decide(view, "veteran").rule, "0")
    assert progress.due_mistakes(store)[0].policy == graded.judgement.policy
    assert engine.from_record(row["record"]).view("S").hand == view.hand


def test_the_two_scales_add_up_and_decisions_for_the_game_are_not_points(store):
    decide(store, opening(1), 30)
    decide(store, opening(2, scale="ones"), 5, theme="underbid")
    decide(store, opening(3), 900, for_game=True)
    decide(store, opening(4), mark=Mark.FORCED)
    found = trends(store, TENS)
    assert [found.total(figure) for figure in ("decisions", "errors", "in_points", "lost")] == [3, 3, 2, 80]
    assert list(found.running("Bidding")["lost_each"]) == [40]
    assert trends(store, ONES).total("lost") == 8
    assert costliest_themes(store, 3) == [("underbid", 1), ("overbid", 2)]
    assert trends(store, TENS, since=datetime.now(UTC) + timedelta(1)).total("decisions") == 0


def test_a_clear_loss_counts_as_an_error_even_if_it_matched_the_yardstick(store):
    decide(store, opening(1), 169, mark=Mark.GOOD, theme="underbid")
    decide(store, opening(2))
    assert (trends(store, TENS).total("errors"), costliest_themes(store, 3)) == (1, [("underbid", 1)])


def test_hinted_undone_and_replayed_decisions_stay_out_of_the_trends(store):
    first, hinted, undone, after, graded_late, *_ = south(1)
    decide(store, first, 10)
    decide(store, hinted, 20, assisted=True)
    decide(store, undone, 40)
    decide(store, after, 80)
    store.change(progress.marking_undone(store, undone))
    store.change(progress.marking_undone(store, graded_late))
    decide(store, graded_late, 160)
    decide(store, opening(2), 320)
    decide(store, opening(2, target=2000), 640)
    found = trends(store, TENS)
    assert (found.total("lost"), found.left_out) == (330, 5)


@pytest.mark.parametrize("game", PRESETS)
def test_a_mistake_comes_back_as_the_same_choice(store, game):
    views = south(2, game)
    for view in views:
        decide(store, view, 30)
    returned = {repr(engine.to_record(each.view)) for each in progress.due_mistakes(store, 99)}
    assert returned == {repr(engine.to_record(view)) for view in views}


def test_right_answers_put_a_mistake_off_for_longer_and_a_wrong_one_brings_it_back(store):
    decide(store, opening(1), 30)
    decide(store, opening(2))
    [mistake], now, waits = progress.due_mistakes(store), datetime.now(UTC), []
    for correct in (True, True, True, False):
        due = progress.review_mistake(store, mistake.id, correct, now=now)
        assert (progress.due_mistakes(store, now=now), progress.due_mistakes(store, now=due)) == (
            [],
            [replace(mistake, due=due)],
        )
        waits.append(due - now)
        now = due
    assert waits[3] < timedelta(hours=1) < waits[0] < waits[1] < waits[2]


def test_exercises_lessons_and_hands_belong_to_one_profile(store):
    for id, correct in (("meld", True), ("lead", False), ("meld", False)):
        progress.record_exercise(store, "drill", id, correct, {"hand": "A♠"})
    for _ in range(2):
        progress.lesson_done(store, "tricks")
        store.change(progress.keeping_hand(store, played_out(1), if_new=True))
    assert [each.correct for each in progress.exercises(store, "drill", "meld")] == [True, False]
    assert [each.id for each in progress.exercises(store, "drill", limit=2)] == ["lead", "meld"]
    assert [hand.state.result for hand in progress.kept_hands(store)] == [played_out(1).result]
    other = profiles.add(store.database, "Other")
    assert not (
        progress.exercises(other, "drill") or progress.lessons_done(other) or progress.kept_hands(other)
    )


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t1", "＝1"])
def test_the_csv_holds_no_formula_and_keeps_numbers(store, text):
    decide(store, opening(), 30, theme=text)
    [row] = sheet(store)
    assert (row["theme"], row["difference"]) == (f"'{text}", "-30.0")
