"""The melds that a hand is a few cards short of, and how often the pass or the widow completes them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import combinations_with_replacement
from math import comb, prod
from typing import NamedTuple

from engine.basics.cards import Cards, Suit
from engine.play.choices import cards_to_give
from engine.rules.encoding import SLOT_MELDS, slot_cards
from engine.rules.games import Rules
from engine.rules.melds import Meld, meld, meld_points
from engine.simulation.bids import SuitOutlook, share_receiving

MOST_MISSING = 3


class Hope(NamedTuple):
    needs: Cards
    melds: tuple[Meld, ...]  # all that those cards would make or improve
    adds: int  # to the hand's meld
    chance: float


class WidowOdds(NamedTuple):
    helps: float  # the chance that it adds any meld
    mean_gain: float


def chance_of_drawing(needs: Cards, unseen: Cards, draws: int) -> float:
    """The exact chance that `draws` cards taken blind from `unseen` include all of `needs`.

    >>> chance_of_drawing(Cards("AS"), Cards("AS KS QS JS"), 1)
    0.25
    """
    ways = {0: 1}  # by how many of the draws are cards of the wanted kinds
    for card, wanted in Counter(needs).items():
        copies, grown = unseen.count(card), Counter[int]()
        for used, count in ways.items():
            for taken in range(wanted, copies + 1):
                grown[used + taken] += count * comb(copies, taken)
        ways = grown
    others = sum(card not in needs for card in unseen)
    hits = sum(count * comb(others, draws - used) for used, count in ways.items() if used <= draws)
    return hits / comb(len(unseen), draws)


def short_melds(hand: Cards, trump: Suit) -> Iterator[tuple[int, int, Cards]]:
    """For each meld: its slot, how many the hand holds, and the cards that one more would take."""
    for slot in range(len(SLOT_MELDS)):
        if cards := slot_cards(slot, trump):
            held = min(map(hand.count, cards))
            yield slot, held, Cards(cards * (held + 1)).without(hand)


def hopes(hand: Cards, outlook: SuitOutlook, rules: Rules) -> list[Hope]:
    """Those worth most on average come first. A widow's odds are exact; a pass's are the simulation's."""
    trump, unseen = outlook.suit, rules.pack.without(hand)
    before, found = meld(hand, trump, rules), []
    for needs in dict.fromkeys(needs for _, _, needs in short_melds(hand, trump)):
        if len(needs) > min(MOST_MISSING, cards_to_give(rules)) or not unseen.holds(needs):
            continue
        after = meld(hand.plus(needs), trump, rules)
        if after.total > before.total:
            chance = (
                chance_of_drawing(needs, unseen, rules.widow_size)
                if rules.widow_size
                else share_receiving(outlook, needs)
            )
            made = tuple(each for each in after.melds if each not in before.melds)
            found.append(Hope(needs, made, after.total - before.total, chance))
    return sorted(found, key=lambda hope: (-hope.adds * hope.chance, -hope.adds))


def widow_odds(hand: Cards, trump: Suit, rules: Rules) -> WidowOdds:
    """What the widow does for the meld, counted over every possible widow and before burying."""
    unseen, before = Counter(rules.pack.without(hand)), meld_points(hand, trump, rules)
    helping = gained = 0
    for widow in combinations_with_replacement(unseen, rules.widow_size):
        if ways := prod(comb(unseen[card], widow.count(card)) for card in set(widow)):
            gain = meld_points(hand.plus(widow), trump, rules) - before
            helping += ways * (gain > 0)
            gained += ways * gain
    widows = comb(unseen.total(), rules.widow_size)
    return WidowOdds(helping / widows, gained / widows)


def likely_cards(hand: Cards, outlook: SuitOutlook, rules: Rules) -> Cards:
    """A pass or widow to use as an example: each card is the one that most often came with those before."""
    cards = Cards()
    for _ in range(cards_to_give(rules)):
        # The simulation notes at most two copies of a card received.
        left = [card for card in rules.pack.without(hand.plus(cards)).distinct() if cards.count(card) < 2]
        cards = max((cards.plus([card]) for card in left), key=lambda more: share_receiving(outlook, more))
    return cards
