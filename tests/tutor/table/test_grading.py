from dataclasses import replace

import pytest

import engine
from engine.analysis import judgement
from tests.support.workers import Queue
from tests.tutor.table.games import finished, first, start
from tutor.data.store import Store
from tutor.table import grading
from tutor.table.controller import TableController
from tutor.table.game import HeldMove
from tutor.table.judging import GradeBook
from tutor.table.scene import Click
from tutor.table.scenes import scene_of
from tutor.table.settings import Options

ABSURD_BID = 900


@pytest.fixture
def queue(monkeypatch):
    monkeypatch.setattr(grading, "_WORKERS", queue := Queue())
    monkeypatch.setattr(grading, "_SECONDS_TO_REDRAW", 0)
    return queue


def bidding(**options):
    controller, table = TableController(Store()), first(lambda each: each.hand.phase is engine.Phase.AUCTION)
    controller.change(lambda _: replace(table, replayed=False, options=Options(**options)))
    return controller


def click(controller, kind, action=None):
    """As the page does it."""
    controller.click(Click(controller.current().position, kind, action))
    table = controller.current()
    controller.start_grading(table)
    return scene_of(table)


def recorded(controller):
    return controller.store.select("SELECT mark, against, assisted, undone FROM decisions WHERE profile = ?")


@pytest.mark.parametrize("yardstick", ["standard", "expert"])
def test_the_move_stands_at_once_and_its_grade_changes_only_the_note(queue, yardstick):
    controller = bidding(yardstick=yardstick)
    at_once = click(controller, "act", ABSURD_BID)
    assert (at_once.notes[0].tone, at_once.awaits, recorded(controller)) == ("waiting", "grade", [])
    queue.run()
    later = click(controller, "wait")
    assert later == replace(at_once, notes=later.notes, awaits="")
    assert later.notes[0].tone == "error"
    assert recorded(controller) == [("blunder", yardstick, False, False)]
    assert scene_of(TableController(controller.store).current()).notes[0].title == later.notes[0].title


def test_a_hint_a_warning_and_the_grade_read_the_judgement_that_was_made_while_the_person_thought(queue):
    controller = bidding()
    click(controller, "wait")
    queue.run()
    made = judgement._judge.cache_info().misses
    click(controller, "hint")
    hinted = click(controller, "hint").suggested
    table = controller.current()
    assert controller._vetted(table, ABSURD_BID).held.better == hinted
    at_once = click(controller, "act", hinted).notes[0]
    controller._grader.wait_for_judgement(controller.current())  # takes the next decision off the queue
    queue.run()
    graded = click(controller, "wait").notes[0]
    assert (at_once.title, at_once.tone, graded.tone) == ("That is the coach’s move.", "agrees", "agrees")
    assert judgement._judge.cache_info().misses == made


def test_a_click_for_a_hint_that_arrives_twice_gives_only_the_idea(queue):
    controller = bidding()
    assert [click(controller, "hint", "Hint").hint_label for _ in range(2)] == ["Show me"] * 2
    assert click(controller, "hint", "Show me").suggested


def test_an_undo_stops_the_work_and_flags_the_next_try(queue):
    controller = bidding()
    click(controller, "act", ABSURD_BID)
    click(controller, "undo")
    click(controller, "act", "pass")
    queue.run()
    assert [row[2:] for row in recorded(controller)] == [(True, True)]


def test_a_new_game_stops_the_work_but_the_next_hand_lets_it_finish(queue):
    controller = bidding()
    click(controller, "act", ABSURD_BID)
    controller.change(lambda table: table.new_game(table.game.rules, "", table.bots, 6))
    controller.change(finished)
    made = controller.current().comments
    click(controller, "wait")
    click(controller, "act", "carry on")
    queue.run()
    kept = controller.store.select("SELECT action FROM decisions WHERE profile = ? ORDER BY move")
    assert kept == [(str(each.action),) for each in made]


def test_a_table_that_is_far_behind_offers_its_moves_again(queue, monkeypatch):
    monkeypatch.setattr(grading, "MOST_FOR_ONE_TABLE", 1)
    controller = bidding()
    click(controller, "act", ABSURD_BID)
    click(controller, "act", "S")
    queue.run()
    assert click(controller, "wait").awaits
    queue.run()
    assert not click(controller, "wait").awaits


