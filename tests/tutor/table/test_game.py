from dataclasses import replace

import pytest

from engine import IllegalActionError, Phase, make_rules
from tests.support.house_rules import CROWDED
from tests.tutor.table.games import GAMES, finished, first, moments, start, step
from tutor.table import saving
from tutor.table.game import TableState
from tutor.table.scenes import scene_of
from tutor.table.settings import Bots, Options


def choices_of(table):
    return [action for action in table.view.legal_actions() if action != "declare out"]


@pytest.mark.parametrize("bots", ["standard", "random"])
@pytest.mark.parametrize("game", GAMES)
def test_a_deal_number_replays_the_same_hand(game, bots):
    once, again = (finished(start(game, 11, bots)) for _ in range(2))
    assert once.hand.result
    assert once.hand.moves == again.hand.moves


def test_the_bots_wait_until_the_meld_has_been_seen():
    paused = first(lambda table: table.shows_meld and table.hand.to_act not in ("S", None))
    assert paused.hand.play == ()
    with pytest.raises(IllegalActionError):
        paused.act(paused.view.hand[0])
    assert paused.carry_on().hand.play


def test_a_hand_that_cannot_be_made_still_shows_its_meld_before_its_score():
    table = first(lambda table: table.hand.phase is Phase.AUCTION).act(5000)
    while not table.shows_meld:
        table = step(table)
    assert (table.is_scored, table.carry_on().is_scored) == (False, True)


@pytest.mark.parametrize("game", GAMES)
def test_undo_goes_back_to_the_last_real_choice(game):
    decision = None
    for table in moments(start(game, 3)):
        assert table.can_undo == (decision is not None)
        if decision:
            undone = table.undo()
            assert (undone.hand, undone.comments) == (decision.hand, decision.comments)
            assert undone.is_deciding
            assert undone.position > table.position
        if table.is_deciding and len(choices_of(table)) > 1:
            decision = table


def test_a_choice_gets_a_comment_and_a_forced_card_gets_none():
    forced = first(lambda table: table.is_deciding and len(choices_of(table)) == 1)
    assert step(forced).comments == forced.comments
    bidding = first(lambda table: table.hand.phase is Phase.AUCTION)
    assert step(bidding).comments[-1].note.title.startswith("You chose")
    assert bidding.act(900).comments[-1].note.tone == "waiting"


def test_with_nothing_to_meld_the_draw_is_made_for_you():
    seen = list(moments(start("two-handed", 0)))
    assert ("S", Phase.MELD, "draw") in seen[-1].hand.moves
    assert all(choices_of(table) != ["draw"] for table in seen)


def test_declaring_out_short_loses_the_game_and_can_be_undone():
    table = start("two-handed")
    declared = table.act("declare out")
    assert declared.game.standing.winner == "N"
    assert declared.undo().hand == table.hand


@pytest.mark.parametrize("game", GAMES)
def test_a_game_runs_to_its_end_and_a_new_one_keeps_the_options(game):
    table = replace(start(game), options=Options(pace="slow"))
    while not (table.is_scored and table.game.standing.is_over):
        table = step(table)
    assert len(table.game.hands) > 1
    again = table.carry_on()
    assert (len(again.game.hands), again.options.pace, again.game.rules) == (1, "slow", table.game.rules)
    assert again.position > table.position


def test_expert_as_partner_answers_a_move_at_a_time_and_the_opponents_at_once():
    seen = list(moments(replace(start("partnership", 6), bots=Bots("standard", "expert"))))
    assert {table.hand.to_act for table in seen if table.is_waiting} == {"N"}
    assert all(table.with_reply().position == table.position for table in seen[:6])
    assert seen[-1].hand.result


def test_help_marks_the_decisions_that_it_could_have_changed_and_no_later_ones():
    table = replace(start("two-handed", 0), replayed=False)
    assert not step(table).comments[-1].assisted
    for helped in (table.with_hint(), table.holding(None), step(table).undo()):
        assert step(helped).comments[-1].assisted
        assert not finished(helped).comments[-1].assisted


def test_a_deal_number_marks_its_own_hand_as_replayed_and_not_the_next():
    scored = finished(start("partnership", 6))
    assert all(comment.assisted for comment in scored.comments)
    assert not scored.carry_on().is_assisted


@pytest.mark.parametrize("game", GAMES)
def test_a_one_off_hand_is_played_from_any_seat_and_the_game_waits(game):
    mine, (state, move) = step(start("two-handed", 5)), list(finished(start(game, 6)).hand.history())[-7]
    one_off = mine.one_off(state, move.seat, "Practice")
    assert (one_off.view.seat, one_off.can_undo, one_off.is_assisted) == (move.seat, False, True)
    back = finished(one_off.one_off(state, move.seat, "Again")).carry_on()
    assert (back.game, back.comments, back.parked) == (mine.game, mine.comments, None)
    assert back.position > one_off.position


@pytest.mark.parametrize(
    "rules", [*CROWDED[4:], make_rules(first_leader="dealers-left", moon=500, lose_at=-300)]
)
def test_a_hand_under_a_familys_rules_is_hinted_and_is_drawn_and_saved_at_every_moment(rules):
    for number in range(3):
        for place, table in enumerate(moments(TableState.start(rules, "Ours", Bots(), number))):
            assert scene_of(table.with_hint() if not number and place < 4 else table).frames
        assert saving.GAME.from_document(saving.GAME.to_document(table)).game == table.game
