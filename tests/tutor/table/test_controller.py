import json
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import engine
from tests.tutor.table.games import GAMES, finished, moments, start
from tutor.data import progress, rule_sets
from tutor.data.store import Store
from tutor.table import saving
from tutor.table.controller import Keeper
from tutor.table.settings import Bots, Options
from tutor.table.storage import Shelf
from tutor.ui.widgets.table import Click

FORMAT_1 = json.loads((Path(__file__).parent / "fixtures" / "sitting_format_1.json").read_text("utf-8"))


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "tutor.sqlite3")


def seated(store):
    keeper = Keeper(store)
    keeper.new_game("Two-handed", engine.make_rules("two-handed"), Bots(), 0)
    return keeper


def a_card(keeper):
    sitting = keeper.current()
    return Click(sitting.position, "act", sitting.view.hand[0])


@pytest.mark.parametrize("game", GAMES)
def test_every_moment_of_a_second_hand_survives_saving(game):
    for sitting in moments(finished(start(game)).carry_on()):
        document = json.loads(json.dumps(saving.to_document(sitting)))
        assert saving.from_document(document) == replace(sitting, watched=None)


def test_a_game_stored_in_format_1_is_resumed(store):
    store.save("sitting", "", FORMAT_1)
    sitting = Keeper(store).current()
    assert (sitting.game.numbers[0], len(sitting.game.hands), len(sitting.hand.tricks)) == (6, 2, 2)
    assert sitting.is_deciding
    assert sitting.comments[-1].note.title
    assert finished(sitting).hand.result


def test_a_first_visit_is_dealt_in_under_the_rules_in_force(store):
    rules = engine.make_rules("three-handed", target=1000)
    rule_sets.save_rule_set(store, "Friday", rules)
    rule_sets.put_in_force(store, rules)
    sitting = Keeper(store).current()
    assert (sitting.title, sitting.game.rules) == ("Friday", rules)
    assert Keeper(store).current().hand == sitting.hand


def test_a_second_click_on_the_same_position_is_ignored_even_after_an_undo(store):
    keeper = seated(store)
    before, click = keeper.current(), a_card(keeper)
    keeper.click(click)
    after = keeper.current()
    keeper.click(click)
    assert keeper.current() == after != before
    keeper.click(Click(after.position, "undo"))
    keeper.click(click)
    assert keeper.current().hand == before.hand


def test_a_click_in_a_tab_that_has_fallen_behind_only_catches_it_up(store):
    one, other = seated(store), Keeper(store)
    late = a_card(other)
    one.click(a_card(one))
    other.click(late)
    assert other.current().hand == one.current().hand


@pytest.mark.parametrize("action", ["ZZ", 250, "carry on", "", None])
def test_a_move_that_was_not_offered_changes_nothing(store, action):
    keeper = seated(store)
    before = keeper.current()
    keeper.click(Click(before.position, "act", action))
    assert keeper.current() == before


@pytest.mark.parametrize(
    "stored", [{**FORMAT_1, "format": 2}, {**FORMAT_1, "hands": [{"number": 1, "record": {}}]}, "nonsense"]
)
def test_a_game_that_cannot_be_opened_is_kept_until_a_new_one_is_asked_for(store, stored):
    store.save("sitting", "", stored)
    keeper = Keeper(store)
    keeper.change(lambda sitting: replace(sitting, options=Options(pace="slow")))
    assert "cannot be opened" in keeper.trouble
    assert store.load("sitting") == stored
    keeper.new_game("Partnership", engine.make_rules(), Bots("random"))
    assert (keeper.trouble, store.load("sitting")["bots"]["opponents"]) == ("", "random")


def test_play_goes_on_unsaved_over_a_damaged_database(store):
    store.path.write_text("not a database, and long enough to be taken for a damaged one")
    keeper = seated(store)
    keeper.click(a_card(keeper))
    assert keeper.current().hand.played_by("S")
    assert "not being saved" in keeper.trouble
    assert store.path.read_text().startswith("not a database")


def test_of_two_tabs_that_save_at_once_the_second_gives_way(store):
    sitting = seated(store).current()
    one, other = Shelf(store), Shelf(store)
    assert one.read().hand == other.read().hand
    first_card, last_card = sitting.view.hand[0], sitting.view.hand[-1]
    assert (one.keep(sitting.act(first_card)), other.keep(sitting.act(last_card))) == (True, False)
    assert list(other.read().hand.played_by("S")) == [first_card]


def test_a_plain_game_leaves_unnamed_house_rules_in_force_but_replaces_named_ones(store):
    house = engine.make_rules("partnership", target=1000)
    rule_sets.put_in_force(store, house)
    assert seated(store).current().game.rules.base == "two-handed"
    assert rule_sets.rules_in_force(store) == house
    rule_sets.save_rule_set(store, "Friday", house)
    assert seated(store).current().game.rules == rule_sets.rules_in_force(store)


def test_a_one_off_hand_and_the_game_behind_it_outlast_a_refresh(store):
    keeper = seated(store)
    mine = keeper.current().hand
    state, move = list(finished(start("partnership", 6)).hand.history())[-6]
    keeper.play_one_off(state, move.seat, "Practice")
    again = Keeper(store).current()
    assert (again.seat, again.hand.play[: len(state.play)]) == (move.seat, state.play)
    assert again.resume().hand == mine


def test_a_finished_hand_is_kept_and_only_then_can_be_reviewed(store):
    keeper = seated(store)
    keeper.click(Click(keeper.current().position, "act", "review hand"))
    assert (keeper.take_hands_to_review(), progress.kept_hands(store)) == ((), [])
    for action in ("declare out", "review hand"):
        keeper.click(Click(keeper.current().position, "act", action))
    (kept,) = progress.kept_hands(store)
    assert keeper.take_hands_to_review() == (kept.state,)


def test_a_crash_as_a_hand_ends_cannot_leave_it_out_of_the_progress(store, monkeypatch):
    keeper = seated(store)
    last = Click(keeper.current().position, "act", "declare out")
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(progress, "keeping_hand", lambda *_, **__: sys.exit)
        keeper.click(last)
    Keeper(store).click(last)
    assert len(progress.kept_hands(store)) == 1


def test_a_click_that_loses_a_race_leaves_nothing_in_the_progress(store, monkeypatch):
    keeper, keeping_hand = seated(store), progress.keeping_hand

    def as_another_tab_deals(*arguments, **keys):
        seated(store)
        return keeping_hand(*arguments, **keys)

    monkeypatch.setattr(progress, "keeping_hand", as_another_tab_deals)
    keeper.click(Click(keeper.current().position, "act", "declare out"))
    assert (keeper.current().is_scored, progress.kept_hands(store)) == (False, [])
