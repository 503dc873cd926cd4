"""Whole Standard rounds of the bidding games: deal, passes or widow, meld and tricks."""

from __future__ import annotations

from typing import Any

from engine.kernel.bits import NO_TRUMP, Hand, first, load, minus, plus, store, union
from engine.kernel.compiler import entry, inner, long_entry
from engine.kernel.dealing import clear_table, deal_around, draw, roll, seed_dice
from engine.kernel.layout import PASSED, RETURNED, KernelRules, Table
from engine.kernel.meld import count_meld, may_be_trump
from engine.kernel.scoring import counted, meld_is_saved
from engine.kernel.standard.passing import whole_pass
from engine.kernel.standard.play import play_out
from engine.kernel.tricks import first_leader

# The columns that `simulate` fills for each round. RECEIVED holds two masks: cards got once, and twice.
MELD, TRICK_POINTS, PARTNERS_MELD, RECEIVED, COLUMNS = range(5)


@inner
def take(table: Table, seat: int, cards: Hand) -> None:
    store(table.hands, seat, plus(load(table.hands, seat), cards))


@inner
def points_in(cards: Hand, rules: KernelRules) -> int:
    points = 0
    for rest in cards:
        while rest:
            points += rules.card_points[first(rest)]
            rest &= rest - 1
    return points


@inner
def send_to_bidder(table: Table, rules: KernelRules, cards: Hand) -> None:
    partner = rules.partner[table.bidder]
    store(table.hands, partner, minus(load(table.hands, partner), cards))
    take(table, table.bidder, cards)
    store(table.piles, PASSED, cards)


@inner
def send_back(table: Table, rules: KernelRules, cards: Hand) -> None:
    """Return cards to the partner, or bury them after a widow."""
    bidder = table.bidder
    store(table.hands, bidder, minus(load(table.hands, bidder), cards))
    store(table.piles, RETURNED, cards)
    if rules.widow_size:
        table.points[rules.side[bidder]] += points_in(cards, rules)
    else:
        take(table, rules.partner[bidder], cards)
        store(table.placed, rules.partner[bidder], cards)
        store(table.placed, bidder, minus(load(table.piles, PASSED), cards))


@inner
def standard_pass(table: Table, rules: KernelRules) -> None:
    if rules.pass_cards:
        hand = load(table.hands, rules.partner[table.bidder])
        send_to_bidder(table, rules, whole_pass(hand, table.trump, rules, False, rules.pass_cards, 0))


@inner
def standard_return(table: Table, rules: KernelRules) -> None:
    cards = rules.pass_cards + rules.widow_size
    if cards:
        hand = load(table.hands, table.bidder)
        received = table.piles[PASSED, 0] if rules.pass_cards else 0
        send_back(table, rules, whole_pass(hand, table.trump, rules, True, cards, received))


@inner
def lay_meld(table: Table, rules: KernelRules) -> None:
    for seat in range(rules.seats):
        table.meld[seat], shown = count_meld(load(table.hands, seat), table.trump, rules)
        store(table.shown, seat, shown)
        store(table.placed, seat, union(load(table.placed, seat), shown))
    table.to_act = first_leader(table, rules)


@inner
def meld_without_marriage(table: Table, rules: KernelRules, seat: int) -> int:
    """What a seat melds when the bidder can name no trump."""
    if rules.no_marriage_meld and rules.side[seat] != rules.side[table.bidder]:
        return count_meld(load(table.hands, seat), NO_TRUMP, rules)[0]
    return 0


@inner
def side_meld(table: Table, rules: KernelRules, seat: int) -> int:
    partner = rules.partner[seat]
    meld: int = table.meld[seat] + (table.meld[partner] if partner != seat else 0)
    return meld


@entry
def play_round(table: Table, rules: KernelRules, bidder: int, trump: int, widow: Hand) -> tuple[int, int]:
    """Play the hands on the table. Returns the bidders' meld and trick points, or nothing if they could
    have made no bid at all."""
    clear_table(table, rules, trump, bidder)
    take(table, bidder, widow)
    store(table.piles, PASSED, widow)
    may_name = may_be_trump(load(table.hands, bidder), trump, rules)
    standard_pass(table, rules)
    standard_return(table, rules)
    lay_meld(table, rules)
    play_out(table, rules)
    side, meld = rules.side[bidder], side_meld(table, rules, bidder)
    points, tricks = table.points[side], table.tricks[side]
    if may_name and meld >= rules.min_meld and meld_is_saved(points, tricks, rules):
        return counted(meld, points, tricks, rules)
    return 0, 0


@long_entry
def simulate(
    table: Table, rules: KernelRules, hand: Hand, trump: int, seed: int, start: int, rounds: Any
) -> None:
    """Fill a row of `rounds` for each deal on which this hand, in seat 0, bids and names `trump`.

    With no hand, the bidder's cards and the trump are drawn too. The deal moves round the table.
    """
    unseen, bidder = minus(load(rules.pack, 0), hand), 0
    for row in range(len(rounds)):
        seed_dice(table, seed, start + row)
        store(table.hands, bidder, hand)
        table.dealer = (start + row) % rules.seats
        left = deal_around(table, rules, unseen, 1 if hand[0] else 0)
        suit = trump if hand[0] else roll(table, 4)
        meld, points = play_round(table, rules, bidder, suit, draw(table, left, left))
        rounds[row, MELD], rounds[row, TRICK_POINTS] = meld, points
        rounds[row, PARTNERS_MELD] = side_meld(table, rules, bidder) - table.meld[bidder]
        rounds[row, RECEIVED] = table.piles[PASSED, 0] | table.piles[PASSED, 1] << 24
