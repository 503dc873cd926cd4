import json
import random
from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

import engine
import pages
from engine.rules.games import PRESETS
from tests.support.games import course
from tutor.data.rule_sets import put_in_force
from tutor.data.store import Store
from tutor.ui.position.form import SESSION

HAND = "ATKQ9.AKQ.AJ.T9"


def fresh():
    return AppTest.from_file(Path(pages.__file__).with_name("position.py"), default_timeout=120)


@pytest.fixture
def app():
    return fresh().run()


def named(widgets, label):
    return next(widget for widget in widgets if widget.label.startswith(label))


def words(app):
    return " ".join(each.proto.body for each in app.get("html") if "<style>" not in each.proto.body)


def show(app, view):
    app.session_state[SESSION].view = view
    assert not app.run().exception and not app.error
    return app


def refreshed(app):
    other = fresh()
    other.query_params.update(app.query_params)
    assert not other.run().exception
    return other


def typed(app):
    return [
        (box.label, box.value) for box in (*app.text_area, *app.text_input, *app.number_input, *app.selectbox)
    ]


def upload(app, record):
    return app.file_uploader[0].upload("hand.json", json.dumps(record).encode("utf-16")).run()


@pytest.mark.parametrize("game", PRESETS)
def test_every_view_works_on_each_games_example(app, game):
    named(app.selectbox, "Game").set_value(game.capitalize()).run()
    for view in ("Options", "Rulings", "Share", "What if"):
        assert show(app, view).header
    assert "for you" in app.subheader[0].value or "No measurable" in app.subheader[0].value


def test_a_typed_hand_is_judged_and_comes_back_from_its_address(app):
    app.text_area[0].set_value("AKQ.T9.J9.ATKJJ").run()
    named(app.text_input, "Winning bid").set_value("300").run()
    named(app.button, "Run more").click().run()
    other = refreshed(app)
    assert app.header[0].value.startswith("300 was") and other.session_state[SESSION].samples == 4000
    assert "your cards make 300" in words(app) and words(other) == words(app)


def test_bad_text_is_named_and_stays_in_the_box(app):
    app.text_area[0].set_value("AS **x**").run()
    assert (
        "x" in app.error[0].value and "**" not in app.error[0].value and app.text_area[0].value == "AS **x**"
    )


def test_the_boxes_are_rewritten_in_place_so_that_they_keep_the_focus(app):
    bid = named(app.text_input, "Winning bid")
    assert bid.value == "340"
    after = named(app.text_area[0].set_value("AKQ.T9.J9.ATKJJ").run().text_input, "Winning bid")
    assert (after.id, after.value) == (bid.id, "")
    assert named(app.button, "Start again").click().run().text_area[0].value == ""


def test_a_hand_half_picked_is_no_error(app):
    assert "add 10 more" in app.text_area[0].set_value("AS KS").run().info[0].value and not app.error


def test_a_damaged_link_shows_no_verdict():
    app = fresh()
    app.query_params["p"] = "1.abc"
    assert "damaged" in app.run().error[0].value and not app.header


def test_fifteen_cards_switch_the_game_in_one_click(app):
    app.text_area[0].set_value("AKQJ9.T9.J99.ATKJJ").run()
    assert named(app.button, "Switch to three-handed").click().run().header and not app.error


def test_an_uploaded_renege_is_named_and_the_rest_analysed(app):
    upload(
        app,
        {
            "holding": {"N": HAND},
            "contract": {"seat": "N", "bid": 250},
            "trump": "S",
            "play": "QH JH 9H AH KD JD",
        },
    )
    assert show(app, "Options").subheader[0].value == "A renege at trick 2"
    assert "Play the A♦" in [each.value for each in app.subheader]


def test_a_whole_hand_can_be_stepped_through_with_hindsight(app):
    show(upload(app, engine.to_record(course(engine.deal("two-handed", 7))[-1])), "Options")
    step = named(app.selectbox, "Step").value
    assert named(named(app.button, "Next").click().run().selectbox, "Step").value == step + 1
    assert named(named(app.button, "My choice before").click().run().selectbox, "Step").value == step
    assert "with all cards seen" in words(app.toggle[0].set_value(True).run())
    assert (
        show(app, "Rulings").radio[0].set_value("Who went out?").run().subheader[0].value == "Nobody went out"
    )


def test_a_ruling_needs_no_hand(app):
    named(app.button, "Start again").click().run()
    named(app.text_input, "The cards that the player held").set_value("QS 9S AD")
    named(app.text_input, "The trick so far").set_value("KH AS")
    named(app.text_input, "The card played").set_value("AD").run()
    assert app.subheader[-1].value == "The A♦ was not legal"


@pytest.mark.parametrize("cards", [None, HAND, "AS 8S", ""])
def test_whatever_is_typed_survives_a_refresh(app, cards):
    if cards is not None:
        app.text_area[0].set_value(cards).run()
    named(app.text_area, "Every card played").set_value("AS JS 9S QS, then I forget").run()
    named(app.text_input, "The card played").set_value("A").run()
    other = refreshed(app)
    assert typed(other) == typed(app) and named(other.text_input, "The card played").value == "A"
    assert [each.label for each in other.expander if each.proto.expanded] == ["Tricks played"]
    assert [each.value for each in other.error] == [each.value for each in app.error] != []


def test_a_cleared_hand_stays_cleared(app):
    app.text_area[0].set_value(HAND).run()
    assert refreshed(named(app.button, "Start again").click().run()).text_area[0].value == ""


def test_more_text_than_an_address_holds_is_warned_of_and_stays_in_the_box(app):
    text = random.Random(0).randbytes(4500).hex()
    assert "refresh would lose" in app.text_area[0].set_value(text).run().warning[0].value
    assert app.text_area[0].value == text


def test_a_what_if_is_sent_with_the_position_unless_it_is_left_out(app):
    named(show(app, "What if").selectbox, "You hold").set_value("JS").run()
    result = app.subheader[0].value
    assert named(refreshed(app).selectbox, "You hold").value == "JS"
    chat, address = (each.value for each in show(app, "Share").code)
    assert "What if you held the J♠" in chat and result in chat
    other = fresh()
    other.query_params["p"] = address.partition("?p=")[2]
    assert other.run().subheader[0].value == result
    assert "What if" not in app.checkbox[0].uncheck().run().code[0].value


@pytest.mark.parametrize("keys", [{"must_beat": "never"}, {"base": "two-handed"}])
def test_the_page_follows_a_change_of_the_rules_in_force_and_can_go_back(app, keys):
    app.text_area[0].set_value(HAND).run()
    named(app.text_input, "Winning bid").set_value("300").run()
    put_in_force(Store(), rules := engine.make_rules(**keys))
    assert app.run().session_state[SESSION].draft.rules == rules and app.text_area[0].value == HAND
    assert "have changed" in app.info[0].value
    named(app.button, "Back to the last position").click().run()
    assert (named(app.selectbox, "Game").value, named(app.text_input, "Winning bid").value) == (
        "Partnership",
        "300",
    )


def test_an_address_keeps_its_own_rules_and_offers_those_in_force(app):
    app.text_area[0].set_value(HAND).run()
    put_in_force(Store(), engine.make_rules(must_beat="never"))
    other = refreshed(app)
    assert named(other.selectbox, "Game").value == "Partnership"
    named(other.button, "Use the rules in force").click().run()
    assert other.session_state[SESSION].draft.rules.must_beat == "never"
