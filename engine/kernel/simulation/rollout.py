"""Plays a hand on from any point, with the players that the model assumes."""

from __future__ import annotations

from engine.kernel.bid_rounds import lay_meld, send_back, send_to_bidder, take
from engine.kernel.bits import first, load, store
from engine.kernel.compiler import inner, routine
from engine.kernel.dealing import clear_table
from engine.kernel.layout import PASSED, KernelRules, Table
from engine.kernel.scoring import counted
from engine.kernel.simulation.model import Model
from engine.kernel.simulation.policy import cards_given, cards_liked, play_watched
from engine.kernel.stock_rounds import meld_or_draw, owes_draw

NOBODY = -1


@routine
def take_contract(table: Table, rules: KernelRules, bidder: int) -> None:
    """Close the auction on a table that holds the hands as dealt, and any widow."""
    widow = load(table.piles, PASSED)
    clear_table(table, rules, table.trump, bidder)
    take(table, bidder, widow)
    store(table.piles, PASSED, widow)


@routine
def pass_to_bidder(table: Table, rules: KernelRules, model: Model) -> None:
    if rules.pass_cards:
        seat = rules.partner[table.bidder]
        cards = cards_given(load(table.hands, seat), 0, table.trump, False, rules, model, table.players[seat])
        send_to_bidder(table, rules, cards)


@routine
def pass_back(table: Table, rules: KernelRules, model: Model) -> None:
    if rules.pass_cards + rules.widow_size:
        hand, received = load(table.hands, table.bidder), table.piles[PASSED, 0] if rules.pass_cards else 0
        cards = cards_given(hand, received, table.trump, True, rules, model, table.players[table.bidder])
        send_back(table, rules, cards)


@routine
def show_meld(table: Table, rules: KernelRules) -> None:
    """Lay the meld, and get ready for a first lead that is watched."""
    lay_meld(table, rules)
    for seat in range(rules.seats):
        table.lacks[seat] = 0


@inner
def _can_declare_out(table: Table, rules: KernelRules) -> bool:
    seat = table.to_act
    if rules.seats > 2:
        return False
    meld, points = counted(table.meld[seat], table.points[seat], table.tricks[seat], rules)
    return bool(meld + points >= table.needs[seat])


@routine
def play_on(table: Table, rules: KernelRules, model: Model, has_melded: bool, until: int) -> int:
    """Play until this many tricks are left. Returns the seat that declared out first, or NOBODY.

    `has_melded` says whether a two-handed trick's winner, who has yet to draw, has used that trick's meld.
    """
    while table.tricks_left > until:
        if _can_declare_out(table, rules):
            return int(table.to_act)
        if owes_draw(table):
            has_melded = meld_or_draw(table, rules, has_melded)
            continue
        play_watched(table, rules, first(cards_liked(table, rules, model)))
    return NOBODY
