"""Why one suit is a better trump than another."""

from __future__ import annotations

from collections.abc import Iterator

from engine import Cards
from engine.basics.cards import SUIT_NAMES, Suit, label
from engine.rules.melds import meld_points
from tutor.coach.contrast import NOTABLE_SHARE, Contrast, Idea
from tutor.coach.reading import outranks, suit_count
from tutor.coach.words import card_list

_THEME = "name-the-best-suit"


def ideas(pair: Contrast) -> Iterator[Idea]:
    good, bad = str(pair.better.action), str(pair.worse.action)
    for_meld, for_tricks = [*_meld(pair, good, bad), *_pinochle(pair, good)], list(_tricks(pair, good, bad))
    yield from for_meld + for_tricks if pair.meld_gain > pair.trick_gain else for_tricks + for_meld


def _meld(pair: Contrast, good: Suit, bad: Suit) -> Iterator[Idea]:
    hand = pair.view.hand
    more, less = (meld_points(hand, suit, pair.rules) for suit in (good, bad))
    lacks, other = (Cards(rank + suit for rank in "ATKQJ").without(hand) for suit in (good, bad))
    if more > less:
        yield Idea(
            _THEME,
            f"your hand melds {more} with {SUIT_NAMES[good]} as trump, and {less or 'nothing'} with {SUIT_NAMES[bad]}",
            lesson="Count your meld in each suit before you name one: runs and royal marriages count only in trump.",
        )
    if 0 < len(lacks) < len(other) and pair.good.our_run - pair.bad.our_run >= NOTABLE_SHARE:
        yield Idea(
            _THEME,
            f"for a run in {SUIT_NAMES[good]} you need the {card_list(lacks)} from partner",
            f"in {SUIT_NAMES[bad]} you need the {card_list(other)}",
            "When partner is to pass you cards, favour the suit in which a run is likeliest to fill.",
        )


def _pinochle(pair: Contrast, good: Suit) -> Iterator[Idea]:
    halves = {"S": ("QS", "JD"), "D": ("JD", "QS")}
    if good in halves and pair.rules.pass_cards and pair.is_notable(pair.meld_gain):
        wanted, held = halves[good]
        if pair.view.hand.count(held) > pair.view.hand.count(wanted):
            yield Idea(
                _THEME,
                f"with {SUIT_NAMES[good]} as trump partner will pass you any {label(wanted)}, "
                f"which makes a pinochle with your {label(held)}",
                lesson="Holding half a pinochle, favour the suit of the other half: partner passes you trumps.",
            )


def _tricks(pair: Contrast, good: Suit, bad: Suit) -> Iterator[Idea]:
    mine, other = (pair.view.hand.of_suit(suit) for suit in (good, bad))
    tops, others = (Cards(card for card in cards if card[0] in "AT") for cards in (mine, other))
    if pair.trick_gain <= 0:
        if len(mine) > len(other) and pair.is_notable(pair.good.their_meld - pair.bad.their_meld):
            yield Idea(
                _THEME,
                f"you hold {suit_count(len(mine), good)} and {suit_count(len(other), bad)}, "
                f"so the opponents have fewer {SUIT_NAMES[good]} to meld",
                lesson="The trump that you name counts for the opponents' meld too: the more of it you hold, "
                "the less they can score.",
            )
        return
    if len(mine) > len(other):
        yield Idea(
            _THEME,
            f"you hold {suit_count(len(mine), good)} and {'only ' * bool(other)}{suit_count(len(other), bad)}",
            lesson="Length counts most in trump: the longer suit outlasts the opponents' trumps, "
            "and takes the last tricks.",
        )
    aces, side_aces = (Cards(card for card in cards if card[0] == "A") for cards in (mine, other))
    if len(mine) >= len(other) - 1 and (len(tops) > len(others) or len(aces) > len(side_aces)):
        yield Idea(
            _THEME,
            f"your {SUIT_NAMES[good]} are headed by the {card_list(tops)}",
            f"in {SUIT_NAMES[bad]} you have {f'only the {card_list(others)} at the top' if others else 'no ace or ten'}",
            "Between suits of much the same length, name the one with the aces and tens: "
            "they draw trump without losing the lead.",
        )
    elif len(side_aces) > len(aces) and len(mine) >= len(other):
        yield Idea(
            _THEME,
            f"the {card_list(side_aces)} can win in a side suit, "
            f"while your small {SUIT_NAMES[good]} need to be trumps to win",
            lesson="Of two long suits, think of naming the weaker: the other's aces take tricks anyway.",
        )
    elif len(mine) == len(other) and not any(map(outranks, other, mine)) and any(map(outranks, mine, other)):
        yield Idea(
            _THEME,
            f"the {card_list(mine)} are higher cards than the {card_list(other)}",
            lesson="Between suits of the same length, name the one with the higher cards.",
        )
