import re
from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

import pages
from engine import make_rules
from tutor.data.rule_sets import put_in_force
from tutor.data.store import Store
from tutor.ui.analyse import inputs

HAND = "AKQ.T9.J9.ATKJJ"


@pytest.fixture
def app():
    return AppTest.from_file(Path(pages.__file__).with_name("analyse.py"), default_timeout=120).run()


def refreshed(address):
    again = AppTest.from_file(Path(pages.__file__).with_name("analyse.py"), default_timeout=120)
    again.query_params.update(address)
    return again.run()


def headline(app):
    assert not app.exception
    return app.header[0].value


def words(app):
    assert not app.exception
    return re.sub("<.*?>", "", " ".join(each.proto.body for each in app.get("html")))


@pytest.mark.parametrize(
    ("game", "verdict"),
    [
        ("partnership", "name spades"),
        ("two-handed", "260 to meld"),
        ("three-handed", "after the widow"),
        ("double-deck", "name spades"),
    ],
)
def test_each_game_opens_with_an_example_analysed(app, game, verdict):
    assert verdict in headline(app.selectbox(inputs.GAME).set_value(game).run())


@pytest.mark.parametrize(("text", "named"), [("AS 8S", "8S"), ("AS AS AS", "A♠"), ("AS **x**", "x")])
def test_bad_text_is_named_and_stays_in_the_box(app, text, named):
    app.text_area(inputs.HAND).set_value(text).run()
    assert not app.exception and named in app.error[0].value and "**" not in app.error[0].value
    assert app.text_area(inputs.HAND).value == text


def test_fifteen_cards_switch_the_game_in_one_click(app):
    app.text_area(inputs.HAND).set_value("AKQJ9.T9.J99.ATKJJ").run()
    next(button for button in app.button if button.label == "Switch to three-handed").click().run()
    assert " bury " in words(app)
    assert app.text_area(inputs.HAND).value == "AKQJ9.T9.J99.ATKJJ"


def test_the_cards_received_replace_the_example(app):
    assert "For example" in words(app)
    app.text_input(inputs.RECEIVED).set_value("JS JS AC AC").run()
    assert "partner sends the J♠, J♠, A♣ and A♣" in words(app) and "For example" not in words(app)


def test_the_examples_turned_card_is_not_taken_for_the_users(app):
    app.selectbox(inputs.GAME).set_value("two-handed").run().text_area(inputs.HAND).set_value(HAND).run()
    assert headline(app) == "Which card was turned up?"
    assert "with clubs as trump" in headline(app.text_input(inputs.TURNED).set_value("QC").run())


def test_the_page_follows_the_rules_in_force(app):
    put_in_force(Store(), make_rules("partnership", scale="ones"))
    assert "Your meld with spades as trump: 11" in [each.value for each in app.run().subheader]


def test_an_upload_of_many_hands_gives_rows_and_names_the_bad_one(app):
    app.file_uploader[0].upload("hands.txt", f"{HAND}\nAS 8S\n{HAND}".encode("utf-16")).run()
    assert list(app.dataframe[0].value["Row"]) == [1, 3] and "Row 2" in app.warning[0].value
    next(button for button in app.button if button.label == "Close the file").click().run()
    assert not app.dataframe and not app.file_uploader[0].value


def test_a_short_file_gets_the_full_advice_and_a_long_one_says_that_it_does_not(app):
    app.text_area(inputs.HAND).set_value(HAND).run()
    app.file_uploader[0].upload("few.txt", f"{HAND}\n{HAND}".encode()).run()
    assert set(app.dataframe[0].value["Advice"]) == {headline(app)} and not app.info
    app.file_uploader[0].set_value(("many.txt", f"{HAND}\n".encode() * 101, "text/plain")).run()
    assert app.dataframe[0].value["Advice"][0].startswith("Counts") and "hand’s count" in app.info[0].value


def test_suit_signs_take_the_packs_colours(app):
    page = " ".join(each.proto.body for each in app.get("html"))
    assert 'J<span class="sign-D">♦</span>' in page and 'A<span class="sign-C">♣</span>' in page


def test_an_upload_of_one_hand_fills_the_box(app):
    app.file_uploader[0].upload("hand.txt", b"S: AKQ\nH: T9\nD: J9\nC: ATKJJ").run()
    assert app.text_area(inputs.HAND).value.startswith("S: AKQ") and headline(app)


def test_the_players_assumed_can_be_chosen_and_are_named(app):
    assert "a mix of" in words(app)
    assert "with casual players" in words(app.selectbox("company").set_value("standard").run())


def test_a_refresh_keeps_what_was_typed(app):
    app.selectbox(inputs.GAME).set_value("two-handed").run().text_area(inputs.HAND).set_value(HAND).run()
    before = headline(app.text_input(inputs.TURNED).set_value("QC").run())
    again = refreshed(app.query_params)
    assert headline(again) == before and again.text_area(inputs.HAND).value == HAND
    assert "with hearts as trump" in headline(again.text_input(inputs.TURNED).set_value("QH").run())


def test_a_refresh_keeps_a_file_of_hands_until_it_is_closed(app):
    app.file_uploader[0].upload("hands.txt", f"Ann: {HAND}\nBob: {HAND}".encode()).run()
    app.checkbox[0].uncheck().run()
    address = dict(app.query_params)
    again = refreshed(address)
    assert again.dataframe[0].value.equals(app.dataframe[0].value) and not again.checkbox[0].value
    next(button for button in again.button if button.label == "Close the file").click().run()
    assert not again.dataframe and "file" not in again.query_params
    assert "no longer open" in refreshed(address).info[0].value


def test_a_hand_with_no_suits_is_offered_in_the_usual_order(app):
    app.text_area(inputs.HAND).set_value("AKQ T9 J9 ATKJJ").run()
    assert HAND in app.info[0].value and not app.header
    next(button for button in app.button if button.label.startswith("Yes")).click().run()
    assert app.text_area(inputs.HAND).value == HAND and headline(app)
