"""The reference on positions that other Pinochle programs get wrong."""

import random

import pytest
from pinochle_reference import (
    best_meld_order_total,
    legal,
    meld,
    pass_ties,
    random_round,
    score,
    shown,
    winner,
)

PARTNERSHIP = {
    "base": "partnership",
    "scale": "tens",
    "trick_points": "counters",
    "last_trick": 10,
    "pass_cards": 4,
    "must_beat": "always",
    "trump_needs_marriage": False,
    "first_lead": "any",
    "run_extras": False,
    "save_meld": "points",
    "min_meld": 0,
    "min_trick_points": 0,
    "widow": 0,
    "first_leader": "bidder",
    "set_scores": "minus-bid",
    "round_tricks": False,
    "meld_values": {
        "roundhouse": [0],
        "run_and_marriage": [0],
        "run": [150, 1500, 2250, 3000],
        "royal_marriage": [40, 80, 120, 160],
        "marriage": [20, 40, 60, 80],
        "dix": [10, 20, 30, 40],
        "aces_around": [100, 1000, 1500, 2000],
        "kings_around": [80, 800, 1200, 1600],
        "queens_around": [60, 600, 900, 1200],
        "jacks_around": [40, 400, 600, 800],
        "pinochle": [40, 300, 600, 900],
    },
}
THREE_HANDED = PARTNERSHIP | {"base": "three-handed", "pass_cards": 0, "widow": 3}
TWO_HANDED = PARTNERSHIP | {"base": "two-handed", "trick_points": "classic", "must_beat": "trump-leads"}
DOUBLE_DECK = PARTNERSHIP | {
    "base": "double-deck",
    "scale": "ones",
    "last_trick": 2,
    "pass_cards": 0,
    "trump_needs_marriage": True,
    "min_meld": 20,
    "min_trick_points": 20,
    "meld_values": {
        name: [figure // 10 for figure in figures] for name, figures in PARTNERSHIP["meld_values"].items()
    },
}


def hand(dotted):
    return [rank + suit for suit, ranks in zip("SHDC", dotted.split("."), strict=True) for rank in ranks]


def test_a_player_who_cannot_overtrump_still_trumps():
    assert legal(["QS", "9S", "AD"], ["KH", "AS"], "S", PARTNERSHIP) == {"QS", "9S"}


def test_any_card_of_the_led_suit_is_legal_once_it_is_trumped():
    assert legal(["AH", "JH", "TC"], ["QH", "9C"], "C", PARTNERSHIP) == {"AH", "JH"}


def test_ranks_do_not_compare_across_suits():
    assert winner(["JH", "9C", "9H", "KH"], "C") == 1


def test_the_earlier_twin_wins():
    assert winner(["KH", "AH", "AH"], "C") == 1


def test_a_run_absorbs_one_marriage():
    assert meld(hand("J9.ATKQJ.T9.TJ9"), "H", PARTNERSHIP) == 150
    assert meld(hand("9.ATKKQQJ.T9.T9"), "H", PARTNERSHIP) == 190
    assert meld(hand("9.ATKKQQJ.T9.T9"), "H", PARTNERSHIP | {"run_extras": True}) == 230


def test_a_queen_in_two_classes_is_shown_once():
    cards = hand("KKQQ.T99.JT.ATJ")
    assert meld(cards, "C", PARTNERSHIP) == 80
    assert shown(cards, "C", PARTNERSHIP) == ["KS", "KS", "QS", "QS", "JD"]


def test_a_pinochle_in_either_order():
    assert meld(["JD", "QS"], None, PARTNERSHIP) == meld(["QS", "JD"], None, PARTNERSHIP) == 40


def test_defenders_who_take_nothing_lose_their_meld():
    assert score(PARTNERSHIP, 250, 0, [100, 140], [250, 0], [12, 0]) == [350, 0]


def test_exactly_the_bid_is_made_and_less_is_set():
    assert score(PARTNERSHIP, 250, 1, [20, 100], [100, 150], [5, 7]) == [120, 250]
    assert score(PARTNERSHIP, 260, 1, [20, 100], [100, 150], [5, 7]) == [120, -260]


def test_passing_back_empties_the_shortest_aceless_suit():
    cards = hand("T9.AATKQJ9.AK9.KTJ9")
    assert pass_ties(cards, "H", PARTNERSHIP, True, 4, []) == {"TS", "9S"}
    assert pass_ties(cards, "H", PARTNERSHIP, True, 1, []) == {"KD", "KC"}


def test_two_handed_melds_score_most_in_the_right_order():
    assert best_meld_order_total(hand(".ATKQJ.."), "H", TWO_HANDED) == 190
    assert best_meld_order_total(hand("QQ..JJ."), "H", TWO_HANDED) == 300
    # The last meld has no fresh card, so kings and queens around cost one marriage.
    assert best_meld_order_total(hand("KQ.KQ.KQ.KQ"), "H", TWO_HANDED) == 220


@pytest.mark.parametrize(
    ("rules", "points", "tricks"),
    [(PARTNERSHIP, 250, 12), (TWO_HANDED, 250, 24), (THREE_HANDED, 250, 15), (DOUBLE_DECK, 50, 20)],
    ids=["partnership", "two-handed", "three-handed", "double-deck"],
)
def test_every_trick_and_point_is_taken(rules, points, tricks):
    rng = random.Random(1)
    for _ in range(30):
        played = random_round(rules, rng)
        assert (sum(played["points"]), sum(played["tricks"])) == (points, tricks)
