"""Duties in play that are easy to get wrong."""

import pytest

from engine import CLUBS, SPADES, Cards, PinochleError, legal
from engine.rules.tricks import winning_place


@pytest.mark.parametrize(
    ("hand", "trick", "trump", "cards", "rule"),
    [
        ("QS 9S AD", "KH AS", SPADES, "QS 9S", "must play a trump"),
        ("AH JH TC", "QH 9C", CLUBS, "AH JH", "must follow suit"),
        ("KH QH", "JH 9C 9H", CLUBS, "KH QH", "must follow suit"),
        ("AH KH 9H", "KH", CLUBS, "AH", "you can beat the K♥"),
        ("AH 9H", "KH 9H", CLUBS, "AH", "you can beat the K♥"),
        ("AC 9C AD", "KH QC", CLUBS, "AC", "you can beat the Q♣"),
        ("AD AD 9S", "KH", CLUBS, "9S AD", "any card"),
    ],
)
def test_the_cards_that_may_be_played(hand, trick, trump, cards, rule):
    answer = legal(hand, trick, trump)
    assert answer.cards == Cards(cards)
    assert rule in answer.reason


@pytest.mark.parametrize(
    ("trick", "place"), [("JH 9C 9H KH", 1), ("AH AH", 0), ("9H AS AD", 0), ("KH TH", 1)]
)
def test_who_wins_with_clubs_trump(trick, place):
    assert winning_place(trick.split(), CLUBS) == place


def test_in_two_handed_only_a_trump_lead_must_be_beaten():
    assert legal("AH 9H", "KH", CLUBS, "two-handed").cards == Cards("AH 9H")
    assert legal("AC 9C", "KC", CLUBS, "two-handed").cards == Cards("AC")


def test_a_full_trick_takes_no_card():
    with pytest.raises(PinochleError, match="already full"):
        legal("AH", "KH 9H", CLUBS, "two-handed")
