"""How well a sampled deal explains what the other players did. Nothing here is ever 0: people do odd things."""

from __future__ import annotations

import math
from typing import Any, TypeAlias

import numpy as np

from engine.kernel.bits import ACES, NO_TRUMP, Hand, count, first, load, minus, plus, size
from engine.kernel.compiler import inner, routine
from engine.kernel.layout import PASSED, RETURNED, KernelRules, Table
from engine.kernel.meld import count_meld
from engine.kernel.simulation.evaluator import best_trump, ceilings_in, hand_features, weigh
from engine.kernel.simulation.hidden import HOLDERS, chance
from engine.kernel.simulation.model import (
    BIDDERS_CARDS,
    HAND_FEATURES,
    OUTPUT_SCALE,
    PARTNERS_CARDS,
    STANDARD,
    Model,
)
from engine.kernel.simulation.networks import contenders, playable
from engine.kernel.simulation.policy import asks_the_network, cards_given, cards_liked

Observed: TypeAlias = Any

# How the hand that a holder was dealt, and bid on, follows from the cards that it now holds.
AS_DEALT, SENT_PASS, GOT_PASS, PASS_UNSEEN = range(4)

# What each holder of hidden cards was seen to do.
OBSERVED = np.dtype(
    [
        ("seat", np.int64),  # whose view it is
        ("strongest", np.int64),  # the holder whose calls rule out most
        ("has_shape", np.int64, HOLDERS),
        ("shape", np.float64, (HOLDERS, HAND_FEATURES)),  # log odds that `Hidden.odds` does not already hold
        ("since_deal", np.int64, HOLDERS),
        ("lean", np.float64, 24),  # log odds with which the passer is dealt each card, only to save tries
        ("weigh_calls", np.int64, HOLDERS),
        # These three differ for Standard (0) and for those who keep Veteran's manners and conventions (1).
        ("bid_to", np.float64, (HOLDERS, 2)),
        ("passed_at", np.float64, (HOLDERS, 2)),
        ("showed_aces", np.int64, (HOLDERS, 2)),
        ("meld_at_least", np.int64, HOLDERS),  # from meld bids, made and not made
        ("meld_under", np.int64, HOLDERS),
        ("named_trump", np.int64, HOLDERS),
        ("meld_is_down", np.int64),  # if so, the table stands before the first lead, and `play` follows
        ("cards_played", np.int64),
        ("weigh_cards_from", np.int64),
        ("play", np.int8, 80),
    ]
)

# How likely each of these is taken to be, beside doing what the model expects.
_ODD_PASS = 0.02
_LOOSE_BID = 0.03
_FALSE_SIGNAL = (
    0.0005  # far below the odds of being dealt a big meld, so that a bid which shows one is believed
)
_MELD_KEPT_QUIET = 0.2
_ODD_TRUMP = 0.02
_ODD_PASSED_CARD = 0.15
_ODD_CARD = 0.4

# In tens: a suit worth this much less is named about a third as often, and a loose bid strays this far.
_TRUMP_DOUBT, _LOOSE_SPREAD = 1.2, 3.5
_ODDS_A_POINT = 0.5  # log odds against a card for each point that the network thinks it throws away
_MOST_LOG_ODDS = 30.0


@inner
def _bounded_exp(log_odds: float) -> float:
    return math.exp(min(max(log_odds, -_MOST_LOG_ODDS), _MOST_LOG_ODDS))


@inner
def _over(price: float, ceiling: float, spread: float) -> float:
    """The chance that a player goes as far as this price, if `ceiling` is how far they go on average."""
    return 1 / (1 + _bounded_exp((price - ceiling) / spread))


@inner
def _weigh_prices(bid_to: float, passed_at: float, ceiling: float, spread: float, ten: int) -> float:
    bids = _over(bid_to, ceiling, spread)
    stops = max(1 - _over(passed_at, ceiling, spread) / bids, 0.0)
    loosely = _over(bid_to, ceiling, max(spread, _LOOSE_SPREAD * ten))
    return (bids + _LOOSE_BID * loosely) * (stops + _ODD_PASS)


@inner
def _weigh_signals(rules: KernelRules, observed: Observed, holder: int, manners: int, dealt: Hand) -> float:
    likelihood = _FALSE_SIGNAL if observed.showed_aces[holder, manners] and ACES & ~dealt[0] else 1.0
    if observed.meld_at_least[holder] or observed.meld_under[holder]:
        meld, _ = count_meld(dealt, NO_TRUMP, rules)
        likelihood *= _FALSE_SIGNAL if meld < observed.meld_at_least[holder] else 1.0
        likelihood *= _MELD_KEPT_QUIET if 0 < observed.meld_under[holder] <= meld else 1.0
    return likelihood


