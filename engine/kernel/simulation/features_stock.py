"""What the learned player notices about a two-handed card while the stock lasts."""

from __future__ import annotations

from engine.kernel.bits import (
    ACES,
    KINGS,
    NINES,
    QUEENS,
    TENS,
    Hand,
    above,
    count,
    load,
    remove,
    size,
    suit_mask,
    suit_of,
)
from engine.kernel.compiler import inner
from engine.kernel.layout import (
    ACES_AROUND,
    DIX,
    FACE_UP,
    IN_AROUND,
    IN_MARRIAGE,
    IN_PINOCHLE,
    IN_RUN,
    MARRIAGE,
    PINOCHLE,
    PLAYED,
    ROYAL_MARRIAGE,
    RUN,
    KernelRules,
    Table,
)
from engine.kernel.simulation.model import Features
from engine.kernel.stock_meld import cards_missing, fresh_cards
from engine.kernel.tricks import beaters

_HOPELESS, _READY = 0, 1


@inner
def meld_distances(table: Table, rules: KernelRules, unseen: Hand) -> int:
    """Three bits for each meld slot: hopeless, ready, then ever further from being drawn."""
    seat, other = table.to_act, rules.left[table.to_act]
    live = remove(remove(unseen, table.served[other, FACE_UP, 0]), table.served[other, FACE_UP, 1])
    distances, fresh = 0, fresh_cards(table, seat)
    for slot in range(DIX):
        missing = cards_missing(table, rules, seat, slot)
        if missing & ~live[0]:
            distance = _HOPELESS
        elif missing:
            distance = min(2 * size(missing) + (missing & ~live[1] != 0), 7)
        else:
            distance = _READY if rules.meld_cards[table.trump, slot] & fresh else _HOPELESS
        distances |= distance << 3 * slot
    return distances


@inner
def stock_features(table: Table, rules: KernelRules, unseen: Hand, distances: int) -> Features:
    """What is the same for every card."""
    seat, other, trumps = table.to_act, rules.left[table.to_act], suit_mask(table.trump)
    hand, follows = load(table.hands, seat), table.in_trick
    ready = best = 0
    for slot in range(DIX):
        if distances >> 3 * slot & 7 == _READY:
            ready, best = ready + 1, max(best, rules.meld_points[slot, 1])
    best = min(best // (2 * rules.ten), 7)
    dix = fresh_cards(table, seat) & trumps & NINES != 0
    turned_completes_run = cards_missing(table, rules, seat, RUN) == 1 << table.turned
    theirs = table.served[other, FACE_UP, 0]
    return (
        table.stock_left + follows,
        2 * (8 * min(ready, 3) + best) + follows,
        12 * min(ready, 3) + table.stock_left // 2,
        2 * count(hand, trumps) + follows,
        count(unseen, trumps),
        1 + 2 * (table.winning_card >> 2) + (table.led == table.trump) if follows else 0,
        12 * (2 * dix + turned_completes_run) + 2 * (table.turned >> 2) + follows,
        8 * min(size(theirs & trumps), 5) + min(size(theirs), 7),
        count(hand, ACES | TENS),
        distances & 7,
    )


@inner
def _meld_at_risk(table: Table, distances: int, slot: int, use: int, card: int) -> int:
    """The distance of a meld that would suffer if this card were played."""
    if table.hands[table.to_act, 1] >> card & 1 or table.served[table.to_act, use, 0] >> card & 1:
        return _HOPELESS
    return distances >> 3 * slot & 7


@inner
def stock_card_features(
    table: Table, rules: KernelRules, unseen: Hand, distances: int, card: int
) -> Features:
    seat, bit, rank, suit = table.to_act, 1 << card, card >> 2, suit_mask(suit_of(card))
    hand, is_trump = load(table.hands, seat), suit_of(card) == table.trump
    manner = 1 + (beaters(table.winning_card, table.trump) >> card & 1) if table.in_trick else 0
    kind, time, twin = 2 * manner + is_trump, table.stock_left // 4, hand[1] >> card & 1
    run = marriage = around = pinochle = 0
    if is_trump and rank:
        run = _meld_at_risk(table, distances, RUN, IN_RUN, card)
    if bit & (KINGS | QUEENS):
        slot = ROYAL_MARRIAGE if is_trump else MARRIAGE + suit_of(card)
        marriage = _meld_at_risk(table, distances, slot, IN_MARRIAGE, card)
    if rank and not bit & TENS:
        around = _meld_at_risk(
            table, distances, ACES_AROUND + (0 if bit & ACES else 4 - rank), IN_AROUND, card
        )
    both = rules.meld_cards[table.trump, PINOCHLE]
    double = 0
    if bit & both:
        pinochle = _meld_at_risk(table, distances, PINOCHLE, IN_PINOCHLE, card)
        gone = table.piles[PLAYED, 0] & both or table.served[rules.left[seat], FACE_UP, 0] & both
        double = 0 if gone else min(count(hand, both), 4)
    theirs = table.served[rules.left[seat], FACE_UP, 0]
    return (
        6 * kind + rank,
        8 * time + run,
        8 * time + marriage,
        2 * marriage + is_trump,
        8 * rank + around,
        8 * time + around,
        8 * time + pinochle,
        8 * time + double,
        24 * twin + 12 * (table.served[seat, FACE_UP, 0] >> card & 1) + 2 * rank + is_trump,
        6 * min(count(unseen, above(card)), 6) + kind,
        6 * min(count(hand, suit), 8) + kind,
        6 * min(count(unseen, suit), 9) + kind,
        6 * time + kind,
        12 * min(count(hand, above(card)), 3) + 2 * rank + is_trump,
        12 * (theirs & above(card) != 0) + 6 * (theirs & suit != 0) + kind,
        12 * count(unseen, bit) + 2 * rank + is_trump,
        12 * (distances >> 3 * RUN & 7 == _READY) + 2 * rank + is_trump,
        (1 + 8 * twin + (distances >> 3 * PINOCHLE & 7)) if bit & both else 0,
    )
