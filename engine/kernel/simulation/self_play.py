"""Deals on which the players assumed bid and pass, for fitting the model to them."""

from __future__ import annotations

from engine.kernel.bits import load, store
from engine.kernel.compiler import routine
from engine.kernel.dealing import deal_around, draw, roll
from engine.kernel.layout import PASSED, KernelRules, Table
from engine.kernel.simulation.evaluator import NO_BID, best_trump
from engine.kernel.simulation.model import Model
from engine.kernel.simulation.rollout import take_contract
from engine.kernel.stock_rounds import deal_with_stock, turn_up_trump

NEVER_OUT = 1 << 40


@routine
def deal_contract(table: Table, rules: KernelRules, model: Model, bidders: int) -> None:
    """Deal, give the bid to whichever of the first seats would go highest, and name trump."""
    left = deal_around(table, rules, load(rules.pack, 0), 0)
    store(table.piles, PASSED, draw(table, left, left))
    bidder, highest = 0, 2 * NO_BID
    for seat in range(bidders):
        _, timid, bold = best_trump(load(table.hands, seat), rules, model)
        ceiling = timid + (bold - timid) * roll(table, 101) / 100 + model.bid_noise * (roll(table, 5) - 2)
        if ceiling > highest:
            bidder, highest = seat, ceiling
    take_contract(table, rules, bidder)
    table.trump, _, _ = best_trump(load(table.hands, bidder), rules, model)


@routine
def deal_two_handed(table: Table, rules: KernelRules) -> None:
    deal_with_stock(table, rules)
    turn_up_trump(table, rules, 1)
    for seat in range(2):
        table.lacks[seat], table.needs[seat] = 0, NEVER_OUT
