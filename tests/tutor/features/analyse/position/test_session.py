import io
import json

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import engine
from engine import PinochleError, make_rules
from engine.rules.games import PRESETS
from engine.rules.ways import WAYS
from tests.support.games import EXAMPLE_RECORD, course
from tutor.features.analyse.position.draft import Draft
from tutor.features.analyse.position.session import Session, example

HAND = "ATKQ9.AKQ.AJ.T9"
BOXES = [
    "cards.S",
    "cards.W",
    "shown.W",
    "bid",
    "calls",
    "passed",
    "widow",
    "play",
    "turned",
    "drawn",
    "melds",
    "score.S",
]


def session(game="partnership", **boxes):
    return Session(Draft(PRESETS[game], boxes={"cards.S": HAND} | boxes))


@pytest.mark.parametrize(
    ("boxes", "cause"),
    [
        ({"trump": "S"}, "winning bid"),
        ({"bid": "lots"}, "whole number"),
        ({"bid": "345"}, "after 340 comes 350"),
        ({"bid": "340", "play": "AS"}, "Choose the trump"),
        ({"calls": "250, p"}, "who dealt"),
        ({"calls": "250, double", "dealer": "N"}, "not a call"),
        ({"cards.N": "8S"}, "North’s cards"),
        ({"cards.N": "AS AS"}, "A♠ appears 3 times"),
    ],
)
def test_what_is_missing_or_wrong_is_named(boxes, cause):
    with pytest.raises(PinochleError, match=cause):
        session(**boxes).position()


@given(
    st.sampled_from(list(PRESETS)),
    st.dictionaries(
        st.sampled_from(BOXES),
        st.text(max_size=12) | st.sampled_from(["JS", "250", "1: KS QS", "AS JS"]),
        max_size=4,
    ),
)
def test_any_typing_gives_a_position_or_a_clear_error(game, boxes):
    draft = example(PRESETS[game])
    draft.boxes |= boxes | {"dealer": "S", "trump": "S"}
    try:
        assert Session(draft).position().line
    except PinochleError as error:
        assert len(str(error)) > 10


def test_two_handed_draws_and_melds_are_told_as_a_player_remembers_them():
    told = session("two-handed", turned="JH", dealer="N", play="AD 9D 9C AC", drawn="KC QC", melds="1: KH QH")
    state = told.position().state
    assert (state.to_act, state.meld_of("S"), state.hands["S"].of_suit("C")) == ("N", 40, ("TC", "KC", "QC"))


def test_the_examples_bid_is_not_taken_for_the_users():
    typed = Session(example(PRESETS["partnership"]), is_example=True)
    typed.write("cards.S", "AKQ.T9.J9.ATKJJ")
    assert typed.position().state.bidder is None and typed.position().state.to_act == "S"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_open_as_notepad_saves_them(encoding):
    opened = session()
    opened.open_file(
        ("Friday’s hand\r\n" + json.dumps(EXAMPLE_RECORD, indent=2).replace('"play"', "“play”")).encode(
            encoding
        )
    )
    assert (opened.position().state, opened.draft.seat) == (engine.from_record(EXAMPLE_RECORD), "N")
    opened.open_file('base = "partnership"\r\nmust_beat = "never"\r\n'.encode(encoding))
    assert opened.position().rules == make_rules(must_beat="never") and opened.position().state.play
    opened.open_file("name;hand\r\nmine;AKQ.T9.J9.ATKJJ\r\n".encode(encoding))
    assert opened.position().state.dealt == {"S": engine.parse("AKQ.T9.J9.ATKJJ")}


@pytest.mark.parametrize(
    "data", [b"%PDF-1.4", b'{"hands": ', b"target = true", f"{HAND}\n{HAND}".encode(), b""]
)
def test_a_bad_file_loses_nothing(data):
    opened = session(bid="300")
    opened.open_file(data)
    assert opened.problem and opened.draft == session(bid="300").draft


def test_a_branch_replaces_the_move_and_can_be_taken_back():
    end, opened = course(engine.deal("partnership", 7))[-1], session()
    opened.open_file(json.dumps(engine.to_record(end)).encode())
    position = opened.position()
    step = next(step for step, state in enumerate(position.line) if state.phase == "play")
    other = next(card for card in position.line[step].legal_actions() if card != position.chosen_at(step))
    opened.branch(position, step, other)
    assert opened.position().state.play == (other,)
    opened.go_back()
    assert opened.position().state == end


@pytest.mark.parametrize("play", ["Trick 1: AS JS 9S QS\nTrick 2: AH", "1. AS JS 9S QS\n2. AH"])
def test_numbered_tricks_are_read_from_the_box_and_from_a_file(play):
    typed, opened = session(**{"bid": "250", "trump": "S", "when.S": "holding", "play": play}), session()
    opened.open_file(json.dumps(typed.draft.record() | {"play": play}).encode())
    assert typed.position().state.play == opened.position().state.play == ("AS", "JS", "9S", "QS", "AH")
    typed.write("play", play.replace("9S ", ""))
    with pytest.raises(PinochleError, match="Trick 1"):
        typed.position()


def test_a_hand_opens_from_a_workbook():
    book, file, opened = openpyxl.Workbook(), io.BytesIO(), session()
    book.active.append(["AKQ.T9.J9.ATKJJ"])
    book.save(file)
    opened.open_file(file.getvalue())
    assert opened.position().state.dealt == {"S": engine.parse("AKQ.T9.J9.ATKJJ")}


@pytest.mark.parametrize("way", WAYS)
def test_the_example_is_a_position_under_every_way_to_play(way):
    assert Session(example(WAYS[way].rules)).position().state.to_act


def test_a_defender_on_the_dealers_left_is_asked_to_lead_in_the_deal_that_was_typed():
    rules = make_rules(first_leader="dealers-left", pass_cards=0, deals=4)
    boxes = {"cards.S": HAND, "bid": "250", "bidder": "E", "trump": "H", "deal": "4"}
    with pytest.raises(PinochleError, match="Say who dealt"):
        Draft(rules, boxes=boxes).record()
    state = Session(Draft(rules, boxes=boxes | {"dealer": "E"})).position().state
    assert (state.to_act, state.deals_played) == ("S", 3)
