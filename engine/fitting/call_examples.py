"""Auctions in which the learned player tries each call, among partners and opponents of every kind."""

from __future__ import annotations

from typing import Any

from engine.fitting.examples import ROOM, note
from engine.kernel.bits import load, store
from engine.kernel.calls import NO_RUNG, Calls, Shows, make_call, open_auction, would_show
from engine.kernel.compiler import inner, long_entry, routine
from engine.kernel.dealing import deal_around, draw, roll, seed_dice
from engine.kernel.layout import PASSED, KernelRules, Table
from engine.kernel.simulation.auction import auction_is_over, contract_of, next_to_call, usual_call
from engine.kernel.simulation.features_call import PASS_FEATURES, appraise, bid_features
from engine.kernel.simulation.model import CALL_POINTS, KINDS, NETWORKS, STANDARD, VETERAN, Model
from engine.kernel.simulation.networks import bids_in_mind, network_call
from engine.kernel.simulation.outcome import settle
from engine.kernel.simulation.plans import OWN_CHOICE, own_trumps, play_for
from engine.kernel.simulation.rollout import NOBODY
from engine.kernel.simulation.self_play import draw_ceiling

LEARNER = KINDS  # beside the kinds of player that bid up to a ceiling
_FIELD = (*[LEARNER] * 6, NETWORKS, NETWORKS, NETWORKS, VETERAN, VETERAN, STANDARD)
_MOST_DARED = 9  # in tens: how far past their ceilings the boldest of the field go
_JUMP_ONE_IN = 12  # people jump, so the field does now and then
_AUCTIONS_A_DEAL = 4
_STRAY_ONE_IN = 24


@inner
def _seat_the_field(table: Table, rules: KernelRules, model: Model) -> None:
    """Partners are alike more often than not."""
    for seat in range(rules.seats):
        kind = _FIELD[roll(table, len(_FIELD))]
        if seat >= rules.sides and roll(table, 3):
            kind = table.players[rules.partner[seat]]
        table.players[seat] = kind
        if kind != LEARNER:
            table.ceilings[seat] = draw_ceiling(table, rules, model, seat)
            table.ceilings[seat] += roll(table, _MOST_DARED) * rules.ten * (kind == NETWORKS)


@inner
def _call(
    table: Table,
    rules: KernelRules,
    model: Model,
    calls: Calls,
    ladder: Any,
    hands: Any,
    suits: int,
    seat: int,
) -> int:
    if table.players[seat] == LEARNER:
        return network_call(hands[seat], rules, model, calls, ladder, seat)[0]
    return usual_call(table, rules, model, calls, ladder, suits, seat)


@routine
def _net_score(
    tables: Any,
    facts: Any,
    rules: KernelRules,
    model: Model,
    calls: Calls,
    ladder: Any,
    hands: Any,
    suits: int,
    me: int,
) -> float:
    """What the seat that has just called comes to, once the auction has been finished."""
    seat = me
    while not auction_is_over(calls):
        seat = next_to_call(calls, rules, seat)
        make_call(calls, rules, seat, _call(tables[4], rules, model, calls, ladder, hands, suits, seat))
    bidder, bid = contract_of(calls, ladder)
    if bidder == NOBODY:
        return 0.0
    outcome = facts[bidder]
    settle(tables[bidder], rules, bid, bid <= outcome.most_played, False, outcome)
    ours = outcome.score[rules.side[me]]
    return float(ours - (outcome.score[0] + outcome.score[1] + outcome.score[2] - ours) / (rules.sides - 1))


@inner
def _with_jump(table: Table, rules: KernelRules, calls: Calls, ladder: Any, seat: int, call: int) -> int:
    """Now and then a higher bid, within the seat's ceiling, if it would show nothing false."""
    if call == NO_RUNG or roll(table, _JUMP_ONE_IN):
        return call
    jump = call + roll(table, _JUMP_ONE_IN)
    is_sound = jump < len(ladder) and ladder[jump] <= table.ceilings[seat]
    return jump if is_sound and would_show(calls, rules, seat, jump) == Shows.WANTS_BID else call


@routine
def _try_calls(
    tables: Any,
    facts: Any,
    rules: KernelRules,
    model: Model,
    calls: Any,
    ladder: Any,
    hands: Any,
    suits: int,
    examples: Any,
    row: int,
) -> int:
    table, auction, seat = tables[4], calls[0], calls[0].dealer
    while not auction_is_over(auction):
        seat = next_to_call(auction, rules, seat)
        call = _call(table, rules, model, auction, ladder, hands, suits, seat)
        lowest, jump = bids_in_mind(hands[seat], rules, auction, ladder, seat)
        if table.players[seat] != LEARNER:
            call = _with_jump(table, rules, auction, ladder, seat, call)
        elif lowest != NO_RUNG and row < len(examples) - 3:
            rungs, options = (NO_RUNG, lowest, jump), 2 + (jump != NO_RUNG)
            for option in range(options):
                calls[1] = calls[0]
                make_call(calls[1], rules, seat, rungs[option])
                score = _net_score(tables, facts, rules, model, calls[1], ladder, hands, suits, seat)
                features = (
                    bid_features(hands[seat], rules, auction, ladder, seat, rungs[option])
                    if option
                    else PASS_FEATURES
                )
                note(examples, row, features, options, score / CALL_POINTS)
                row += 1
            call = call if roll(table, _STRAY_ONE_IN) else rungs[roll(table, options)]
        make_call(auction, rules, seat, call)
    return row


@long_entry
def gather_calls(
    tables: Any,
    facts: Any,
    calls: Any,
    rules: KernelRules,
    model: Model,
    ladder: Any,
    seed: int,
    examples: Any,
) -> int:
    """Fill most of `examples`, and say how many there are.

    `tables` and `facts` have room for each seat's contract, and `tables` for the deal too. `calls` holds two auctions.
    """
    table, row, deal = tables[4], 0, 0
    while row < len(examples) - ROOM:
        seed_dice(table, seed, deal)
        deal += 1
        left = deal_around(table, rules, load(rules.pack, 0), 0)
        store(table.piles, PASSED, draw(table, left, left))
        for seat in range(rules.seats):
            table.players[seat] = NETWORKS
        for seat in range(rules.seats):
            tables[seat] = tables[4]
            play_for(tables[seat], rules, model, seat, OWN_CHOICE, facts[seat])
        suits = own_trumps(table, rules, model)
        hands = (
            appraise(load(table.hands, 0), rules, model),
            appraise(load(table.hands, 1), rules, model),
            appraise(load(table.hands, 2), rules, model),
            appraise(load(table.hands, rules.seats - 1), rules, model),
        )
        for number in range(_AUCTIONS_A_DEAL):
            _seat_the_field(table, rules, model)
            open_auction(calls[0], rules, (deal + number) % rules.seats)
            row = _try_calls(tables, facts, rules, model, calls, ladder, hands, suits, examples, row)
    return row
