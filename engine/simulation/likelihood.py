"""What the other players' calls, trump, passes and cards suggest about the hidden hands."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from typing import Any

import numpy as np

from engine.basics.cards import Cards, Seat
from engine.kernel.simulation.auction import SAFE_BELOW_CEILING
from engine.kernel.simulation.hidden import Hidden
from engine.kernel.simulation.likelihood import AS_DEALT, GOT_PASS, OBSERVED, PASS_UNSEEN, SENT_PASS, Observed
from engine.kernel.simulation.model import (
    BIDDERS_CARDS,
    CARD_COUNTS,
    DEFENDERS_VIEW,
    PARTNERS_CARDS,
    PARTNERS_VIEW,
)
from engine.kernel.simulation.policy import cards_given
from engine.kernel.veteran.bidding import KEPT_IN_HAND, TO_STAY_IN, credit_for
from engine.play.choices import cards_to_give
from engine.play.position import Phase
from engine.play.view import View
from engine.rules.bidding import Call, high_call, meld_bids_open, next_bid, still_in
from engine.rules.conventions import Shown, calls_shown, replay
from engine.rules.count import figures_for
from engine.rules.encoding import CARD_OF, NUMBER_OF, kernel_rules, to_hand, to_suit
from engine.simulation.calibration import stock_shape_share
from engine.simulation.constraints import Holder, meld_is_down
from engine.simulation.players import Players
from engine.simulation.regression import Floats

_FAR = 1e6
_CARDS_WEIGHED = 24  # the latest. With more, too few deals of a long hand fit them all
_MOST_LOG_ODDS_A_CARD = 5
_LEAN = -1.2


def nothing_observed(view: View) -> Observed:
    """Only the cards played, to be replayed on each deal."""
    observed: Any = np.zeros(1, OBSERVED)[0]
    observed["seat"], observed["meld_is_down"] = view.rules.seats.index(view.seat), meld_is_down(view)
    observed["cards_played"] = observed["weigh_cards_from"] = len(play := view.play)
    observed["play"][: len(play)] = [NUMBER_OF[card] for card in play]
    return observed


def observe(view: View, holders: list[Holder], players: Players, hidden: Hidden) -> Observed:
    """Tilts the odds in `hidden` by whatever can be told card by card, and returns the rest."""
    observed = nothing_observed(view)
    observed["weigh_cards_from"] -= _CARDS_WEIGHED
    shown = calls_shown(view.auction, view.dealer, view.rules) if view.auction else ()
    for row, (seat, _, _) in enumerate(holders):
        if (shape := _shape(view, seat, players)) is not None:
            cards = np.arange(24)
            by_card = shape[cards // 4 + 6 * (cards % 4 != to_suit(view.trump))]
            by_card = by_card.clip(-_MOST_LOG_ODDS_A_CARD, _MOST_LOG_ODDS_A_CARD)
            hidden["odds"][row] *= np.exp(by_card[:, None] * np.arange(5))
            observed["has_shape"][row], observed["shape"][row, CARD_COUNTS:] = True, shape[CARD_COUNTS:]
        if seat and view.rules.has_auction:
            observed["since_deal"][row] = _since_deal(view, seat)
            if observed["since_deal"][row] == SENT_PASS:
                observed["lean"] = _lean(view, seat, players)
                hidden["odds"][row] *= np.exp(observed["lean"][:, None] * np.arange(5))
            observed["named_trump"][row] = seat == view.bidder and view.phase is Phase.PASS
            _note_calls(view, seat, shown, players, observed, row)
    observed["strongest"] = observed["bid_to"][: len(holders), 0].argmax()
    return observed


def _shape(view: View, seat: Seat | None, players: Players) -> Floats | None:
    """The log odds of a hand that has named trump or changed since the deal, if this is one."""
    if not view.rules.has_auction:
        share: float = stock_shape_share(view.draws)
        return players.shape(seat)[DEFENDERS_VIEW, BIDDERS_CARDS] * share if seat else None
    if not meld_is_down(view) or view.bidder is None or view.bidder == view.seat:
        return None
    partner, shape = view.rules.partner_of(view.bidder), players.shape(view.bidder)
    if seat == view.bidder:
        has_passed = view.seat == partner and not view.rules.widow_size
        return shape[PARTNERS_VIEW if has_passed else DEFENDERS_VIEW, BIDDERS_CARDS, :]
    has_changed = seat is None if view.rules.widow_size else seat == partner and view.rules.pass_cards
    return shape[DEFENDERS_VIEW, PARTNERS_CARDS, :] if has_changed else None


def _lean(view: View, seat: Seat, players: Players) -> Floats:
    """Against each card that partner would seemingly have passed in place of one of those that came."""
    passed, rules, trump = view.passed or Cards(), kernel_rules(view.rules), to_suit(view.trump)
    lean, kinds = np.zeros(len(CARD_OF)), [each.kind for each in players.at(seat)]
    for (number, card), kind in product(enumerate(CARD_OF), kinds):
        if passed.count(card) < view.rules.copies:
            given = cards_given(to_hand(passed.plus([card])), 0, trump, False, rules, players.model, kind)
            lean[number] += (given != to_hand(passed)) * _LEAN / len(kinds)
    return lean


def _since_deal(view: View, seat: Seat) -> int:
    rules, bidder = view.rules, view.bidder
    exchanged = seat == bidder or (rules.pass_cards and seat == rules.partner_of(bidder or seat))
    if not (bidder and exchanged and cards_to_give(rules)):
        return AS_DEALT
    if view.passed and (view.returned or not meld_is_down(view)):
        return GOT_PASS if seat == bidder else SENT_PASS
    return PASS_UNSEEN if meld_is_down(view) else AS_DEALT


def _note_calls(
    view: View, seat: Seat, shown: Sequence[Shown], players: Players, observed: Observed, row: int
) -> None:
    rules = view.rules
    observed["bid_to"][row], observed["passed_at"][row] = -_FAR, _FAR
    observed["weigh_calls"][row] = view.phase is Phase.AUCTION or bool(view.auction or view.bid)
    if view.bid and not view.auction:  # only the contract is remembered
        if seat == view.bidder:
            observed["bid_to"][row] = view.bid
        elif rules.partner_of(seat) != view.bidder:
            observed["passed_at"][row] = next_bid(view.bid, rules)
    places = [place for place, call in enumerate(view.auction) if call.seat == seat]
    telling = places[:1] + places[-2:]  # the first may be a signal, and the last two bound the ceiling
    for place, (call, meaning, meld) in enumerate(shown):
        if call.seat != seat or place not in telling:
            continue
        before = view.auction[:place]
        high, jumps = high_call(before), dict(meld_bids_open(before, seat, rules))
        if call.bid is None and high and set(still_in(before, rules)) == set(rules.side_of(seat)):
            continue  # leaving the bid to partner says nothing
        if meaning == "meld":
            observed["meld_at_least"][row] = meld
            continue
        if jumps:
            observed["meld_under"][row] = min(jumps.values())
        extra = _beyond_own_hand(view, seat, before, players)
        if call.bid is None:
            observed["passed_at"][row] = next_bid(high.bid if high else None, rules) - extra
        elif meaning != "nothing":
            is_signal = np.array([False, meaning in ("aces", "save")])
            observed["bid_to"][row] = np.where(is_signal, -_FAR, call.bid - extra)
            if rules.one_bid and seat != view.dealer:  # a better hand would have jumped further
                short = np.array([SAFE_BELOW_CEILING, KEPT_IN_HAND]) * rules.scaled(10)
                observed["passed_at"][row] = next_bid(call.bid, rules) + short - extra
                if call.bid > next_bid(high.bid if high else None, rules):
                    observed["bid_to"][row] += short / 2  # people keep less in hand than the bots do
            observed["showed_aces"][row, 1] |= meaning == "aces"


def _beyond_own_hand(view: View, seat: Seat, before: Sequence[Call], players: Players) -> Floats:
    """How far past its own hand's worth the seat would go after these calls: as Standard, and as the others."""
    rules, partner = view.rules, view.rules.partner_of(seat)
    if not partner:
        return np.zeros(2)
    calls, shown = replay(before, view.dealer, rules)
    meld = int(calls["meld_shown"][rules.seats.index(partner)])
    credit = credit_for(calls, kernel_rules(rules), figures_for(rules), rules.seats.index(seat))
    high = next((each for each in reversed(shown) if each.call.bid), None)
    if high and high.call.seat == partner and high.meaning in ("wants-bid", "asks-meld"):
        credit -= TO_STAY_IN * rules.scaled(10)
    return np.array([meld - players.partners_meld(seat) if meld else 0, credit])
