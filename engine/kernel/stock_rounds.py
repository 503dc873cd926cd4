"""Whole Standard rounds of the two-handed game."""

from __future__ import annotations

from typing import Any

from engine.kernel.bid_rounds import MELD, TRICK_POINTS
from engine.kernel.bits import NINES, add, first, load, store, suit_of
from engine.kernel.compiler import entry, inner, long_entry
from engine.kernel.dealing import clear_table, deal_around, draw_card, seed_dice
from engine.kernel.layout import DIX, STOCK_SIZE, USES, KernelRules, Table
from engine.kernel.scoring import counted, rounded
from engine.kernel.standard.play import play_out
from engine.kernel.standard.stock import standard_meld, standard_stock_card
from engine.kernel.stock_meld import lay_one_meld, lift_from_table
from engine.kernel.tricks import play_card


@inner
def draw_from_stock(table: Table, rules: KernelRules) -> None:
    """The trick's winner draws first. After the last stock card the loser takes the turned-up one."""
    for seat in (table.to_act, rules.left[table.to_act]):
        card = table.stock[table.stock_left - 1] if table.stock_left else table.turned
        table.stock_left = max(table.stock_left - 1, 0)
        store(table.hands, seat, add(load(table.hands, seat), 1 << card))


@inner
def owes_draw(table: Table) -> bool:
    """Whether a trick has been won and its winner has yet to draw."""
    return bool(table.stock_left and table.stock_left + 2 * (table.cards_played // 2) > STOCK_SIZE)


@inner
def meld_or_draw(table: Table, rules: KernelRules, has_melded: bool) -> bool:
    """One move of the trick's winner. Returns whether they still owe a draw and have used their meld."""
    melds, _ = standard_meld(table, rules, has_melded)
    if not melds:
        draw_from_stock(table, rules)
        return False
    lay_one_meld(table, rules, table.to_act, first(melds))
    return has_melded or first(melds) != DIX


@inner
def meld_and_draw(table: Table, rules: KernelRules) -> None:
    has_melded = False
    while owes_draw(table):
        has_melded = meld_or_draw(table, rules, has_melded)


@inner
def play_stock_card(table: Table, rules: KernelRules, card: int) -> None:
    lift_from_table(table, table.to_act, card)
    play_card(table, rules, card)
    meld_and_draw(table, rules)


@inner
def deal_with_stock(table: Table, rules: KernelRules) -> None:
    left = deal_around(table, rules, load(rules.pack, 0), 0)
    for place in range(STOCK_SIZE):
        table.stock[place] = draw_card(table, left - place)
    table.turned = table.unseen[0]


@inner
def turn_up_trump(table: Table, rules: KernelRules, dealer: int) -> None:
    clear_table(table, rules, suit_of(table.turned), rules.left[dealer])
    for seat in range(2):
        for use in range(USES):
            table.served[seat, use, 0] = table.served[seat, use, 1] = 0
    table.stock_left = STOCK_SIZE
    if 1 << table.turned & NINES:
        table.meld[dealer] = rules.meld_points[DIX, 1]


@entry
def play_stock_round(table: Table, rules: KernelRules, dealer: int) -> None:
    """Play the hands, the turned-up card and the stock that lie on the table."""
    turn_up_trump(table, rules, dealer)
    while table.stock_left:
        play_stock_card(table, rules, first(standard_stock_card(table, rules)[0]))
    play_out(table, rules)


@long_entry
def simulate_stock_rounds(table: Table, rules: KernelRules, seed: int, start: int, rounds: Any) -> None:
    """Fill a row of `rounds` with the dealer's meld and trick points for each of many deals."""
    for row in range(len(rounds)):
        seed_dice(table, seed, start + row)
        deal_with_stock(table, rules)
        play_stock_round(table, rules, 0)
        meld, points = counted(table.meld[0], table.points[0], table.tricks[0], rules)
        rounds[row, MELD], rounds[row, TRICK_POINTS] = meld, rounded(points, rules)
