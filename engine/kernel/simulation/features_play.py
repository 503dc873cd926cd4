"""What the learned player notices about a card that it could play. It reads only what its seat can know."""

from __future__ import annotations

from engine.kernel.bits import (
    ACES,
    COUNTERS,
    KINGS,
    Hand,
    above,
    count,
    first,
    highest,
    load,
    minus,
    remove,
    size,
    suit_mask,
    suit_of,
)
from engine.kernel.compiler import inner
from engine.kernel.layout import PLAYED, RETURNED, KernelRules, Table
from engine.kernel.simulation.model import Features
from engine.kernel.tricks import beaters


@inner
def unseen_cards(table: Table, rules: KernelRules) -> Hand:
    """The cards that are neither played nor with the seat to act."""
    unseen = minus(minus(load(rules.pack, 0), load(table.hands, table.to_act)), load(table.piles, PLAYED))
    if rules.widow_size and table.to_act == table.bidder:
        return minus(unseen, load(table.piles, RETURNED))
    return unseen


@inner
def _right_of(seat: int, rules: KernelRules) -> int:
    return seat - 1 if seat else int(rules.seats - 1)


@inner
def _who_is_winning(table: Table, rules: KernelRules) -> int:
    """Nobody, partner, the bidder, or another opponent."""
    if not table.in_trick:
        return 0
    if table.winning_seat == rules.partner[table.to_act]:
        return 1
    return 2 if table.winning_seat == table.bidder else 3


@inner
def trick_features(table: Table, rules: KernelRules, unseen: Hand) -> Features:
    """What is the same for every card."""
    seat, trumps = table.to_act, suit_mask(table.trump)
    hand = load(table.hands, seat)
    role = seat - table.bidder + (rules.seats if seat < table.bidder else 0)
    with_bidder = rules.side[seat] == rules.side[table.bidder]
    no_trump = 0
    for other in (rules.left[seat], rules.partner[seat], _right_of(seat, rules)):
        no_trump = 2 * no_trump + (unseen[0] & trumps & ~table.lacks[other] == 0)
    over_my_trump = 5
    if hand[0] & trumps:
        over_my_trump = min(count(unseen, above(first(highest(hand[0] & trumps)))), 4)
    voids = masters = 0
    for suit in range(4):
        held = hand[0] & suit_mask(suit) & ~trumps
        voids += held == 0
        masters += held > unseen[0] & suit_mask(suit) or held & ACES != 0
    led_left = min(count(unseen, suit_mask(table.led)), 14) + 1 if table.in_trick else 0
    ten = rules.ten
    return (
        4 * role + table.in_trick,
        table.tricks_left,
        2 * min(count(hand, trumps), 15) + with_bidder,
        2 * min(count(unseen, trumps), 20) + with_bidder,
        4 * min(table.on_table // ten, 3) + _who_is_winning(table, rules),
        4 * no_trump + role,
        2 * over_my_trump + with_bidder,
        4 * (voids - 1) + masters,
        led_left,
        min(count(hand, ACES & ~trumps), 5) * 8 + min(count(unseen, ACES & ~trumps), 7),
        8 * (rules.beat_trump_leads + rules.beat_side_leads) + 5 * rules.card_points[first(KINGS)] // ten,
    )


@inner
def _threat(table: Table, rules: KernelRules, unseen: Hand, other: int, led: int, best: int) -> int:
    """What is known of whether another seat, still to play, can take the trick from `best`."""
    seat = table.to_act
    if seat - other + (rules.seats if seat < other else 0) <= table.in_trick:
        return 0
    possible: int = unseen[0] & ~table.lacks[other]
    suit, winners = suit_mask(led), beaters(best, table.trump)
    known: int = table.placed[other, 0] if other == rules.partner[seat] else table.shown[other, 0]
    if not possible & suit:
        return 1 if known & winners else 2 if possible & winners else 3
    if known & suit & winners:
        return 4
    return 5 + 2 * (possible & suit & winners != 0) + (known & suit != 0)


@inner
def card_features(table: Table, rules: KernelRules, unseen: Hand, card: int) -> Features:
    seat, rank, suit = table.to_act, card >> 2, suit_mask(suit_of(card))
    hand, leads, is_trump = load(table.hands, seat), table.in_trick == 0, suit_of(card) == table.trump
    wins = leads or beaters(table.winning_card, table.trump) >> card & 1 == 1
    led, best = suit_of(card) if leads else table.led, card if wins else table.winning_card
    manner = 0 if leads else 1 + wins + 2 * (suit_of(card) != led)  # lead, duck, beat, discard or ruff
    kind = 2 * manner + is_trump

    rest = remove(hand, 1 << card)
    over_next_best = 4
    if rest[0] & suit:
        over_next_best = min(count(unseen, above(first(highest(rest[0] & suit)))), 3)
    higher, length = min(count(hand, above(card)), 3), count(hand, suit)
    lower = min(count(hand, suit & (1 << card) - 1), 3)
    left, partner, right = rules.left[seat], rules.partner[seat], _right_of(seat, rules)
    return (
        6 * kind + rank,
        16 * wins + 4 * _who_is_winning(table, rules) + table.in_trick,
        6 * kind + min(count(unseen, above(card)), 5),
        6 * kind + min(length, 6) - 1,
        4 * min(count(unseen, suit), 15) + 2 * leads + is_trump,
        16 * higher + 4 * lower + 2 * (hand[1] >> card & 1) + is_trump,
        4 * _threat(table, rules, unseen, left, led, best) + 2 * wins + leads,
        4 * _threat(table, rules, unseen, partner, led, best) + 2 * wins + leads,
        4 * _threat(table, rules, unseen, right, led, best) + 2 * wins + leads,
        4 * min(count(unseen, suit & COUNTERS), 12) + 2 * leads + is_trump,
        12 * over_next_best + kind,
        12 * min(count(unseen, 1 << card), 2) + 2 * rank + leads,
        12 * min(count(rest, suit & COUNTERS), 4) + kind,
        8 * min(count(unseen, above(best)), 3) + 4 * wins + 2 * (suit_of(best) == table.trump) + leads,
        16 * min(size(table.shown[left, 0] & suit), 3)
        + 4 * min(size(table.placed[partner, 0] & suit) * (partner != seat), 3)
        + min(size(table.shown[right, 0] & suit), 3),
        12 * min(count(unseen, suit & (1 << card) - 1), 4) + kind,
        2 * (table.shown[seat, 0] >> card & 1) + leads,
    )
