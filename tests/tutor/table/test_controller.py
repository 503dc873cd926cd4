import json
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import engine
from tests.tutor.table.games import GAMES, finished, moments, start
from tutor.data import progress, rule_sets
from tutor.data.saved import Saved
from tutor.data.store import Store
from tutor.table import saving
from tutor.table.controller import TableController
from tutor.table.scene import Click
from tutor.table.settings import Bots, Options

FORMAT_1 = json.loads((Path(__file__).parent / "fixtures" / "sitting_format_1.json").read_text("utf-8"))


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "tutor.sqlite3")


def seated(store):
    controller = TableController(store)
    controller.new_game("Two-handed", engine.make_rules("two-handed"), Bots(), 0)
    return controller


def a_card(controller):
    table = controller.current()
    return Click(table.position, "act", table.view.hand[0])


@pytest.mark.parametrize("game", GAMES)
def test_every_moment_of_a_second_hand_survives_saving(game):
    for table in moments(finished(start(game)).carry_on()):
        document = json.loads(json.dumps(saving.GAME.to_document(table)))
        assert saving.GAME.from_document(document) == replace(table, watched=None)


def test_a_game_stored_in_format_1_is_resumed(store):
    store.save("sitting", "", FORMAT_1)
    table = TableController(store).current()
    assert (table.game.numbers[0], len(table.game.hands), len(table.hand.tricks)) == (6, 2, 2)
    assert table.is_deciding
    assert table.comments[-1].note.title
    assert finished(table).hand.result


def test_a_new_profile_sits_with_veteran_and_is_offered_nothing(store):
    table = TableController(store).current()
    assert (table.bots, table.options.yardstick) == (Bots("veteran", "veteran"), "veteran")
    assert not table.options.offer_veteran


@pytest.mark.parametrize(("accepted", "player"), [(True, "veteran"), (False, "standard")])
def test_a_profile_that_saved_standard_keeps_it_and_is_offered_veteran_once(store, accepted, player):
    store.save("sitting", "", FORMAT_1)
    controller = TableController(store)
    assert controller.current().options.offer_veteran and saving.saved_yardstick(store) == "standard"
    controller.change(lambda table: table.with_offer_answered(accepted=accepted))
    table = TableController(store).current()
    assert (table.bots.partner, table.options.yardstick, table.options.offer_veteran) == (
        player,
        player,
        False,
    )


def test_a_game_stored_in_format_2_is_resumed(store):
    store.save(
        "sitting",
        "",
        json.loads((Path(__file__).parent / "fixtures" / "sitting_format_2.json").read_text("utf-8")),
    )
    table = TableController(store).current()
    assert (table.bots.partner, table.options.offer_veteran, len(table.hand.tricks)) == ("veteran", False, 2)


def test_a_first_visit_is_dealt_in_under_the_rules_in_force(store):
    rules = engine.make_rules("three-handed", target=1000)
    rule_sets.save_rule_set(store, "Friday", rules)
    rule_sets.put_in_force(store, rules)
    table = TableController(store).current()
    assert (table.title, table.game.rules) == ("Friday", rules)
    assert TableController(store).current().hand == table.hand


def test_a_second_click_on_the_same_position_is_ignored_even_after_an_undo(store):
    controller = seated(store)
    before, click = controller.current(), a_card(controller)
    controller.click(click)
    after = controller.current()
    controller.click(click)
    assert controller.current() == after != before
    controller.click(Click(after.position, "undo"))
    controller.click(click)
    assert controller.current().hand == before.hand


def test_a_click_in_a_tab_that_has_fallen_behind_only_catches_it_up(store):
    one, other = seated(store), TableController(store)
    late = a_card(other)
    one.click(a_card(one))
    other.click(late)
    assert other.current().hand == one.current().hand


@pytest.mark.parametrize("action", ["ZZ", 250, "carry on", "", None])
def test_a_move_that_was_not_offered_changes_nothing(store, action):
    controller = seated(store)
    before = controller.current()
    controller.click(Click(before.position, "act", action))
    assert controller.current() == before


