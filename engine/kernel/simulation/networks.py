"""The cards, passes and calls that the networks choose."""

from __future__ import annotations

from typing import Any

from engine.kernel.bits import (
    ACES,
    COUNTERS,
    KINGS,
    Hand,
    Mask,
    add,
    beyond,
    first,
    remove,
    suit_mask,
    suit_of,
)
from engine.kernel.calls import MELD_RUNGS, NO_RUNG, TENS_A_STEP, Calls, Shows, would_show
from engine.kernel.compiler import entry, inner, routine
from engine.kernel.layout import KernelRules, Table
from engine.kernel.meld import count_meld
from engine.kernel.simulation.features_call import PASS_FEATURES, Appraisal, bid_features
from engine.kernel.simulation.features_give import given_card_features, given_suit_features, giver_features
from engine.kernel.simulation.features_play import (
    card_features,
    read_table,
    suit_columns,
    suit_features,
    trick_features,
)
from engine.kernel.simulation.features_stock import meld_distances, stock_card_features, stock_features
from engine.kernel.simulation.model import CALL_NET, GIVE_NET, PLAY_NET, STOCK_NET, Model
from engine.kernel.simulation.net import add_features, no_units, output
from engine.kernel.tricks import beaters, legal_follows, legal_leads
from engine.kernel.veteran.leadback import leads_asked_for, truthful_follows
from engine.kernel.veteran.reading import unplaced
from engine.kernel.veteran.suits import tops

_LEAST = -(1 << 40)
_CARD_BITS = 5


@inner
def playable(table: Table, rules: KernelRules) -> Mask:
    held: Mask = table.hands[table.to_act, 0]
    if table.stock_left:
        return held
    if table.in_trick:
        return legal_follows(held, table.best_led, table.winning_card, table.trump, rules)[0]
    return legal_leads(held, table.trump, table.tricks_left == rules.tricks_in_hand, rules)[0]


@inner
def _ranked(score: int, card: int) -> int:
    """A number whose greatest is that of the best card, and of the lowest among equals."""
    return score << _CARD_BITS | (1 << _CARD_BITS) - 1 - card


@inner
def _card_of(ranked: int) -> int:
    return ~ranked & (1 << _CARD_BITS) - 1


@inner
def _higher_in_suit(cards: Mask) -> Mask:
    higher = cards << 4 | cards << 8
    return higher | higher << 8 | higher << 16


@routine
def _keeping_the_leadback(table: Table, rules: KernelRules, cards: Mask) -> Mask:
    """Signal as Veteran does. Once asked, lead that suit, a winner or, as the bidder, trump."""
    out = unplaced(table, rules)[0]
    if table.in_trick:
        return truthful_follows(table, rules, cards, out)[0]
    asked = leads_asked_for(table, rules, cards, out)
    first_things = tops(out) | suit_mask(table.trump) * (table.to_act == table.bidder)
    return asked | cards & first_things if asked else cards


@entry
def contenders(table: Table, rules: KernelRules) -> Mask:
    """The playable cards, less each that a lower one of its suit would match in points and in the trick's fate."""
    cards = playable(table, rules)
    if rules.leadback:  # self-play has no signals, so the networks are held to them
        cards = _keeping_the_leadback(table, rules, cards)
    if (
        table.stock_left
        or not table.in_trick
        or rules.card_points[first(KINGS)] != rules.card_points[first(ACES)]
    ):
        return cards
    winners = cards & beaters(table.winning_card, table.trump)
    needless = 0
    for alike in (cards & ~winners, winners * (table.in_trick == rules.seats - 1)):
        for same in (alike & COUNTERS, alike & ~COUNTERS):
            needless |= same & _higher_in_suit(same)
    return cards & ~needless


@routine
def _best_stock_card(table: Table, rules: KernelRules, model: Model, cards: Mask) -> int:
    weights, unseen, best = model.weights[STOCK_NET], unplaced(table, rules), _LEAST
    distances = meld_distances(table, rules, unseen)
    shared = stock_features(table, rules, unseen, distances)
    units = add_features(no_units(), weights, 0, shared)
    while cards:
        card = first(cards)
        cards &= cards - 1
        own = stock_card_features(table, rules, unseen, distances, card)
        score = output(add_features(units, weights, len(shared), own), model.outputs[STOCK_NET])
        table.card_scores[card], best = score, max(best, _ranked(score, card))
    return _card_of(best)


