import pytest

from engine import Cards
from engine.basics.cards import SEAT_NAMES, SUIT_NAMES, label
from tests.tutor.table.games import GAMES, moments, start
from tutor.table.knowledge import what_you_know


@pytest.mark.parametrize("game", GAMES)
def test_all_that_you_know_is_true_of_the_hidden_cards(game):
    denials = 0
    for table in (each for number in range(4) for each in moments(start(game, number, "random"))):
        state, facts = table.hand, what_you_know(table.view)
        if not facts:
            continue
        trumps, counters, *players = facts
        theirs = Cards(card for seat, hand in state.hands.items() if seat != "S" for card in hand)
        assert trumps.cards.holds(theirs.of_suit(state.trump))
        assert trumps.cards.plus(counters.cards).holds(Cards(filter(state.rules.card_points, theirs)))
        if len(state.hands) == 4:
            assert trumps.cards == theirs.of_suit(state.trump)
        for fact in players:
            hand = next(state.hands[seat] for seat, name in SEAT_NAMES.items() if name == fact.label)
            assert hand.holds(fact.cards)
            assert not any(label(card) in fact.text or SUIT_NAMES[card[1]] in fact.text for card in hand)
            denials += "Out of" in fact.text
    assert denials
