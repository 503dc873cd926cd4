"""Starts hands: from a deal number, or from cards already dealt."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping, Sequence
from typing import Any

from engine.basics.cards import Card, Cards, Seat
from engine.basics.frozen import FrozenDict
from engine.errors import PinochleError
from engine.kernel.layout import DIX, STOCK_SIZE
from engine.play.bid_round import BidRound
from engine.play.position import Laid, Phase
from engine.play.state import State
from engine.play.stock_melds import NOTHING_SERVED, slot_meld
from engine.play.stock_round import StockRound
from engine.rules.games import Rules
from engine.rules.house_rules import RulesLike, make_rules
from engine.rules.scoring import Standing, opening_standing

DEAL_NUMBERS = 10**12


def deal(rules: RulesLike, number: int, standing: Standing | None = None) -> State:
    """The hand with this deal number, which fixes the cards and the dealer in every release."""
    rules = make_rules(rules)
    if type(number) is not int or not 0 <= number < DEAL_NUMBERS:
        raise PinochleError(
            f"A deal number is a whole number from 0 to {DEAL_NUMBERS - 1:,}, not {number!r}."
        )
    # Sorting by a hash, unlike a library's shuffle, cannot change with a new version of that library.
    places = sorted(
        range(len(rules.pack)), key=lambda place: hashlib.sha256(b"%d:%d" % (number, place)).digest()
    )
    cards, size = [rules.pack[place] for place in places], rules.hand_size
    hands = {seat: Cards(cards[size * place : size * (place + 1)]) for place, seat in enumerate(rules.seats)}
    rest, dealer = cards[size * len(rules.seats) :], dealer_of(number, rules)
    if rules.has_auction:
        return start_bid_round(rules, dealer, hands, standing, Cards(rest) or None)
    return start_stock_round(rules, dealer, hands, standing, rest[0], rest[1:])


def dealer_of(number: int, rules: Rules) -> Seat:
    return rules.seats[number % len(rules.seats)]


def start_bid_round(
    rules: Rules, dealer: Seat, hands: Mapping[Seat, Cards], standing: Standing | None, widow: Cards | None
) -> BidRound:
    return BidRound(**_opening(rules, dealer, hands, standing), phase=Phase.AUCTION, widow=widow)


def start_stock_round(
    rules: Rules,
    dealer: Seat,
    hands: Mapping[Seat, Cards],
    standing: Standing | None,
    turned: Card,
    stock: Sequence[Card | None],
) -> StockRound:
    dix = slot_meld(DIX, turned[1], rules.meld_figures("dix")[0])
    return StockRound(
        **_opening(rules, dealer, hands, standing),
        phase=Phase.PLAY,
        trump=turned[1],
        first_turned=turned,
        turned=turned,
        stock=(*stock, *[None] * (STOCK_SIZE - len(stock))),
        laid=(Laid(dealer, 0, dix, Cards()),) if turned in dix.cards and dix.points else (),
        served=FrozenDict.each(rules.seats, NOTHING_SERVED),
    )


def _opening(
    rules: Rules, dealer: Seat, hands: Mapping[Seat, Cards], standing: Standing | None
) -> dict[str, Any]:
    standing = standing or opening_standing(rules)
    return {
        "rules": rules,
        "dealer": dealer,
        "scores": standing.scores,
        "target": standing.target,
        "deals_played": standing.deals_played,
        "to_act": rules.left_of(dealer),
        "dealt": FrozenDict(hands),
        "hands": FrozenDict(hands),
    }
