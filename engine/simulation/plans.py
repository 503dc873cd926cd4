"""Turns a seat's options into plans that the kernel can try. A bid has several: one for each way to go on."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np

from engine.basics.cards import SUITS, Cards
from engine.kernel.calls import CALLS, NO_RUNG
from engine.kernel.layout import TABLE
from engine.kernel.simulation import plans as kinds
from engine.kernel.simulation.auction import WHOLE_AUCTION
from engine.kernel.simulation.evaluator import NO_BID, ceilings_in
from engine.kernel.simulation.model import Model
from engine.kernel.simulation.outcome import OUTCOME
from engine.kernel.simulation.plans import CONTRACTS, OWN_CHOICE, PLAN, try_plans
from engine.play import choices, position
from engine.play.encoding import calls_so_far
from engine.play.position import Action, Phase
from engine.play.view import View
from engine.rules.bidding import (
    ladder,
    meld_bids_open,
)
from engine.rules.conventions import kernel_ladder
from engine.rules.encoding import NUMBER_OF, kernel_rules, to_hand, to_suit
from engine.rules.games import Rules
from engine.rules.melds import meld_points
from engine.simulation.players import Players

_WORDS = {
    position.THROW_IN: kinds.THROW_IN,
    position.MOON: kinds.SHOOT_MOON,
    position.PLAY_ON: kinds.PLAY_ON,
    position.DRAW: kinds.DRAW,
    position.DECLARE_OUT: kinds.DECLARE,
    position.REDEAL: kinds.REDEAL,
}

# On the tens scale: where a bidder might stop, beside the evaluator's figure, and how far behind a
# second suit can seem and still prove the better.
_STOPS = (-60, -30, 0, 30, 60, 100)
_SUIT_IN_DOUBT = 25
_ONE_BID_RUNGS = 13  # with one bid each, every second one of these is tried


class Plan(NamedTuple):
    action: Action
    kind: int
    choice: int = 0
    trump: int = 0
    ceiling: int = 0


class Auction(NamedTuple):
    calls: Any  # those so far, as the kernel holds them
    ladder: Any


def actions_worth_a_thought(view: View, *, jumps: bool = True) -> list[Action]:
    """Every legal action, but of the bids only the lowest, and a true meld bid or else a few `jumps`."""
    if view.phase is not Phase.AUCTION:
        return list(view.legal_actions())
    bids = choices.open_bids(view)
    signals = list(meld_bids_open(view.auction, view.seat, view.rules))
    honest = [bid for bid, shows in signals if shows <= meld_points(view.hand, None, view.rules)]
    words = [action for action in view.legal_actions() if isinstance(action, str)]
    if view.rules.one_bid:
        return [*words, *bids[: _ONE_BID_RUNGS if jumps and view.seat != view.dealer else 1 : 2]]
    return [*words, *bids[:1], *(honest[-1:] if signals or not jumps else bids[2:5:2])]


def plans_for(view: View, actions: Iterable[Action], players: Players) -> list[Plan]:
    if view.phase is Phase.AUCTION:
        suits = likely_suits(view, players)
        return [plan for action in actions for plan in _call_plans(view, action, suits)]
    melds = choices.open_melds(view, choices.holding_to_act(view)) if view.phase is Phase.MELD else {}
    return [_plan(view, str(action), melds) for action in actions]


def _plan(view: View, action: str, melds: dict[str, int]) -> Plan:
    if action in _WORDS:
        return Plan(action, _WORDS[action])
    match view.phase:
        case Phase.TRUMP:
            return Plan(action, kinds.NAME_TRUMP, trump=to_suit(action))
        case Phase.PLAY:
            return Plan(action, kinds.PLAY_CARD, NUMBER_OF[action])
        case Phase.MELD:
            return Plan(action, kinds.LAY_MELD, melds[action])
    return Plan(action, kinds.SEND if view.phase is Phase.PASS else kinds.SEND_BACK)


def likely_suits(view: View, players: Players) -> dict[int, float]:
    """The trumps that the seat might name, with the evaluator's bold ceiling in each."""
    hand, rules, model, kind = to_hand(view.hand), view.rules, players.model, players.at(view.seat)[0].kind
    worth = {suit: ceilings_in(hand, suit, kernel_rules(rules), model, kind)[1] for suit in range(len(SUITS))}
    best = max(worth.values())
    if rules.widow_size or best == NO_BID:
        return {OWN_CHOICE: best}
    likely = sorted(worth, key=lambda suit: -worth[suit])[:2]
    return {
        suit: worth[suit] for suit in likely if worth[suit] >= best - _SUIT_IN_DOUBT * rules.scaled(10) / 10
    }


def call_plan(view: View, action: Action, trump: int, ceiling: int) -> Plan:
    """Make this call, and after a bid go on up to the ceiling."""
    if action == position.REDEAL:
        return Plan(action, kinds.REDEAL)
    if isinstance(action, str):
        return Plan(action, kinds.CALL, NO_RUNG, OWN_CHOICE)
    return Plan(action, kinds.CALL, ladder(view.rules).index(action), trump, ceiling)


def _call_plans(view: View, action: Action, suits: dict[int, float]) -> list[Plan]:
    if isinstance(action, str):
        return [call_plan(view, action, OWN_CHOICE, 0)]
    stops = (0,) if view.rules.one_bid else map(view.rules.scaled, _STOPS)
    ceilings = [(suit, max(action, round(worth) + stop)) for stop in stops for suit, worth in suits.items()]
    return [call_plan(view, action, suit, ceiling) for suit, ceiling in sorted(set(ceilings))]


def pack_plans(view: View, plans: Sequence[Plan]) -> Any:
    packed = np.zeros(len(plans), PLAN)
    for key in ("kind", "choice", "trump", "ceiling"):
        packed[key] = [getattr(plan, key) for plan in plans]
    packed["moon"], packed["has_melded"] = view.moon | (packed["kind"] == kinds.SHOOT_MOON), view.has_melded
    for row, plan in enumerate(plans):
        if plan.kind in (kinds.SEND, kinds.SEND_BACK):
            packed["cards"][row] = to_hand(Cards(str(plan.action)))
    return packed


def pack_auction(view: View) -> Auction:
    calls = np.zeros(2, CALLS)
    if view.phase is Phase.AUCTION:
        calls[0] = calls_so_far(view)
    return Auction(calls, kernel_ladder(view.rules))


def outcomes_of(packed: Any, deals: Any, rules: Rules, model: Model, auction: Auction) -> Any:
    """What comes of each packed plan on each sampled deal, with a row for each plan."""
    outcomes = np.empty((len(packed), len(deals)), OUTCOME)
    tables, facts = np.empty(CONTRACTS, TABLE), np.empty(CONTRACTS, OUTCOME)
    if (packed["choice"] == WHOLE_AUCTION).any():
        deals["dealer"] = np.arange(len(deals)) % len(rules.seats)
    calls = auction.calls.copy()  # each thread needs room of its own
    try_plans(deals, kernel_rules(rules), model, calls, auction.ladder, packed, tables, facts, outcomes)
    return outcomes
