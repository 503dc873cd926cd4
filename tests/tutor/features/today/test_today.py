import json
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest

import engine
from engine import PinochleError, make_rules
from engine.rules.ways import WAYS
from tests.support.today import make_a_move, play_a_deal, play_the_day
from tutor.data import links, progress
from tutor.data.rule_sets import put_in_force
from tutor.data.store import Store
from tutor.features.today import challenge
from tutor.features.today.controller import TodayController
from tutor.features.today.deals import Day, read_date
from tutor.features.today.parting import partings
from tutor.features.today.scenes import todays_scene
from tutor.features.today.scorecard import SCORECARD, Scorecard, scorecard_on
from tutor.features.today.wording import chat_line, day_in_words, score_table
from tutor.table import saving
from tutor.table.scene import Click

HERE = Path(__file__).parent
WHEN = date(2026, 3, 1)
DAY = Day(WHEN, make_rules())


def stored_card():
    return SCORECARD.from_document(json.loads((HERE / "scorecard_format_1.json").read_text(encoding="utf-8")))


def test_a_date_always_gives_the_same_deals_and_the_deal_goes_round():
    assert DAY.numbers == (943393855348, 107593510041, 68160567402, 49042062443)
    assert Day(WHEN, make_rules(scale="ones", pass_cards=3)).numbers == DAY.numbers
    assert not set(Day(WHEN + timedelta(1), DAY.rules).numbers) & set(DAY.numbers)
    assert [engine.deal(DAY.rules, number).dealer for number in DAY.numbers] == list("NESW")


@pytest.mark.parametrize("text", ["tomorrow", "2026-02-30", str(date.today() + timedelta(3))])
def test_a_date_that_is_not_out_is_refused(text):
    with pytest.raises(PinochleError):
        read_date(text)


def test_whoever_plays_as_veteran_ends_level_with_it_and_never_parts_from_it():
    card = play_the_day(TodayController(Store(), DAY), "veteran")
    assert [each.you for each in card.deals] == [each.veteran for each in card.deals]
    assert "🟨🟨🟨🟨 I finished level with Veteran" in chat_line(card)
    assert {branch.player for each in card.deals for at in partings(each) for branch in at.branches} == {
        "You",
        "Expert",
    }
    assert scorecard_on(Store(), WHEN) == card
    assert len(progress.kept_hands(Store())) == 4
    assert Store().names(saving.GAME.kind) == []


@pytest.mark.parametrize("game", ["three-handed", "two-handed", "double-deck"])
def test_a_deal_is_shown_at_the_first_move_that_differs(game):
    controller = TodayController(Store(), Day(WHEN, make_rules(game)))
    play_a_deal(controller, "random")
    (deal,) = controller.scorecard().deals
    parting = next(each for each in partings(deal) if "Veteran" in each.title)
    move, mine, theirs = len(parting.view.moves), deal.you.hand.moves, deal.veteran.hand.moves
    assert (mine[:move] == theirs[:move], mine[move] == theirs[move]) == (True, False)
    assert theirs[move].action == engine.decide(parting.view, "veteran").action
    assert parting.reason and parting.setting
    assert "on this deal" in todays_scene(controller.current(), controller.scorecard(), 0).outcome.title


def test_there_is_no_help_and_a_refresh_keeps_the_place():
    controller = TodayController(Store(), DAY)
    make_a_move(controller)
    table = controller.current()
    for kind in ("hint", "undo"):
        controller.click(Click(table.position, kind))
    again = TodayController(Store(), DAY).current()
    assert (again.hand.moves, again.hint_step, again.is_assisted) == (table.hand.moves, 0, False)
    scene = todays_scene(again, controller.scorecard(), 0)
    assert (scene.notes, scene.has_hint, scene.has_undo) == ([], False, False)
    assert str(DAY.numbers[0]) not in repr(scene)


def test_other_house_rules_give_no_second_try():
    store, other = Store(), Day(WHEN, make_rules(min_bid=200))
    make_a_move(TodayController(store, DAY))
    put_in_force(store, other.rules)
    assert scorecard_on(store, WHEN).day == DAY
    by_link = TodayController(store, other)
    make_a_move(by_link)
    assert by_link.scorecard().is_replay and by_link.current().is_assisted
    assert scorecard_on(store, WHEN).day == DAY


def test_a_scorecard_of_format_1_opens():
    card = stored_card()
    assert (card.day, card.is_closed, card.score) == (DAY, True, -630)
    assert score_table(card).rows[-1] == ("Total", "+110", "+740", "+640")
    assert all(partings(each) for each in card.deals)
    assert (day_in_words(Scorecard(DAY)), day_in_words(card)) == (
        "0 of 4 played",
        "4 of 4 played, 630 behind Veteran",
    )


def test_a_link_of_format_1_opens_in_a_later_release(monkeypatch):
    monkeypatch.setattr(challenge, "VERSION", "9.0.0")
    kept = json.loads((HERE / "link_format_1.json").read_text(encoding="utf-8"))
    sent = challenge.unpack(challenge.payload_in(f"Beat this! {kept['link']}. Good luck"))
    assert (sent.day, sent.score) == (Day(WHEN, make_rules(kept["rules"])), kept["score"])
    assert "may have changed" in sent.notice


def test_a_link_carries_any_rules_and_the_score():
    card = stored_card()
    for way in WAYS.values():
        sent = challenge.unpack(challenge.pack(replace(card, day=Day(WHEN, way.rules))))
        assert (sent.day.rules, sent.score) == (way.rules, card.score)
    assert "the score to beat" in sent.beside(Scorecard(DAY))
    assert "you are 30 behind your friend" in replace(sent, score=card.score + 30).beside(card)


@pytest.mark.parametrize(
    "change",
    [{"date": "soon"}, {"rules": {"base": "poker"}}, {"score": 1e99}, {"version": "<b>"}, {"more": 1}],
)
def test_a_link_with_a_bad_part_is_refused(change):
    sound = {"date": str(WHEN), "rules": {"base": "partnership"}, "score": 0, "version": "1"}
    assert challenge.unpack(links.packed(1, sound)).day == DAY
    with pytest.raises(PinochleError):
        challenge.unpack(links.packed(1, sound | change))


@pytest.mark.parametrize(
    ("pasted", "said"),
    [("hello", "no link"), ("?d=", "no link"), ("?d=1.eNqr", "cut short"), ("?d=2.eNqr", "format 2")],
)
def test_what_is_not_a_link_is_explained(pasted, said):
    with pytest.raises(PinochleError, match=said):
        challenge.payload_in(pasted)
