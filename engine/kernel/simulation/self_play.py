"""Deals on which the players assumed bid and pass, for fitting the model to them."""

from __future__ import annotations

from engine.kernel.bits import load, store
from engine.kernel.compiler import routine
from engine.kernel.dealing import deal_around, draw, roll
from engine.kernel.layout import PASSED, KernelRules, Table
from engine.kernel.simulation.evaluator import NO_BID, best_trump
from engine.kernel.simulation.model import Model
from engine.kernel.simulation.policy import seat_players
from engine.kernel.simulation.rollout import take_contract
from engine.kernel.stock_rounds import deal_with_stock, turn_up_trump

NEVER_OUT = 1 << 40


@routine
def draw_ceiling(table: Table, rules: KernelRules, model: Model, seat: int) -> int:
    kind = table.players[seat]
    _, timid, bold = best_trump(load(table.hands, seat), rules, model, kind)
    noise = model.bid_noise[kind] * (roll(table, 5) - 2)
    return int(timid + (bold - timid) * roll(table, 101) / 100 + noise)


@routine
def deal_contract(table: Table, rules: KernelRules, model: Model, blind: bool) -> None:
    """Deal, give the bid to the seat that would go highest, and name trump.

    A `blind` bidder is the first seat, whatever it holds. Leaves each seat's ceiling, and the price, on the table.
    """
    seat_players(table, rules, model)
    left = deal_around(table, rules, load(rules.pack, 0), 0)
    store(table.piles, PASSED, draw(table, left, left))
    bidder = 0
    if rules.dealers_left_leads:
        table.dealer = roll(table, rules.seats)
    for seat in range(rules.seats):
        table.ceilings[seat] = draw_ceiling(table, rules, model, seat)
        if table.ceilings[seat] > table.ceilings[bidder] and not blind:
            bidder = seat
    rival = int(NO_BID)
    for seat in range(rules.seats):
        if rules.side[seat] != rules.side[bidder]:
            rival = max(rival, table.ceilings[seat])
    take_contract(table, rules, bidder)
    table.bid = max(min(rival + rules.ten // 2, table.ceilings[bidder]), rules.min_bid)
    table.trump, _, _ = best_trump(load(table.hands, bidder), rules, model, table.players[bidder])


@routine
def deal_two_handed(table: Table, rules: KernelRules, model: Model) -> None:
    seat_players(table, rules, model)
    deal_with_stock(table, rules)
    turn_up_trump(table, rules, 1)
    for seat in range(2):
        table.lacks[seat], table.needs[seat] = 0, NEVER_OUT
