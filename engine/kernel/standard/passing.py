"""Standard's passing and burying, one card at a time. Each choice is every tied card and the rule."""

from __future__ import annotations

from engine.kernel.bits import (
    ACES,
    JACK_OF_DIAMONDS,
    KINGS,
    QUEENS,
    Hand,
    Mask,
    add,
    beyond,
    count,
    first,
    highest,
    lowest,
    no_cards,
    or_else,
    remove,
    suit_mask,
    suits_in,
)
from engine.kernel.compiler import entry, inner, routine
from engine.kernel.layout import KernelRules
from engine.kernel.meld import count_meld
from engine.kernel.reasons import Reason


@entry
def break_tie(tied: Mask) -> int:
    """The first suit in the order ♠ ♥ ♦ ♣, and its highest card."""
    return first(highest(tied & suit_mask(first(suits_in(tied)))))


@routine
def _cheapest_to_lose(hand: Hand, trump: int, rules: KernelRules) -> Mask:
    tied, most, rest = 0, -1, hand[0]
    while rest:
        card = rest & -rest
        rest ^= card
        kept, _ = count_meld(remove(hand, card), trump, rules)
        if kept > most:
            tied, most = card, kept
        elif kept == most:
            tied |= card
    return tied


@inner
def _suits_to_empty(hand: Hand, needed: Hand, trump: int, remaining: int) -> Mask:
    blockers = hand[0] & ACES | needed[0] | suit_mask(trump)
    tied, shortest, suits = 0, remaining, suits_in(hand[0]) & ~suits_in(blockers)
    while suits:
        cards = suit_mask(first(suits))
        suits &= suits - 1
        length = count(hand, cards)
        if length <= shortest:
            tied = (tied if length == shortest else 0) | hand[0] & cards
            shortest = length
    return tied


@inner
def _choose(
    hand: Hand, needed: Hand, trump: int, rules: KernelRules, back: bool, remaining: int, received: Mask
) -> tuple[Mask, Reason]:
    spare = beyond(hand, needed)
    if not spare:
        return _cheapest_to_lose(hand, trump, rules), Reason.BREAK_CHEAPEST_MELD
    trumps, side = spare & suit_mask(trump), spare & ~suit_mask(trump)
    if not back:
        return highest(or_else(trumps, side)), Reason.SEND_TRUMP if trumps else Reason.SEND_HIGH_CARD
    emptied = _suits_to_empty(hand, needed, trump, remaining)
    if emptied:
        return emptied, Reason.EMPTY_SUIT
    if side & KINGS:
        return side & KINGS, Reason.RETURN_KING
    if side & QUEENS:
        return side & QUEENS, Reason.RETURN_QUEEN
    if side & JACK_OF_DIAMONDS & ~received:
        return side & JACK_OF_DIAMONDS, Reason.RETURN_JACK_OF_DIAMONDS
    if side:
        return lowest(side), Reason.RETURN_LOW_CARD
    return lowest(trumps), Reason.RETURN_LOW_TRUMP


@entry
def next_to_pass(
    hand: Hand, trump: int, rules: KernelRules, back: bool, remaining: int, received: Mask
) -> tuple[Mask, Reason]:
    return _choose(hand, count_meld(hand, trump, rules)[1], trump, rules, back, remaining, received)


@entry
def whole_pass(hand: Hand, trump: int, rules: KernelRules, back: bool, cards: int, received: Mask) -> Hand:
    given = no_cards()
    _, needed = count_meld(hand, trump, rules)
    for remaining in range(cards, 0, -1):
        tied, reason = _choose(hand, needed, trump, rules, back, remaining, received)
        card = 1 << break_tie(tied)
        hand, given = remove(hand, card), add(given, card)
        if reason == Reason.BREAK_CHEAPEST_MELD:  # a spare card leaves the meld as it was
            _, needed = count_meld(hand, trump, rules)
    return given
