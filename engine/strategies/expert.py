"""Expert: the networks' choice, checked by playing out sampled deals."""

from __future__ import annotations

from collections import Counter
from itertools import combinations, product

import numpy as np

from engine.basics.cards import Cards
from engine.basics.seeds import seed_from
from engine.play import choices
from engine.play.equals import equal_cards
from engine.play.position import DECLARE_OUT, GIVING, Action, Phase
from engine.play.view import View
from engine.rules.bidding import meld_bids_open
from engine.rules.melds import single_melds
from engine.simulation.open_ending import exact_trick_points, is_open_ending
from engine.simulation.plans import Plan, actions_worth_a_thought, plans_for
from engine.simulation.players import all_alike
from engine.simulation.regression import Floats
from engine.simulation.results import Results
from engine.simulation.simulator import Simulation
from engine.simulation.utility import Utility
from engine.strategies import standard
from engine.strategies.decision import Decision
from engine.strategies.networks import SIMULATED, card_scores, learned_call, network_passes

# The deals that one decision may use: at first, and at most.
_BUDGETS = {Phase.AUCTION: (128, 768), Phase.TRUMP: (128, 1024), Phase.PLAY: (128, 2048)}
_BUDGET_FOR_THE_REST = (48, 768)
# And the work, in cards played out, which stands in for time so that a seed always gives the same move.
_MOST_WORK, _MOST_WORK_FOR_A_PASS = 260_000, 800_000

# How far, in net points on the tens scale, the networks' choice tends to be out; and what its trick points
# are worth in net score, counting the contracts that they make and break.
_DOUBT, _DOUBT_OF_A_PASS, _NET_FOR_A_TRICK_POINT = 20.0, 40.0, 3.0
_PASS_HEAD_START = 8.0
_NEAR_TIE = 1.0  # within this the networks' choice stands, so that chance does not pick an odd card
_OUT_OF_REACH = 2.0  # standard errors


def decide(view: View, seed: int, threads: int | None = None) -> Decision:
    usual = standard.decide(view)
    if usual.action == DECLARE_OUT:
        return usual
    actions = [each for each in actions_worth_a_thought(view) if each != DECLARE_OUT]
    if len(actions) == 1:
        return Decision(actions[0], "only-choice")
    if is_open_ending(view):
        return Decision(next(iter(exact_trick_points(view))), "exact-ending")
    actions = _candidates(view, actions, usual.action)
    if len(actions) == 1:
        return Decision(actions[0], "best-value")

    players = all_alike(view.rules, SIMULATED)
    call = learned_call(view) if view.phase is Phase.AUCTION else None
    if call and not Utility(view, players).end_is_in_sight():
        return Decision(call, "best-value")

    simulation = Simulation(view, players, seed_from("expert", seed, len(view.moves), view.hand), threads)
    plans = plans_for(view, actions, simulation.players)
    simulation.weigh_the_game(plans)
    if call and not simulation.for_game:
        return Decision(call, "best-value")
    return Decision(_search(simulation, plans), "best-for-game" if simulation.for_game else "best-value")


def _search(simulation: Simulation, plans: list[Plan]) -> Action:
    """Doubles the deals of the plans that could yet be best, until one is left or the budget is spent."""
    view = simulation.view
    priors = _priors(view, [plan.action for plan in plans])
    first, most = _BUDGETS.get(view.phase, _BUDGET_FOR_THE_REST)
    results = simulation.run(plans, first)
    spare = (_MOST_WORK_FOR_A_PASS if view.phase in GIVING else _MOST_WORK) - first * simulation.work(plans)
    while True:
        beliefs, errors = _beliefs(results, priors, view)
        leader = int(beliefs.argmax())
        in_reach = beliefs + _OUT_OF_REACH * errors - view.rules.scaled(10) / 10 > beliefs[leader]
        rivals = [row for row in np.flatnonzero(in_reach).tolist() if row != leader]
        kept = results.only([leader, *rivals])
        more = min(results.deals, most - results.deals, spare // simulation.work(kept.plans))
        if 4 * more < results.deals or all(plan.action == kept.plans[0].action for plan in kept.plans):
            return kept.plans[0].action
        results, spare = simulation.extend(kept, more), spare - more * simulation.work(kept.plans)


def _candidates(view: View, actions: list[Action], usual: Action) -> list[Action]:
    if view.phase is Phase.AUCTION and not view.rules.one_bid:
        # A jump that shows nothing gains only against the bidders modelled, and wastes room against timid ones.
        useful = {*choices.open_bids(view)[:1], *dict(meld_bids_open(view.auction, view.seat, view.rules))}
        return [each for each in actions if isinstance(each, str) or each in useful]
    if view.phase is Phase.PLAY and not (view.awaits_bidder or view.moon):
        scores, cards = card_scores(view), list[Action]()
        for card in sorted(scores, key=lambda card: -scores[card]):
            if not any(equal_cards(view, card, better) for better in cards):
                cards.append(card)
        return [*cards, *(each for each in actions if each not in view.hand)]
    if view.phase not in GIVING:
        return actions
    return list(dict.fromkeys([*map(str, network_passes(view, _beginnings(view))), usual]))


def _beginnings(view: View) -> list[Cards]:
    """Nothing, any two cards, and most of a meld. Choosing card by card, the network misses what pays only together."""
    assert view.trump
    most = choices.cards_to_give(view.rules)
    melds = [cards for _, cards in single_melds(view.trump) if len(cards) > 2]
    melds.append(Cards(["QS", "QS", "JD", "JD"]))
    parts = [Cards((Counter(meld) & Counter(view.hand)).elements()) for meld in melds]
    groups = [(view.hand, min(most, 2)), *product(parts, range(3, most + 1))]
    return sorted({Cards(), *(Cards(given) for cards, size in groups for given in combinations(cards, size))})


def _priors(view: View, actions: list[Action]) -> dict[Action, float]:
    """What the options are thought to be worth before any sampling, beside the networks' choice."""
    unit = view.rules.scaled(10) / 10
    if view.phase is Phase.PLAY and not view.awaits_bidder:
        scores = card_scores(view)
        top = max(scores.values())
        return {card: (score - top) * _NET_FOR_A_TRICK_POINT * unit for card, score in scores.items()}
    if view.phase in GIVING:
        return {action: -_PASS_HEAD_START * unit * (action != actions[0]) for action in actions}
    return {}


def _beliefs(results: Results, priors: dict[Action, float], view: View) -> tuple[Floats, Floats]:
    """Each plan's value beside the favourite's, and its error. Noisy samples lean on the prior."""
    means = results.means
    prior = np.array([priors.get(plan.action, np.nan) for plan in results.plans])
    if np.isnan(prior).all():
        return means, results.stderr_against(int(means.argmax()))
    favourite = int(np.nanargmax(prior))
    doubt = (_DOUBT_OF_A_PASS if view.phase in GIVING else _DOUBT) * view.rules.scaled(10) / 10
    # A floor on the error, so that options which the samples cannot tell apart go by the prior.
    errors, gaps = np.maximum(results.stderr_against(favourite), doubt / 20), means - means[favourite]
    trust = np.where(np.isnan(prior), 1, doubt**2 / (doubt**2 + errors**2))
    beliefs = trust * gaps + (1 - trust) * np.nan_to_num(prior - prior[favourite])
    beliefs[favourite] += _NEAR_TIE * view.rules.scaled(10) / 10
    errors = errors * np.sqrt(trust)
    leader = int(beliefs.argmax())
    errors[favourite] = errors[leader]
    return beliefs, errors
