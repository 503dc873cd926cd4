"""Looks inside the simulator: sampled deals as cards, and hands played by the players that it assumes."""

import math
import random
import statistics

import numpy as np

import engine
from engine import Phase
from engine.basics.cards import SUITS
from engine.kernel.layout import TABLE
from engine.kernel.simulation.evaluator import ceilings_in
from engine.play import choices
from engine.play.encoding import to_table
from engine.rules.bidding import high_call, still_in
from engine.rules.encoding import from_hand, kernel_rules, to_hand
from engine.simulation.plans import outcomes_of, pack_auction, pack_plans, plans_for
from engine.simulation.sampler import Sampler
from engine.strategies.networks import network_choice
from engine.strategies.policy import SIMULATED, players_for


def mean_and_error(values, places=1):
    return f"{statistics.fmean(values):+.{places}f} ± {1.96 * statistics.stdev(values) / len(values) ** 0.5:.{places}f}"


def sampled_hands(view, count, seed=0, policy="expert", plain=False):
    """The cards that every seat holds now, in deals drawn from a sample by their weights."""
    tables, weights = Sampler(view, players_for(view.rules, view.seat, policy), plain=plain).draw(count, seed)
    marks = (np.arange(count) + 0.5) / count * weights.sum()
    drawn = tables[np.searchsorted(weights.cumsum(), marks)]
    return [dict(zip(view.rules.seats, map(from_hand, table["hands"]), strict=False)) for table in drawn]


def ceilings(hand, rules, policy):
    model = players_for(rules, "S", policy).model
    return {
        suit: ceilings_in(to_hand(hand), number, kernel_rules(rules), model, SIMULATED[policy].kind)
        for number, suit in enumerate(SUITS)
    }


def assumed_trump(state, policy):
    hand = state.hands[state.to_act]
    worth = ceilings(hand, state.rules, policy)
    return max(choices.trump_suits(hand, state.rules), key=lambda suit: worth[suit][1])


def assumed_auction(rules, number, policy):
    """The deal after an auction among bidders of the kind that the simulator assumes."""
    state, dice, limits = engine.deal(rules, number), random.Random(number), {}
    noise = players_for(state.rules, "S", policy).model["bid_noise"][SIMULATED[policy].kind]
    for seat, hand in state.hands.items():
        timid, bold = max(ceilings(hand, state.rules, policy).values(), key=lambda pair: pair[1])
        share = dice.uniform(1e-9, 1 - 1e-9)
        limits[seat] = (timid + bold) / 2 + (noise + abs(bold - timid) / 5) * math.log(share / (1 - share))
    while state.phase is Phase.AUCTION:
        seat, price = state.to_act, choices.open_bids(state)[0]
        partner_has_it = high_call(state.auction) and set(still_in(state.auction, state.rules)) == set(
            state.rules.side_of(seat)
        )
        state = state.apply(price if price <= limits[seat] and not partner_has_it else "pass")
    return state


def assumed_action(state, policy):
    """What the players assumed do after the auction, each from its own view."""
    if state.phase is Phase.TRUMP and policy != "veteran":
        return assumed_trump(state, policy)
    view = state.view(state.to_act)
    return network_choice(view) if policy == "expert" else engine.decide(view, policy).action


def played_by_kernel(state, trump, policy, seat="S"):
    """The scores, by side, when the bidder names this trump and the kernel plays out the true deal."""
    view, players = state.view(state.to_act), players_for(state.rules, seat, policy)
    deal = np.zeros(1, TABLE)
    deal[0] = to_table(state)
    deal["bid"], deal["players"] = state.bid, players.model["lineup"][:, 0]
    plans = pack_plans(view, plans_for(view, [trump], players))
    outcomes = outcomes_of(plans, deal, state.rules, players.model, pack_auction(view))
    return dict(zip(state.rules.sides, outcomes[0, 0]["score"].tolist(), strict=False))