@routine
def _weigh_calls(
    table: Table, rules: KernelRules, model: Model, observed: Observed, holder: int, seat: int, dealt: Hand
) -> float:
    """Also draws a ceiling that fits the calls, for the rest of the auction."""
    kind, manners = table.players[seat], int(table.players[seat] != STANDARD)
    bid_to = observed.bid_to[holder, manners]
    _, timid, bold = best_trump(dealt, rules, model, kind)
    middle, spread = (timid + bold) / 2, model.bid_noise[kind] + abs(bold - timid) / 5
    if not observed.meld_is_down:
        beyond = _over(bid_to, middle, spread) * chance(table)
        table.ceilings[seat] = int(max(middle + spread * math.log((1 - beyond) / beyond), bid_to))
    # A wild bid is taken to show the best hand that is dealt with any regularity.
    believed = min(bid_to, model.top_ceiling[kind])
    likelihood = _weigh_prices(believed, observed.passed_at[holder, manners], middle, spread, rules.ten)
    return likelihood * _weigh_signals(rules, observed, holder, manners, dealt)


@routine
def _weigh_calls_before_pass(
    table: Table, rules: KernelRules, model: Model, observed: Observed, holder: int, seat: int
) -> float:
    """The bidders' dealt hands cannot be told apart, so their ceilings are guessed from the bidder's now."""
    kind, whose = table.players[seat], BIDDERS_CARDS if seat == table.bidder else PARTNERS_CARDS
    features = hand_features(load(table.hands, table.bidder), table.trump, rules)
    middle = weigh(features, model.ceiling_before_pass[kind, whose])
    manners, spread = int(kind != STANDARD), model.doubt_before_pass[kind, whose]
    believed = min(observed.bid_to[holder, manners], model.top_ceiling[kind])
    return _weigh_prices(believed, observed.passed_at[holder, manners], middle, spread, rules.ten)


@routine
def _weigh_trump(trump: int, rules: KernelRules, model: Model, kind: int, hand: Hand) -> float:
    _, _, best = best_trump(hand, rules, model, kind)
    _, named = ceilings_in(hand, trump, rules, model, kind)
    return _bounded_exp((named - best) / (_TRUMP_DOUBT * rules.ten)) + _ODD_TRUMP


@routine
def shape_odds(holding: Hand, trump: int, rules: KernelRules, observed: Observed, holder: int) -> float:
    """The part of a holder's weight that may be far above 1: its shape, and the undoing of a `lean`."""
    log_odds = 0.0
    if observed.has_shape[holder]:
        log_odds = weigh(hand_features(holding, trump, rules), observed.shape[holder])
    if observed.since_deal[holder] == SENT_PASS:
        for rest in holding:
            while rest:
                log_odds -= observed.lean[first(rest)]
                rest &= rest - 1
    return _bounded_exp(log_odds)


@routine
def hand_likelihood(
    table: Table, rules: KernelRules, model: Model, observed: Observed, holder: int, seat: int, holding: Hand
) -> float:
    """Of the holder's calls, trump and pass, if it holds these cards."""
    likelihood, dealt, since_deal = 1.0, holding, observed.since_deal[holder]
    passed, returned = load(table.piles, PASSED), load(table.piles, RETURNED)
    if since_deal == SENT_PASS:
        dealt = plus(minus(holding, returned), passed)
        expected = cards_given(dealt, 0, table.trump, False, rules, model, table.players[seat])
        likelihood *= _ODD_PASSED_CARD ** count(minus(expected, passed), -1)
    elif since_deal == GOT_PASS:
        dealt = minus(plus(holding, returned), passed)
    if observed.named_trump[holder]:
        likelihood *= _weigh_trump(table.trump, rules, model, table.players[seat], dealt)
    if not observed.weigh_calls[holder]:
        return likelihood
    if since_deal == PASS_UNSEEN:
        return likelihood * _weigh_calls_before_pass(table, rules, model, observed, holder, seat)
    return likelihood * _weigh_calls(table, rules, model, observed, holder, seat, dealt)


@inner
def _network_share(table: Table, choices: int, best: int, card: int) -> float:
    if size(choices) == 1:
        return 1.0 if card == best else 0.0
    total = of_card = 0.0
    while choices:
        each = first(choices)
        odds = _bounded_exp(
            (table.card_scores[each] - table.card_scores[best]) * _ODDS_A_POINT / OUTPUT_SCALE
        )
        total, of_card = total + odds, odds if each == card else of_card
        choices &= choices - 1
    return of_card / total


@routine
def card_likelihood(table: Table, rules: KernelRules, model: Model, card: int) -> float:
    """That the seat to act plays this card."""
    choices = playable(table, rules)
    if size(choices) == 1:
        return 1.0
    liked = cards_liked(table, rules, model)
    if asks_the_network(table):
        share = _network_share(table, contenders(table, rules), first(liked), card)
    else:
        share = (liked >> card & 1) / size(liked)
    return (1 - _ODD_CARD) * share + _ODD_CARD / size(choices)
