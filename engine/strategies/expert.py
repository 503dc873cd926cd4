"""Expert: the learned player's first thought, checked by playing out sampled deals."""

from __future__ import annotations

import numpy as np

from engine.basics.cards import Cards
from engine.basics.seeds import seed_from
from engine.play import choices
from engine.play.position import DECLARE_OUT, Action, Phase
from engine.play.view import View
from engine.rules.bidding import meld_bids_open
from engine.simulation.calibration import Floats
from engine.simulation.open_ending import exact_trick_points, is_open_ending
from engine.simulation.plans import actions_worth_a_thought, plans_for
from engine.simulation.simulator import Tally, Trial
from engine.strategies import standard
from engine.strategies.decision import Decision
from engine.strategies.networks import card_likings, first_thought

# The deals that one decision may use: at first, and at most.
_BUDGETS = {Phase.AUCTION: (128, 768), Phase.TRUMP: (128, 512), Phase.PLAY: (96, 384)}
_BUDGET_FOR_THE_REST = (48, 384)

# How far, in net points on the tens scale, a first thought tends to be out; and what its trick points
# are worth in net score, counting the contracts that they make and break.
_DOUBT, _NET_FOR_A_TRICK_POINT = 10.0, 3.0
_PASS_HEAD_START = 8.0
_NEAR_TIE = 2.0  # within this the first thought stands, so that chance does not pick an odd card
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

    trial = Trial(view, "expert", seed_from("expert", seed, len(view.moves), view.hand), threads)
    plans = plans_for(view, actions, trial.players.model)
    trial.weigh_the_game(plans)
    hunches = _hunches(view, actions)
    first, most = _BUDGETS.get(view.phase, _BUDGET_FOR_THE_REST)
    tally = trial.run(plans, first)
    while True:
        beliefs, errors = _beliefs(tally, hunches, view)
        leader = int(beliefs.argmax())
        in_reach = beliefs + _OUT_OF_REACH * errors - view.rules.scaled(10) / 10 > beliefs[leader]
        rivals = [row for row in np.flatnonzero(in_reach).tolist() if row != leader]
        if tally.deals >= most or all(
            tally.plans[row].action == tally.plans[leader].action for row in rivals
        ):
            return Decision(tally.plans[leader].action, "best-for-game" if trial.for_game else "best-value")
        tally = trial.extend(tally.only([leader, *rivals]), min(tally.deals, most - tally.deals))


def _candidates(view: View, usual: Action) -> list[Action]:
    actions = [each for each in actions_worth_a_thought(view) if each != DECLARE_OUT]
    if view.phase is Phase.AUCTION:
        # A jump that shows nothing gains only against the bidders modelled, and wastes room against timid ones.
        useful = {*choices.open_bids(view)[:1], *dict(meld_bids_open(view.auction, view.seat, view.rules))}
        return [each for each in actions if isinstance(each, str) or each in useful]
    if view.phase not in (Phase.PASS, Phase.RETURN, Phase.BURY):
        return actions
    # The learned pass is seldom more than one card from the best.
    learned = Cards(str(first_thought(view)))
    near = {
        str(learned.without([out]).plus([other])) for out in learned for other in view.hand.without(learned)
    }
    return list(dict.fromkeys([str(learned), usual, *(each for each in actions if each in near)]))


def _hunches(view: View, actions: list[Action]) -> dict[Action, float]:
    """What the options are thought to be worth before any sampling, beside the first thought."""
    unit = view.rules.scaled(10) / 10
    if view.phase is Phase.PLAY:
        likings = card_likings(view)
        top = max(likings.values())
        return {card: (liking - top) * _NET_FOR_A_TRICK_POINT * unit for card, liking in likings.items()}
    if view.phase in (Phase.PASS, Phase.RETURN, Phase.BURY):
        return {action: -_PASS_HEAD_START * unit * (action != actions[0]) for action in actions}
    return {}


def _beliefs(tally: Tally, hunches: dict[Action, float], view: View) -> tuple[Floats, Floats]:
    """Each plan's value beside the favourite's, and its error. Noisy samples lean on the hunch."""
    means = tally.means
    hunch = np.array([hunches.get(plan.action, np.nan) for plan in tally.plans])
    if np.isnan(hunch).all():
        return means, tally.stderr_against(int(means.argmax()))
    favourite, doubt = int(np.nanargmax(hunch)), _DOUBT * view.rules.scaled(10) / 10
    # A floor on the error, so that options which the samples cannot tell apart go by the hunch.
    errors, gaps = np.maximum(tally.stderr_against(favourite), doubt / 10), means - means[favourite]
    trust = np.where(np.isnan(hunch), 1, doubt**2 / (doubt**2 + errors**2))
    beliefs = trust * gaps + (1 - trust) * np.nan_to_num(hunch - hunch[favourite])
    beliefs[favourite] += _NEAR_TIE * view.rules.scaled(10) / 10
    errors = errors * np.sqrt(trust)
    leader = int(beliefs.argmax())
    errors[favourite] = errors[leader]
    return beliefs, errors
