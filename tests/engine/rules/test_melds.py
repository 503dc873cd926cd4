"""Meld: figures known exactly, and hands that are easy to count wrongly."""

from collections import defaultdict
from itertools import product
from math import comb, prod

import numpy as np
import pytest

from engine import CLUBS, HEARTS, SPADES, Cards, make_rules, meld
from engine.basics.cards import SUITS
from engine.kernel.bid_rounds import PARTNERS_MELD
from engine.simulation.rounds import play_rounds


@pytest.mark.parametrize(
    ("hand", "trump", "rules", "total"),
    [
        ("J9.ATKQJ.T9.TJ9", HEARTS, "partnership", 150),
        ("9.ATKKQQJ.T9.T9", HEARTS, "partnership", 190),
        ("KKQQ.T99.JT.ATJ", CLUBS, "partnership", 80),
        ("JD QS", CLUBS, "partnership", 40),
        ("QS JD", CLUBS, "partnership", 40),
        ("KQ.KQ.KQ.KQ", SPADES, "partnership", 240),
        ("AATTKKQQJJ99...", SPADES, "partnership", 1520),
        ("AAA.AAA.AAA.AAA", SPADES, "double-deck", 150),
        ("QQQQ..JJJJ.", HEARTS, "double-deck", 90),
        ("AA.AA.AA.AA", SPADES, "partnership", 1000),
        ("AA.AA.AA.AA", SPADES, "two-handed", 200),
        ("AATTKKQQJJ...", SPADES, "two-handed", 300),
        ("QQ..JJ.", HEARTS, "two-handed", 300),
    ],
)
def test_a_hand_melds(hand, trump, rules, total):
    assert meld(hand, trump, rules).total == total


def test_a_queen_in_two_classes_is_shown_once():
    assert meld("KKQQ.T99.JT.ATJ", CLUBS).shown == Cards("KS KS QS QS JD")


def holdings(rules, faces):
    """Each way to hold copies of these cards, with its chance."""
    size, rest = rules.hand_size, len(rules.pack) - rules.copies * len(faces)
    for copies in product(range(rules.copies + 1), repeat=len(faces)):
        if sum(copies) <= size:
            ways = prod(comb(rules.copies, n) for n in copies) * comb(rest, size - sum(copies))
            yield (
                Cards(c for c, n in zip(faces, copies, strict=True) for _ in range(n)),
                ways / comb(len(rules.pack), size),
            )


def counted(rules, faces, kinds):
    """The chance of holding a meld of these kinds in these cards with spades trump, and its mean."""
    chance = mean = 0
    for cards, share in holdings(rules, faces.split()):
        points = sum(each.points for each in meld(cards, SPADES, rules).melds if each.kind in kinds)
        chance, mean = chance + share * bool(points), mean + share * points
    return chance, mean


def hands_by_size(suit_counts):
    """From the ways to hold n cards of one suit, the ways to hold n cards of all four."""
    total = np.array([1], object)
    for _ in SUITS:
        total = np.convolve(total, np.array([suit_counts[n] for n in range(max(suit_counts) + 1)], object))
    return total


@pytest.mark.parametrize(
    ("game", "distinct", "pinochle", "aces", "run", "mean"),
    [
        ("partnership", 287_134_346, 18.571, 2.7624, 3.8300, 40.708),
        ("three-handed", 2_252_056_776, 27.413, 6.5227, 11.796, 68.742),
        ("double-deck", 35_561_166_195, 47.162, 20.895, 47.823, 167.486),
    ],
)
def test_the_exact_odds(game, distinct, pinochle, aces, run, mean):
    rules = make_rules(game, scale="tens")
    spades = rules.pack.of_suit(SPADES).distinct()
    shapes, runless = defaultdict(int), defaultdict(int)
    for copies in product(range(rules.copies + 1), repeat=len(spades)):
        cards = [card for card, n in zip(spades, copies, strict=True) for _ in range(n)]
        shapes[len(cards)] += 1
        if all(each.kind != "run" for each in meld(cards, SPADES, rules).melds):
            runless[len(cards)] += prod(comb(rules.copies, n) for n in copies)
    assert hands_by_size(shapes)[rules.hand_size] == distinct
    without_run = hands_by_size(runless)[rules.hand_size] / comb(len(rules.pack), rules.hand_size)
    assert 100 * (1 - without_run) == pytest.approx(run, abs=5e-4)

    parts = {
        "trump": counted(rules, " ".join(spades), ("run", "royal_marriage", "dix")),
        "pinochle": counted(rules, "QS JD", ("pinochle",)),
        **{suit: counted(rules, f"K{suit} Q{suit}", ("marriage",)) for suit in "HDC"},
        **{
            name: counted(rules, " ".join(name[0].upper() + suit for suit in SUITS), (f"{name}_around",))
            for name in ("aces", "kings", "queens", "jacks")
        },
    }
    assert 100 * parts["pinochle"][0] == pytest.approx(pinochle, abs=5e-4)
    assert 100 * parts["aces"][0] == pytest.approx(aces, abs=5e-4)
    assert sum(part[1] for part in parts.values()) == pytest.approx(mean, abs=5e-4)


@pytest.mark.parametrize(("game", "mean"), [("partnership", 40.708), ("double-deck", 167.486)])
def test_the_kernels_deals_meld_the_exact_mean(game, mean):
    melds = play_rounds(make_rules(game, scale="tens", pass_cards=0), 40_000)[:, PARTNERS_MELD]
    assert melds.mean() == pytest.approx(mean, abs=3 * melds.std() / 200)
