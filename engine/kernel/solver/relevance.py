"""Which ranks a bound depends on, so that it can serve for every position that differs only in the others.

A suit has two *halves*, 9 J Q and K 10 A, and the *shape* is how many cards each seat holds in each. A bound
holds for any position of the same shape with the same *relevant* cards: in each half, those from some rank up.
"""

from __future__ import annotations

from engine.kernel.bits import ALL_CARDS, COUNTERS, JACKS, QUEENS, Mask, above, suit_mask, suit_of
from engine.kernel.compiler import inner
from engine.kernel.layout import KernelRules
from engine.kernel.solver.memory import Search, Turn

LOW_HALVES = ALL_CARDS ^ COUNTERS
_ABOVE_BOTTOM = (JACKS | QUEENS) * (1 + (1 << 12))


@inner
def half_of(card: int) -> Mask:
    return suit_mask(suit_of(card)) & (COUNTERS if COUNTERS >> card & 1 else LOW_HALVES)


@inner
def and_higher(cards: Mask) -> Mask:
    """With the cards above them in their halves."""
    cards |= cards << 4 & _ABOVE_BOTTOM
    return cards | cards << 4 & _ABOVE_BOTTOM


@inner
def tops(cards: Mask) -> Mask:
    """The highest card in each half."""
    lower = (cards & _ABOVE_BOTTOM) >> 4
    return cards & ~(lower | (lower & _ABOVE_BOTTOM) >> 4)


@inner
def compared(search: Search, rules: KernelRules, turn: Turn, cards: Mask) -> Mask:
    """The ranks that decide whether these cards of the hand are legal, and whether they take the trick."""
    if turn.in_trick == 0:
        return 0
    held: Mask = search.held[turn.seat]
    to_beat: int = turn.winning_card
    led: int = turn.best_led
    if suit_of(to_beat) != suit_of(led) and held & suit_mask(suit_of(led)):
        return 1 << led if rules.beat_suit_after_ruff and held & half_of(led) else 0
    rivals = held & half_of(to_beat)
    if cards & rivals & ~above(to_beat) or not cards & above(to_beat):
        return (rivals != 0) << to_beat
    return cards & rivals
