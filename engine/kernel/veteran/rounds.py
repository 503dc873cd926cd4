"""Whole Veteran rounds: passes or widow, meld and tricks."""

from __future__ import annotations

from typing import Any

from engine.kernel.bid_rounds import MELD, TRICK_POINTS, lay_meld, send_back, send_to_bidder, side_meld, take
from engine.kernel.bits import Hand, first, load, store
from engine.kernel.compiler import inner, long_entry
from engine.kernel.dealing import clear_table, deal_around, draw, roll, seed_dice
from engine.kernel.layout import PASSED, KernelRules, Table
from engine.kernel.scoring import counted
from engine.kernel.simulation.policy import ruled_out
from engine.kernel.stock_rounds import deal_with_stock, play_stock_card, turn_up_trump
from engine.kernel.tricks import play_card
from engine.kernel.veteran.passing import veteran_pass
from engine.kernel.veteran.play import choose_follow, choose_lead
from engine.kernel.veteran.principles import ALL_ON
from engine.kernel.veteran.stock import veteran_stock_card


@inner
def name_trump(table: Table, rules: KernelRules, bidder: int, trump: int, widow: Hand) -> None:
    clear_table(table, rules, trump, bidder)
    take(table, bidder, widow)
    store(table.piles, PASSED, widow)


@inner
def exchange(table: Table, rules: KernelRules, off: int) -> None:
    """The pass and the pass back, or the burial."""
    bidder, received = table.bidder, 0
    if rules.pass_cards:
        sent, _ = veteran_pass(load(table.hands, rules.partner[bidder]), table.trump, rules, False, 0, off)
        send_to_bidder(table, rules, sent)
        received = sent[0]
    if rules.pass_cards or rules.widow_size:
        returned, _ = veteran_pass(load(table.hands, bidder), table.trump, rules, True, received, off)
        send_back(table, rules, returned)


@inner
def _play_out(table: Table, rules: KernelRules) -> None:
    for seat in range(rules.seats):
        table.lacks[seat] = 0
    while table.tricks_left:
        table.played_by[table.cards_played] = table.to_act
        play_card(table, rules, first(choose_lead(table, rules, ALL_ON)[0]))
        for _ in range(rules.seats - 1):
            card = first(choose_follow(table, rules, ALL_ON)[0])
            table.lacks[table.to_act] |= ruled_out(
                card, table.best_led, table.winning_card, table.trump, rules
            )
            play_card(table, rules, card)


@long_entry
def simulate_veteran(table: Table, rules: KernelRules, seed: int, start: int, rounds: Any) -> None:
    """Fill a row of `rounds` with the first seat's side's meld and trick points, on each of many deals.

    That seat is the bidder, with a trump chosen blind, or the two-handed dealer.
    """
    for row in range(len(rounds)):
        seed_dice(table, seed, start + row)
        if rules.seats == 2:
            deal_with_stock(table, rules)
            turn_up_trump(table, rules, 0)
            while table.stock_left:
                play_stock_card(table, rules, first(veteran_stock_card(table, rules, ALL_ON)[0]))
        else:
            table.dealer = (start + row) % rules.seats
            left = deal_around(table, rules, load(rules.pack, 0), 0)
            name_trump(table, rules, 0, roll(table, 4), draw(table, left, left))
            exchange(table, rules, ALL_ON)
            lay_meld(table, rules)
        _play_out(table, rules)
        meld, points = counted(side_meld(table, rules, 0), table.points[0], table.tricks[0], rules)
        rounds[row, MELD], rounds[row, TRICK_POINTS] = meld, points
