"""Two-handed melding: one meld at a time, from fresh cards and from those already face up."""

from __future__ import annotations

from engine.kernel.bits import NINES, Mask, add, load, remove, store
from engine.kernel.compiler import entry, inner
from engine.kernel.layout import (
    ACES_AROUND,
    DIX,
    DOUBLE_PINOCHLE,
    FACE_UP,
    IN_AROUND,
    IN_MARRIAGE,
    IN_PINOCHLE,
    IN_RUN,
    PINOCHLE,
    RUN,
    USES,
    KernelRules,
    Table,
)


@inner
def fresh_cards(table: Table, seat: int) -> Mask:
    """The cards of which a copy is still hidden in the hand."""
    once, twice = table.served[seat, FACE_UP, 0], table.served[seat, FACE_UP, 1]
    fresh: Mask = table.hands[seat, 0] & ~once | table.hands[seat, 1] & ~twice
    return fresh


@inner
def _use_of(slot: int) -> int:
    if slot == RUN:
        return IN_RUN
    return IN_MARRIAGE if slot < ACES_AROUND else IN_AROUND if slot < PINOCHLE else IN_PINOCHLE


@inner
def _reusable_copy(table: Table, seat: int, slot: int, copy: int) -> Mask:
    use = _use_of(slot)
    # A marriage may grow into a run, but a run's cards cannot come down to a marriage.
    spent = table.served[seat, use, copy] | (table.served[seat, IN_RUN, copy] if use == IN_MARRIAGE else 0)
    reusable: Mask = table.served[seat, FACE_UP, copy] & ~spent
    return reusable


@entry
def cards_missing(table: Table, rules: KernelRules, seat: int, slot: int) -> Mask:
    """The cards of a single meld that the seat holds neither fresh nor face up and free to serve."""
    usable = (
        fresh_cards(table, seat) | _reusable_copy(table, seat, slot, 0) | _reusable_copy(table, seat, slot, 1)
    )
    missing: Mask = rules.meld_cards[table.trump, slot] & ~usable
    return missing


@entry
def meld_worth(table: Table, rules: KernelRules, seat: int, slot: int) -> int:
    """What laying this meld would score now, or 0 if it cannot be laid."""
    cards = rules.meld_cards[table.trump, PINOCHLE if slot == DOUBLE_PINOCHLE else slot]
    if not cards & fresh_cards(table, seat):
        return 0
    if slot == DIX:
        return int(rules.meld_points[DIX, 1])
    in_pinochle = table.served[seat, IN_PINOCHLE, 0] | table.served[seat, IN_PINOCHLE, 1]
    if slot == DOUBLE_PINOCHLE:
        both = table.hands[seat, 1] & cards == cards and not in_pinochle
        return int(rules.meld_points[PINOCHLE, 2]) if both else 0
    if cards_missing(table, rules, seat, slot):
        return 0
    if slot == PINOCHLE and in_pinochle == cards:
        return int(rules.meld_points[PINOCHLE, 2] - rules.meld_points[PINOCHLE, 1])
    return int(rules.meld_points[slot, 1])


@inner
def _turn_face_up(table: Table, seat: int, cards: Mask, use: int) -> None:
    second = cards & table.served[seat, FACE_UP, 0]
    for row in (FACE_UP, use):
        table.served[seat, row, 0] |= cards ^ second
        table.served[seat, row, 1] |= second


@inner
def _score_dix(table: Table, rules: KernelRules, seat: int) -> None:
    dix, turned = rules.meld_cards[table.trump, DIX], 1 << table.turned
    if turned & NINES:
        _turn_face_up(table, seat, dix, FACE_UP)
    else:
        store(table.hands, seat, add(remove(load(table.hands, seat), dix), turned))
        table.turned = table.trump  # a nine's number is its suit's


@entry
def lay_one_meld(table: Table, rules: KernelRules, seat: int, slot: int) -> None:
    """Score a meld that can be laid, keeping as many cards hidden as the rules allow."""
    table.meld[seat] += meld_worth(table, rules, seat, slot)
    if slot == DIX:
        _score_dix(table, rules, seat)
    elif slot == DOUBLE_PINOCHLE:
        for copy in range(2):
            table.served[seat, FACE_UP, copy] |= rules.meld_cards[table.trump, PINOCHLE]
            table.served[seat, IN_PINOCHLE, copy] |= rules.meld_cards[table.trump, PINOCHLE]
    else:
        cards, use = rules.meld_cards[table.trump, slot], _use_of(slot)
        older, newer = _reusable_copy(table, seat, slot, 0), _reusable_copy(table, seat, slot, 1)
        fresh = cards & ~(older | newer)
        if not fresh:
            twins = cards & fresh_cards(table, seat)
            fresh = twins & -twins
        table.served[seat, use, 0] |= cards & older & ~fresh
        table.served[seat, use, 1] |= cards & newer & ~older & ~fresh
        _turn_face_up(table, seat, fresh, use)


@entry
def lift_from_table(table: Table, seat: int, card: int) -> None:
    """Of twin cards the face-up one is played, since the hidden one can still make any meld."""
    bit = 1 << card
    for use in range(USES):
        newer = table.served[seat, use, 1]
        table.served[seat, use, 0] = table.served[seat, use, 0] & ~bit | newer & bit
        table.served[seat, use, 1] = newer & ~bit
