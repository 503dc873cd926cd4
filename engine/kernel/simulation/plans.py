"""Tries each of a seat's plans on each sampled deal."""

from __future__ import annotations

from typing import Any

import numpy as np

from engine.kernel.bid_rounds import meld_without_marriage, send_back, send_to_bidder
from engine.kernel.bits import load, sets_of
from engine.kernel.compiler import inner, long_entry, routine
from engine.kernel.layout import DIX, RUN, KernelRules, Table
from engine.kernel.meld import may_be_trump
from engine.kernel.simulation.auction import play_auction
from engine.kernel.simulation.evaluator import best_trump
from engine.kernel.simulation.model import Model
from engine.kernel.simulation.outcome import Outcome, clear_outcome, most_worth_playing, note_tricks, settle
from engine.kernel.simulation.policy import play_watched
from engine.kernel.simulation.rollout import (
    NOBODY,
    pass_back,
    pass_to_bidder,
    play_on,
    show_meld,
    take_contract,
)
from engine.kernel.stock_meld import lay_one_meld
from engine.kernel.stock_rounds import draw_from_stock

# These four are in the order of the hand, and each goes on through those after it.
CALL, NAME_TRUMP, SEND, SEND_BACK = range(4)
PLAY_CARD, THROW_IN, SHOOT_MOON, LAY_MELD, DRAW, DECLARE, REDEAL = range(4, 11)
TAKE_BID = 11  # the seat has the bid at its `ceiling`, with no more calls
PLAY_ON = 12  # the bidder lets another seat lead
OWN_CHOICE = 4  # in place of a trump: whichever the evaluator likes best

PLAN = np.dtype(
    [
        ("kind", np.int64),
        ("choice", np.int64),  # a rung, a card or a meld slot
        ("trump", np.int64),
        ("ceiling", np.int64),
        ("cards", np.int64, (1, 4)),
        ("moon", np.int64),
        ("has_melded", np.int64),
    ]
)

# A contract's play does not depend on its price, so each deal keeps one table for each other bidder and
# one for each trump that the seat itself might name. One more is for work in hand.
CONTRACTS = 9


@routine
def play_contract(table: Table, rules: KernelRules, model: Model, stage: int, outcome: Outcome) -> None:
    """Play on from naming trump, or from a pass. The outcome is still to be settled at a price."""
    may_name = stage > NAME_TRUMP or may_be_trump(load(table.hands, table.bidder), table.trump, rules)
    if not may_name:
        for seat in range(rules.seats):
            table.meld[seat] = meld_without_marriage(table, rules, seat)
        return
    if stage <= NAME_TRUMP:
        pass_to_bidder(table, rules, model)
    if stage <= SEND:
        pass_back(table, rules, model)
    show_meld(table, rules)
    outcome.runs = sets_of(load(table.hands, table.bidder), rules.meld_cards[table.trump, RUN]) > 0
    outcome.most_played = most_worth_playing(table, rules, model)
    play_on(table, rules, model, False, 0)
    note_tricks(table, rules, 0, outcome)


@inner
def _try_choice(table: Table, rules: KernelRules, model: Model, plan: Any, outcome: Outcome) -> None:
    """Any plan but a call."""
    kind, bid, since = plan.kind, table.bid, table.cards_played
    table.moon = plan.moon
    if kind <= SEND_BACK:
        if kind == NAME_TRUMP:
            table.trump = plan.trump
        elif kind == SEND:
            send_to_bidder(table, rules, load(plan.cards, 0))
        else:
            send_back(table, rules, load(plan.cards, 0))
        play_contract(table, rules, model, kind, outcome)
        settle(table, rules, bid, bid <= outcome.most_played, False, outcome)
        return
    if kind == PLAY_CARD:
        play_watched(table, rules, plan.choice)
    elif kind == LAY_MELD:
        lay_one_meld(table, rules, table.to_act, plan.choice)
    elif kind == DRAW:
        draw_from_stock(table, rules)
    if kind == DECLARE:
        outcome.declared = table.to_act
    elif kind != THROW_IN:
        has_melded = kind == LAY_MELD and (plan.has_melded or plan.choice != DIX)
        outcome.declared = play_on(table, rules, model, bool(has_melded), 0)
        note_tricks(table, rules, since, outcome)
    settle(table, rules, bid, kind != THROW_IN, plan.moon != 0, outcome)


@routine
def own_trumps(table: Table, rules: KernelRules, model: Model) -> int:
    """The suit that each seat has in mind, in two bits each."""
    suits = 0
    for seat in range(rules.seats):
        suits |= best_trump(load(table.hands, seat), rules, model, table.players[seat])[0] << 2 * seat
    return suits


@routine
def play_for(table: Table, rules: KernelRules, model: Model, bidder: int, trump: int, facts: Outcome) -> None:
    """One play stands for every price, so those who play to the contract take it to be the bidder's ceiling."""
    take_contract(table, rules, bidder)
    own, ceiling, _ = best_trump(load(table.hands, bidder), rules, model, table.players[bidder])
    table.trump, table.bid = own if trump == OWN_CHOICE else trump, max(int(ceiling), rules.min_bid)
    clear_outcome(facts)
    play_contract(table, rules, model, NAME_TRUMP, facts)


@long_entry
def try_plans(
    deals: Any,
    rules: KernelRules,
    model: Model,
    calls: Any,
    ladder: Any,
    plans: Any,
    tables: Any,
    facts: Any,
    outcomes: Any,
) -> None:
    """Fill `outcomes[plan, deal]`.

    `calls` is the auction so far and room for another; `tables` and `facts` are room for CONTRACTS of each.
    """
    for deal in range(len(deals)):
        played, suits = 0, -1
        for row in range(len(plans)):
            plan, outcome = plans[row], outcomes[row, deal]
            clear_outcome(outcome)
            if plan.kind in (CALL, TAKE_BID):
                bidder, bid = deals[deal].to_act, plan.ceiling
                if plan.kind == CALL:
                    suits = own_trumps(deals[deal], rules, model) if suits < 0 else suits
                    calls[1] = calls[0]
                    bidder, bid = play_auction(
                        deals[deal], rules, model, calls[1], ladder, suits, plan.choice, bid
                    )
                if bidder == NOBODY:
                    continue
                is_mine = bidder == deals[deal].to_act and plan.trump != OWN_CHOICE
                contract = 4 + plan.trump if is_mine else bidder
                table = tables[contract]
                if not played >> contract & 1:
                    played |= 1 << contract
                    tables[contract] = deals[deal]
                    play_for(
                        table, rules, model, bidder, plan.trump if is_mine else OWN_CHOICE, facts[contract]
                    )
                outcomes[row, deal] = facts[contract]
                settle(table, rules, bid, bid <= outcome.most_played, False, outcome)
            elif plan.kind != REDEAL:
                tables[CONTRACTS - 1] = deals[deal]
                _try_choice(tables[CONTRACTS - 1], rules, model, plan, outcome)
