"""Meld in the bidding games, where a whole hand is counted at once."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from .cards import SUITS, Rules, in_order

AROUNDS = {"aces_around": "A", "kings_around": "K", "queens_around": "Q", "jacks_around": "J"}
PINOCHLE = ["QS", "JD"]


class Meld(NamedTuple):
    points: int
    cards: list[str]


def run_cards(trump: str) -> list[str]:
    return [rank + trump for rank in "ATKQJ"]


def marriage_cards(suit: str) -> list[str]:
    return ["K" + suit, "Q" + suit]


def around_cards(rank: str) -> list[str]:
    return [rank + suit for suit in SUITS]


def figure(name: str, times: int, rules: Rules) -> int:
    """What a meld is worth when it is held this many times."""
    return rules["meld_values"][name][times - 1] if times else 0


def times_held(cards: list[str], hand: list[str]) -> int:
    return min(hand.count(card) for card in cards)


def meld(hand: list[str], trump: str | None, rules: Rules) -> int:
    """The hand's meld. With no trump there is no run or dix, and every marriage is plain."""
    if rules["meld_values"]["roundhouse"][0] or rules["meld_values"]["run_and_marriage"][0]:
        return max(_totals_with_combinations(hand, trump, rules))
    return _sum_of_parts(hand, trump, rules)


def _sum_of_parts(hand: list[str], trump: str | None, rules: Rules) -> int:
    return sum(found.points for melds in _classes(hand, trump, rules) for found in melds)


def _totals_with_combinations(hand: list[str], trump: str | None, rules: Rules) -> Iterator[int]:
    """The meld for each way of making roundhouses, and runs with a marriage, out of the other melds."""
    sets = [("marriage", times_held(marriage_cards(suit), hand)) for suit in SUITS if suit != trump]
    sets += [
        (name, times_held(around_cards(AROUNDS[name]), hand)) for name in ("kings_around", "queens_around")
    ]
    runs = len(_runs_and_royal_marriages(hand, trump, rules)[0].cards) // 5 if trump else 0
    royals = (
        times_held(marriage_cards(trump), hand) - runs if trump and not (runs and rules["run_extras"]) else 0
    )
    most = times_held(around_cards("K") + around_cards("Q"), hand) if figure("roundhouse", 1, rules) else 0
    for houses in range(most + 1):
        for married in range(min(runs, royals) + 1 if figure("run_and_marriage", 1, rules) else 1):
            total = _sum_of_parts(hand, trump, rules)
            total += figure("roundhouse", houses, rules) + figure("run_and_marriage", married, rules)
            spare = min(houses, royals - married)
            used = [(name, held, houses) for name, held in sets]
            for name, held, taken in [
                *used,
                ("run", runs, married),
                ("royal_marriage", royals, married + spare),
            ]:
                total += figure(name, held - taken, rules) - figure(name, held, rules)
            yield total - ((houses - spare) * figure("royal_marriage", 1, rules) if trump else 0)


def shown(hand: list[str], trump: str | None, rules: Rules) -> list[str]:
    """The cards that the hand's meld needs."""
    needed: Counter[str] = Counter()
    for melds in _classes(hand, trump, rules):
        # A card serves once in each class, so the class that needs most copies decides.
        needed |= Counter(card for found in melds if found.points for card in found.cards)
    return in_order(needed.elements())


def _classes(hand: list[str], trump: str | None, rules: Rules) -> list[list[Meld]]:
    class_a = [_every("marriage", marriage_cards(suit), hand, rules) for suit in SUITS if suit != trump]
    if trump is not None:
        class_a += _runs_and_royal_marriages(hand, trump, rules)
        class_a.append(_every("dix", ["9" + trump], hand, rules))
    class_b = [_every(name, around_cards(rank), hand, rules) for name, rank in AROUNDS.items()]
    class_c = [_every("pinochle", PINOCHLE, hand, rules)]
    return [class_a, class_b, class_c]


def _every(name: str, cards: list[str], hand: list[str], rules: Rules) -> Meld:
    times = times_held(cards, hand)
    return Meld(figure(name, times, rules), cards * times)


def _runs_and_royal_marriages(hand: list[str], trump: str, rules: Rules) -> list[Meld]:
    """The best way to share the trump kings and queens; with the fewest runs on a tie."""
    king, queen = marriage_cards(trump)
    most_runs = times_held(run_cards(trump), hand) if figure("run", 1, rules) else 0
    ways = []
    for runs in range(most_runs + 1):
        left = [king] * (hand.count(king) - runs) + [queen] * (hand.count(queen) - runs)
        if runs and rules["run_extras"]:
            rest = Meld(len(left) * figure("royal_marriage", 1, rules), left)
        else:
            rest = _every("royal_marriage", [king, queen], left, rules)
        ways.append([Meld(figure("run", runs, rules), run_cards(trump) * runs), rest])
    return max(ways, key=lambda way: sum(found.points for found in way))