@pytest.mark.parametrize(
    "stored", [{**FORMAT_1, "format": 99}, {**FORMAT_1, "hands": [{"number": 1, "record": {}}]}, "nonsense"]
)
def test_a_game_that_cannot_be_opened_is_kept_until_a_new_one_is_asked_for(store, stored):
    store.save("sitting", "", stored)
    controller = TableController(store)
    controller.change(lambda table: replace(table, options=Options(pace="slow")))
    assert "cannot be opened" in controller.trouble
    assert store.load("sitting") == stored
    controller.new_game("Partnership", engine.make_rules(), Bots("random"))
    assert (controller.trouble, store.load("sitting")["bots"]["opponents"]) == ("", "random")


def test_play_goes_on_unsaved_over_a_damaged_database(store):
    store.path.write_text("not a database, and long enough to be taken for a damaged one")
    controller = seated(store)
    controller.click(a_card(controller))
    assert controller.current().hand.played_by("S")
    assert "not being saved" in controller.trouble
    assert store.path.read_text().startswith("not a database")


def test_of_two_tabs_that_save_at_once_the_second_gives_way(store):
    table = seated(store).current()
    one, other = Saved(store, saving.GAME), Saved(store, saving.GAME)
    assert one.load().hand == other.load().hand
    first_card, last_card = table.view.hand[0], table.view.hand[-1]
    assert (one.save(table.act(first_card)), other.save(table.act(last_card))) == (True, False)
    assert list(other.load().hand.played_by("S")) == [first_card]


def test_a_plain_game_leaves_unnamed_house_rules_in_force_but_replaces_named_ones(store):
    house = engine.make_rules("partnership", target=1000)
    rule_sets.put_in_force(store, house)
    assert seated(store).current().game.rules.base == "two-handed"
    assert rule_sets.rules_in_force(store) == house
    rule_sets.save_rule_set(store, "Friday", house)
    assert seated(store).current().game.rules == rule_sets.rules_in_force(store)


def test_a_one_off_hand_and_the_game_behind_it_outlast_a_refresh(store):
    controller = seated(store)
    mine = controller.current().hand
    state, move = list(finished(start("partnership", 6)).hand.history())[-6]
    controller.play_one_off(state, move.seat, "Practice")
    again = TableController(store).current()
    assert (again.seat, again.hand.play[: len(state.play)]) == (move.seat, state.play)
    assert again.resume().hand == mine


def test_a_finished_hand_is_kept_and_only_then_can_be_reviewed(store):
    controller = seated(store)
    controller.click(Click(controller.current().position, "act", "review hand"))
    assert (controller.take_hands_to_review(), progress.kept_hands(store)) == ((), [])
    for action in ("declare out", "review hand"):
        controller.click(Click(controller.current().position, "act", action))
    (kept,) = progress.kept_hands(store)
    assert (controller.take_hands_to_review(), kept.policy) == ((kept.state,), "veteran")


def test_a_crash_as_a_hand_ends_cannot_leave_it_out_of_the_progress(store, monkeypatch):
    controller = seated(store)
    last = Click(controller.current().position, "act", "declare out")
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(progress, "keeping_hand", lambda *_, **__: sys.exit)
        controller.click(last)
    TableController(store).click(last)
    assert len(progress.kept_hands(store)) == 1


def test_a_click_that_loses_a_race_leaves_nothing_in_the_progress(store, monkeypatch):
    controller, keeping_hand = seated(store), progress.keeping_hand

    def as_another_tab_deals(*arguments, **keys):
        seated(store)
        return keeping_hand(*arguments, **keys)

    monkeypatch.setattr(progress, "keeping_hand", as_another_tab_deals)
    controller.click(Click(controller.current().position, "act", "declare out"))
    assert (controller.current().is_scored, progress.kept_hands(store)) == (False, [])


def declare_out(controller):
    controller.click(Click(controller.current().position, "act", "declare out"))


def test_each_playing_of_a_deal_is_kept_and_the_first_keeps_its_id(store):
    declare_out(seated(store))
    (original,) = progress.kept_hands(store)
    declare_out(seated(store))
    controller = seated(store)
    controller.click(a_card(controller))
    declare_out(controller)
    longer, same, first = progress.kept_hands(store)
    assert (first, same.record, longer.state) == (original, original.record, controller.current().hand)
    assert longer.title == "Two-handed, played again"


def test_a_hand_finished_again_after_an_undo_is_listed_once(store):
    controller = seated(store)
    declare_out(controller)
    controller.click(Click(controller.current().position, "undo"))
    declare_out(controller)
    assert len(progress.kept_hands(store)) == 1
