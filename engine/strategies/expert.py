"""Expert: the networks' choice, checked by playing out sampled deals."""

from __future__ import annotations

import numpy as np

from engine.basics.cards import Cards
from engine.basics.seeds import seed_from
from engine.play import choices
from engine.play.position import DECLARE_OUT, Action, Phase
from engine.play.view import View
from engine.rules.bidding import meld_bids_open
from engine.simulation.open_ending import exact_trick_points, is_open_ending
from engine.simulation.plans import actions_worth_a_thought, plans_for
from engine.simulation.players import all_alike
from engine.simulation.regression import Floats
from engine.simulation.results import Results
from engine.simulation.simulator import Simulation
from engine.strategies import standard
from engine.strategies.decision import Decision
from engine.strategies.networks import SIMULATED, card_scores, network_choice

# The deals that one decision may use: at first, and at most.
_BUDGETS = {Phase.AUCTION: (128, 768), Phase.TRUMP: (128, 512), Phase.PLAY: (96, 384)}
_BUDGET_FOR_THE_REST = (48, 384)

# How far, in net points on the tens scale, the networks' choice tends to be out; and what its trick points
# are worth in net score, counting the contracts that they make and break.
_DOUBT, _NET_FOR_A_TRICK_POINT = 10.0, 3.0
_PASS_HEAD_START = 8.0
_NEAR_TIE = 2.0  # within this the networks' choice stands, so that chance does not pick an odd card
_OUT_OF_REACH = 2.0  # standard errors


def decide(view: View, seed: int, threads: int | None = None) -> Decision:
    usual = standard.decide(view)
    if usual.action == DECLARE_OUT:
        return usual
    actions = _candidates(view, usual.action)
    if len(actions) == 1:
        return Decision(actions[0], "only-choice")
    if is_open_ending(view):
        return Decision(next(iter(exact_trick_points(view))), "exact-ending")

    simulation = Simulation(
        view, all_alike(view.rules, SIMULATED), seed_from("expert", seed, len(view.moves), view.hand), threads
    )
    plans = plans_for(view, actions, simulation.players)
    simulation.weigh_the_game(plans)
    priors = _priors(view, actions)
    first, most = _BUDGETS.get(view.phase, _BUDGET_FOR_THE_REST)
    results = simulation.run(plans, first)
    while True:
        beliefs, errors = _beliefs(results, priors, view)
        leader = int(beliefs.argmax())
        in_reach = beliefs + _OUT_OF_REACH * errors - view.rules.scaled(10) / 10 > beliefs[leader]
        rivals = [row for row in np.flatnonzero(in_reach).tolist() if row != leader]
        if results.deals >= most or all(
            results.plans[row].action == results.plans[leader].action for row in rivals
        ):
            return Decision(
                results.plans[leader].action, "best-for-game" if simulation.for_game else "best-value"
            )
        results = simulation.extend(results.only([leader, *rivals]), min(results.deals, most - results.deals))


def _candidates(view: View, usual: Action) -> list[Action]:
    actions = [each for each in actions_worth_a_thought(view) if each != DECLARE_OUT]
    if view.phase is Phase.AUCTION and not view.rules.one_bid:
        # A jump that shows nothing gains only against the bidders modelled, and wastes room against timid ones.
        useful = {*choices.open_bids(view)[:1], *dict(meld_bids_open(view.auction, view.seat, view.rules))}
        return [each for each in actions if isinstance(each, str) or each in useful]
    if view.phase not in (Phase.PASS, Phase.RETURN, Phase.BURY):
        return actions
    # The networks' pass is seldom more than one card from the best.
    chosen = Cards(str(network_choice(view)))
    near = {str(chosen.without([out]).plus([other])) for out in chosen for other in view.hand.without(chosen)}
    return list(dict.fromkeys([str(chosen), usual, *(each for each in actions if each in near)]))


def _priors(view: View, actions: list[Action]) -> dict[Action, float]:
    """What the options are thought to be worth before any sampling, beside the networks' choice."""
    unit = view.rules.scaled(10) / 10
    if view.phase is Phase.PLAY and not view.awaits_bidder:
        scores = card_scores(view)
        top = max(scores.values())
        return {card: (score - top) * _NET_FOR_A_TRICK_POINT * unit for card, score in scores.items()}
    if view.phase in (Phase.PASS, Phase.RETURN, Phase.BURY):
        return {action: -_PASS_HEAD_START * unit * (action != actions[0]) for action in actions}
    return {}


def _beliefs(results: Results, priors: dict[Action, float], view: View) -> tuple[Floats, Floats]:
    """Each plan's value beside the favourite's, and its error. Noisy samples lean on the prior."""
    means = results.means
    prior = np.array([priors.get(plan.action, np.nan) for plan in results.plans])
    if np.isnan(prior).all():
        return means, results.stderr_against(int(means.argmax()))
    favourite, doubt = int(np.nanargmax(prior)), _DOUBT * view.rules.scaled(10) / 10
    # A floor on the error, so that options which the samples cannot tell apart go by the prior.
    errors, gaps = np.maximum(results.stderr_against(favourite), doubt / 10), means - means[favourite]
    trust = np.where(np.isnan(prior), 1, doubt**2 / (doubt**2 + errors**2))
    beliefs = trust * gaps + (1 - trust) * np.nan_to_num(prior - prior[favourite])
    beliefs[favourite] += _NEAR_TIE * view.rules.scaled(10) / 10
    errors = errors * np.sqrt(trust)
    leader = int(beliefs.argmax())
    errors[favourite] = errors[leader]
    return beliefs, errors