def test_a_grade_that_fails_leaves_the_instant_comment(queue, monkeypatch):
    monkeypatch.setattr(GradeBook, "grade", lambda *_, **__: 1 / 0)
    controller = bidding()
    at_once = click(controller, "act", ABSURD_BID)
    queue.run()
    later = click(controller, "wait")
    assert (later.notes[0].title, later.awaits) == (at_once.notes[0].title, "")
    assert "could not be graded" in later.notes[0].about


def test_a_warning_holds_the_move_until_it_is_rethought_or_insisted_on(queue):
    controller = bidding(mode="warn")
    before = controller.current().hand
    warned = click(controller, "act", ABSURD_BID)
    assert [choice.label for choice in warned.turn.choices] == ["Rethink", "Show me", "Play anyway"]
    assert warned.suggested is None
    assert click(controller, "act", "rethink").turn.bids
    click(controller, "act", ABSURD_BID)
    assert click(controller, "act", "show me").suggested in before.legal_actions()
    assert TableController(controller.store).current().hand == before
    played = click(controller, "act", "play anyway")
    assert (controller.current().hand.bid, played.notes[0].tone) == (ABSURD_BID, "error")
    assert (recorded(controller), played.awaits) == ([("blunder", "veteran", False, True)], "")


def test_the_move_that_a_warning_shows_goes_through(queue):
    controller = bidding(mode="warn")
    click(controller, "act", ABSURD_BID)
    better = click(controller, "act", "show me").suggested
    assert not click(controller, "act", better).turn.is_warning
    assert controller.current().comments[-1].action == better


def test_an_undo_takes_back_a_held_move_and_nothing_before_it(queue):
    controller = bidding(mode="warn")
    controller.change(lambda table: table.act(ABSURD_BID))
    before = controller.current()
    controller.change(lambda table: table.holding(HeldMove("pass", before.comments[0].note, "pass")))
    click(controller, "undo")
    after = controller.current()
    assert (after.held, after.hand, after.comments) == (None, before.hand, before.comments)
    assert controller.store.select("SELECT * FROM undone WHERE profile = ?") == []


def test_an_undo_in_a_replay_leaves_the_first_playing_in_the_trends(queue):
    controller = bidding()
    dealt = controller.current()
    click(controller, "act", ABSURD_BID)
    queue.run()
    controller.new_game("Again", dealt.game.rules, dealt.bots, dealt.game.numbers[0])
    click(controller, "act", "pass")
    click(controller, "undo")
    assert recorded(controller) == [("blunder", "veteran", False, False)]


def test_two_tabs_that_grade_one_move_count_it_once(queue):
    one = bidding()
    other = TableController(one.store)
    click(one, "act", ABSURD_BID)
    click(other, "wait")
    queue.run()
    assert recorded(one) == [("blunder", "veteran", False, False)]
    assert one.current().comments[0].graded and other.current().comments[0].graded


@pytest.mark.parametrize("mode", ["comment", "warn"])
def test_once_the_hands_have_been_face_up_the_rest_of_that_hand_is_not_counted(queue, mode):
    controller = bidding(mode=mode)

    def bid_absurdly():
        click(controller, "act", ABSURD_BID)
        return click(controller, "act", "play anyway")

    bid_absurdly()
    for wanted in (True, False):
        controller.change(lambda table, wanted=wanted: table.with_face_up(wanted))
    controller = TableController(controller.store)  # a refresh
    assert "not counted" in click(controller, "act", "S").label
    queue.run()
    assert [
        each.graded for each in controller.current().comments if not each.counted
    ] or controller.current().held
    assert controller.store.select("SELECT phase FROM decisions WHERE profile = ?") == [("auction",)]


def test_the_next_hand_counts_only_if_the_cards_are_down_again():
    scored = finished(start().with_face_up(True))
    assert scored.carry_on().cards_seen and not scored.with_face_up(False).carry_on().cards_seen
    assert finished(start()).with_face_up(True).undo().cards_seen


def test_a_game_that_was_set_aside_is_not_turned_face_up():
    aside = start().one_off(start(number=1).hand, "S", "A try").with_face_up(True).resume()
    assert not (aside.face_up or aside.cards_seen)
