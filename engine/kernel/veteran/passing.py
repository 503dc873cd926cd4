"""Veteran's passing and burying, one card at a time."""

from __future__ import annotations

from engine.kernel.bits import (
    ACES,
    JACK_OF_DIAMONDS,
    KINGS,
    NINES,
    QUEEN_OF_SPADES,
    QUEENS,
    TENS,
    Hand,
    Mask,
    add,
    beyond,
    first,
    highest,
    lowest,
    no_cards,
    remove,
    suit_mask,
)
from engine.kernel.compiler import entry, inner
from engine.kernel.layout import MARRIAGE, ROYAL_MARRIAGE, KernelRules
from engine.kernel.meld import count_meld
from engine.kernel.veteran.principles import Principle, any_of, uses
from engine.kernel.veteran.suits import from_shortest, no_longer_than, suits_of

PINOCHLE_CARDS = QUEEN_OF_SPADES | JACK_OF_DIAMONDS
STEP_BITS = 12  # for each card passed: five for the card, and above them its principle


@inner
def _costing(hand: Hand, cards: Mask, meld: int, most: int, trump: int, rules: KernelRules) -> Mask:
    """Those of these cards that can go for no more than `most` of the meld."""
    cheap = 0
    while cards:
        card = cards & -cards
        cards ^= card
        cheap |= card * (meld - count_meld(remove(hand, card), trump, rules)[0] <= most)
    return cheap


@inner
def _cheapest(hand: Hand, cards: Mask, trump: int, rules: KernelRules) -> Mask:
    tied, most = 0, -1
    while cards:
        card = cards & -cards
        cards ^= card
        kept, _ = count_meld(remove(hand, card), trump, rules)
        tied = card if kept > most else tied | card * (kept == most)
        most = max(most, kept)
    return lowest(tied)


@inner
def _to_bidder(
    hand: Hand, given: Mask, meld: int, spare: Mask, trump: int, rules: KernelRules, off: int
) -> tuple[Mask, Principle]:
    trumps, aces = 0, spare & ACES if uses(off, Principle.SEND_ACES) else 0
    if uses(off, Principle.SEND_TRUMP):
        melded, marriage = hand[0] & ~spare & suit_mask(trump), rules.meld_points[ROYAL_MARRIAGE, 1]
        trumps = spare & suit_mask(trump) | _costing(hand, melded, meld, marriage, trump, rules)
    if trumps & ~NINES & ~given:
        return highest(trumps & ~given), Principle.SEND_TRUMP
    if aces & ~given:
        return from_shortest(hand, aces & ~given), Principle.SEND_ACES
    if trumps:
        return highest(trumps), Principle.SEND_TRUMP
    if aces:
        return aces, Principle.SEND_ACES
    wanted = spare & PINOCHLE_CARDS & ~suit_mask(trump)
    if wanted and suit_mask(trump) & PINOCHLE_CARDS and uses(off, Principle.SEND_PINOCHLE_CARDS):
        return lowest(wanted), Principle.SEND_PINOCHLE_CARDS
    if not spare:
        return _cheapest(hand, hand[0], trump, rules), Principle.KEEP_MELD_WHOLE
    if not uses(off, Principle.SEND_HIGH_CARDS):
        return any_of(spare), Principle.NO_CHOICE
    return from_shortest(hand, highest(spare & suits_of(given) or spare)), Principle.SEND_HIGH_CARDS


@inner
def _from_bidder(
    hand: Hand, received: Mask, meld: int, spare: Mask, trump: int, rules: KernelRules, left: int, off: int
) -> tuple[Mask, Principle]:
    trumps = suit_mask(trump)
    kept = trumps | ACES if uses(off, Principle.KEEP_TRUMP_AND_ACES) else 0
    losers = spare & ~kept & ~(suits_of(hand[1] & ACES) & TENS)
    may_meld = losers if rules.pass_cards and uses(off, Principle.RETURN_MELD_CARDS) else 0
    if may_meld & PINOCHLE_CARDS & ~received and not trumps & PINOCHLE_CARDS:
        return highest(may_meld & PINOCHLE_CARDS & ~received), Principle.RETURN_MELD_CARDS
    short = losers & no_longer_than(hand, left, kept) & ~suits_of(hand[0] & ~kept & ~losers)
    if short and uses(off, Principle.EMPTY_A_SUIT):
        return highest(from_shortest(hand, short)), Principle.EMPTY_A_SUIT
    if may_meld & (KINGS | QUEENS):
        return highest(may_meld & (KINGS | QUEENS)), Principle.RETURN_MELD_CARDS
    if losers and uses(off, Principle.EMPTY_A_SUIT):
        return highest(from_shortest(hand, losers)), Principle.EMPTY_A_SUIT
    if spare & ~kept:
        return lowest(losers or spare & ~kept), Principle.KEEP_TRUMP_AND_ACES
    cheap = _costing(hand, hand[0] & ~kept, meld, rules.meld_points[MARRIAGE, 1], trump, rules)
    if cheap:
        return highest(from_shortest(hand, cheap)), Principle.KEEP_TRUMP_AND_ACES
    if spare:
        return lowest(spare & ~trumps or spare), Principle.KEEP_MELD_WHOLE
    return _cheapest(hand, hand[0], trump, rules), Principle.KEEP_MELD_WHOLE


@entry
def veteran_pass(
    hand: Hand, trump: int, rules: KernelRules, back: bool, received: Mask, off: int
) -> tuple[Hand, int]:
    """The cards to pass, pass `back` or bury; and STEP_BITS for each in turn, the first lowest."""
    given, steps, cards = no_cards(), 0, rules.pass_cards or rules.widow_size
    meld, needed = count_meld(hand, trump, rules)
    for step in range(cards):
        spare = beyond(hand, needed) if uses(off, Principle.KEEP_MELD_WHOLE) else hand[0]
        if back:
            tied, principle = _from_bidder(hand, received, meld, spare, trump, rules, cards - step, off)
        else:
            tied, principle = _to_bidder(hand, given[0], meld, spare, trump, rules, off)
        card = first(tied)
        steps |= (principle.value << 5 | card) << STEP_BITS * step
        hand, given = remove(hand, 1 << card), add(given, 1 << card)
        if not spare >> card & 1:
            meld, needed = count_meld(hand, trump, rules)
    return given, steps