@routine
def _best_card(table: Table, rules: KernelRules, model: Model, cards: Mask) -> int:
    weights, reading, best = model.weights[PLAY_NET], read_table(table, rules), _LEAST
    shared = trick_features(table, rules, reading)
    of_trick = add_features(no_units(), weights, 0, shared)
    while cards:
        suit = suit_of(first(cards))
        in_suit, cards = cards & suit_mask(suit), cards & ~suit_mask(suit)
        suits = suit_features(table, rules, reading, suit)
        of_suit = add_features(of_trick, weights, len(shared), suits)
        columns = suit_columns(table, rules, reading, suit)
        while in_suit:
            card = first(in_suit)
            in_suit &= in_suit - 1
            own = card_features(table, columns, card)
            score = output(
                add_features(of_suit, weights, len(shared) + len(suits), own), model.outputs[PLAY_NET]
            )
            table.card_scores[card], best = score, max(best, _ranked(score, card))
    return _card_of(best)


@entry
def network_card(table: Table, rules: KernelRules, model: Model) -> int:
    """The network's card. If there were two `contenders` or more, `table.card_scores` has its score for each."""
    cards = contenders(table, rules)
    if not cards & cards - 1:
        return first(cards)
    if table.stock_left:
        return _best_stock_card(table, rules, model, cards)
    return _best_card(table, rules, model, cards)


@inner
def meld_lost(hand: Hand, meld: int, needed: Hand, card: int, trump: int, rules: KernelRules) -> int:
    if beyond(hand, needed) >> card & 1:
        return 0
    return meld - count_meld(remove(hand, 1 << card), trump, rules)[0]


@entry
def network_pass(
    hand: Hand,
    given: Hand,
    received: Mask,
    trump: int,
    back: bool,
    cards: int,
    rules: KernelRules,
    model: Model,
) -> Hand:
    """Add this many cards from the hand to those already `given`."""
    weights = model.weights[GIVE_NET]
    for remaining in range(cards, 0, -1):
        meld, needed = count_meld(hand, trump, rules)
        shared = giver_features(hand, given, trump, back, remaining, rules)
        of_hand, best, rest = add_features(no_units(), weights, 0, shared), _LEAST, hand[0]
        while rest:
            suit = suit_of(first(rest))
            in_suit, rest = rest & suit_mask(suit), rest & ~suit_mask(suit)
            suits = given_suit_features(hand, given, received, trump, back, remaining, suit)
            of_suit = add_features(of_hand, weights, len(shared), suits)
            while in_suit:
                card = first(in_suit)
                in_suit &= in_suit - 1
                lost = meld_lost(hand, meld, needed, card, trump, rules)
                own = given_card_features(hand, given, received, trump, back, rules, card, lost)
                units = add_features(of_suit, weights, len(shared) + len(suits), own)
                best = max(best, _ranked(output(units, model.outputs[GIVE_NET]), card))
        hand, given = remove(hand, 1 << _card_of(best)), add(given, 1 << _card_of(best))
    return given


@inner
def bids_in_mind(
    appraisal: Appraisal, rules: KernelRules, calls: Calls, ladder: Any, seat: int
) -> tuple[int, int]:
    """The rungs of the lowest bid and of a true meld bid, or NO_RUNG. No other jump is tried, so no call is a code."""
    lowest = calls.high_rung + 1
    jump = min(max(calls.high_rung, 0) + appraisal[1] // (TENS_A_STEP * rules.ten), MELD_RUNGS - 1)
    shows_meld = would_show(calls, rules, seat, jump) == Shows.MELD
    return lowest if lowest < len(ladder) else NO_RUNG, jump if shows_meld else NO_RUNG


@entry
def network_call(
    appraisal: Appraisal, rules: KernelRules, model: Model, calls: Calls, ladder: Any, seat: int
) -> tuple[int, int]:
    """The rung that the network bids, or NO_RUNG, and how far it puts that ahead of the next best call."""
    weights, outputs = model.weights[CALL_NET], model.outputs[CALL_NET]
    best, most, second = NO_RUNG, output(add_features(no_units(), weights, 0, PASS_FEATURES), outputs), _LEAST
    for rung in bids_in_mind(appraisal, rules, calls, ladder, seat):
        if rung != NO_RUNG:
            features = bid_features(appraisal, rules, calls, ladder, seat, rung)
            score = output(add_features(no_units(), weights, 0, features), outputs)
            best, most, second = (rung, score, most) if score > most else (best, most, max(second, score))
    return best, most - second
