"""Endings small enough for every deal of the hidden cards to be counted, to check the sampler against."""

import itertools
from collections import Counter

import numpy as np

import engine
from engine import Cards, Phase
from engine.analysis.match import play_hand
from engine.play import choices
from engine.rules.encoding import from_hand
from engine.rules.melds import meld_shown
from engine.simulation import likelihood
from engine.simulation.plans import outcomes_of, pack_auction, pack_plans, plans_for
from engine.simulation.sampler import Sampler
from engine.simulation.simulator import Simulation
from engine.strategies.policy import players_for

_RANKS = "9JQKTA"


def plays_were_legal(state, seat, hand):
    """Whether the seat could have played as it did, had it now held this hand."""
    for before, move in reversed(list(state.history())):
        if before.stock_left:
            break
        if move.seat == seat and move.phase is Phase.PLAY and move.action in state.rules.pack:
            hand = hand.plus([move.action])
            if move.action not in choices.playable(before, hand).cards:
                return False
    return True


def fits(state, view, seat, hand):
    holding = hand.plus(view.played_by(seat))
    if seat in view.shown and meld_shown(holding, view.trump, view.rules) != view.shown[seat]:
        return False
    if view.returned and seat == view.rules.partner_of(view.seat):
        sure = view.returned if view.seat == view.bidder else view.passed.without(view.returned)
        if not holding.holds(sure):
            return False
    return hand.holds(view.face_up(seat)) and plays_were_legal(state, seat, hand)


def exact_odds(state, view):
    """Goes through every way to have dealt the physical cards, twins told apart."""
    others = [seat for seat in view.rules.seats if seat != view.seat]
    unseen, ways = view.rules.pack.without([*view.play, *view.hand]), Counter()
    for order in set(itertools.permutations(unseen)):
        cards = iter(order)
        hands = tuple(Cards(itertools.islice(cards, view.cards_left(seat))) for seat in others)
        if hands not in ways:
            ways[hands] = all(fits(state, view, seat, hand) for seat, hand in zip(others, hands, strict=True))
            for seat, hand in zip(others, hands, strict=True):
                for copies in Counter(hand.plus(view.played_by(seat))).values():
                    ways[hands] /= (1, 1, 2, 6, 24)[copies]
    return others, {hands: count / ways.total() for hands, count in ways.items() if count}


def endings(game, policy, first):
    """States in which a defender has a choice, seven cards or fewer are hidden, and the choice is no sure thing."""
    for number in itertools.count(first):
        start = engine.deal(game, number)
        for state, move in play_hand(start, dict.fromkeys(start.rules.sides, "standard")).history():
            if state.phase is not Phase.PLAY or move.seat in state.rules.side_of(state.bidder):
                continue
            hidden = sum(len(hand) for seat, hand in state.hands.items() if seat != move.seat)
            if 6 <= hidden <= 7 and len(state.legal_actions()) > 1 and exact_gap(state, policy)[1] > 0:
                yield state


def _shape_odds(view, seat, hand, players):
    """The part of a hand's likelihood that the sampler builds into the dealing, card by card."""
    shape = likelihood._shape(view, seat, players)
    if shape is None:
        return 1.0
    return np.exp(
        sum(shape[_RANKS.index(card[0]) + 6 * (card[1] != view.trump)].clip(-5, 5) for card in hand)
    )


def exact_gap(state, policy):
    """The first legal card's value less the last's, over every deal by its odds and likelihood; and its spread."""
    view = state.view(state.to_act)
    players, (others, odds) = players_for(view.rules, view.seat, policy), exact_odds(state, view)
    # With no bars set, a deal's weight is its likelihood alone. One table of each deal is wanted.
    lister = Sampler(view, players, plain=True)
    lister._observed = Sampler(view, players)._observed
    tables, likelihoods = lister.draw(3000, 1)
    _, rows = np.unique(tables["hands"].reshape(len(tables), -1), axis=0, return_index=True)
    places = [view.rules.seats.index(seat) for seat in others]
    deals = [tuple(from_hand(tables[row]["hands"][place]) for place in places) for row in rows]
    assert sum(odds[deal] for deal in deals) > 0.995
    weights = likelihoods[rows] * [
        odds[deal] * np.prod([_shape_odds(view, *held, players) for held in zip(others, deal, strict=True)])
        for deal in deals
    ]
    packed = pack_plans(view, _two_plans(view, players))
    nets = Simulation(view, players, 0).utility.points(
        outcomes_of(packed, tables[rows], view.rules, players.model, pack_auction(view))
    )
    gap = np.average(nets[0] - nets[1], weights=weights)
    return gap, round(np.average((nets[0] - nets[1] - gap) ** 2, weights=weights) ** 0.5, 6)


def _two_plans(view, players):
    return plans_for(view, [view.legal_actions()[0], view.legal_actions()[-1]], players)


def errors_in_stderrs(state, policy, runs, deals):
    """How far each of some seeded simulations falls from the exact gap, in the standard errors that it gives."""
    view, (exact, _) = state.view(state.to_act), exact_gap(state, policy)
    players = players_for(view.rules, view.seat, policy)
    for seed in range(runs):
        results = Simulation(view, players, seed, 1).run(_two_plans(view, players), deals)
        yield (results.means[0] - results.means[1] - exact) / results.stderr_against(1)[0]
