"""One judgement for a decision. Every hint, warning, grade, review and puzzle reads it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

import numpy as np

from engine.analysis.limit import LEAST_CHANCE, LIMIT_SAMPLES, BidLimit, kernel_trump, limit_at
from engine.analysis.margins import HOPELESS, SETTLED, SMALL, band, is_clearly_better
from engine.analysis.values import Option, finalists, options_of
from engine.basics.seeds import seed_from
from engine.kernel.simulation import plans as kinds
from engine.play import choices
from engine.play.equals import equal_cards
from engine.play.position import DECLARE_OUT, GIVING, PASS, Action, Phase
from engine.play.view import View, check_turn
from engine.rules.bidding import high_call
from engine.simulation.plans import Plan, actions_worth_a_thought, call_plan, plans_for
from engine.simulation.pool import check_budget
from engine.simulation.results import Results
from engine.simulation.simulator import Simulation
from engine.strategies import veteran
from engine.strategies.decision import Decision
from engine.strategies.policy import MIXED, Policy, PolicyLike, make_policy, players_for

JUDGEMENT_SAMPLES = 16384
FIRST_DEALS = 512

# The rule of a coach's move that is not one of Veteran's principles.
EXCEPTION, BID_TO_THE_LIMIT = "exception", "bid-to-the-limit"

_NEW_TO_STANDARD = set(veteran.SIGNALS) - {"show-meld"}
_LEAVE_STUCK = "leave-the-dealer-stuck"
_NOT_BY_THE_LIMIT = ("ask-for-meld", "bid-to-the-score", "no-choice")

_PASSES_MEASURED, _RACE_SAMPLES = 5, 1280
# On the tens scale: no more deals are spent on which of two exceptions this close is the better.
_NEAR_TIE = 4


@dataclass(frozen=True)
class Judgement:
    view: View
    policy: Policy  # the players assumed
    seed: int
    samples: int  # the most deals that an option may be given
    veteran: Decision
    coach: Decision  # the same, unless its rule is EXCEPTION or it bids to the limit
    options: tuple[
        Option, ...
    ]  # the coach's move, then the rest from best to worst. Errors are beside the first
    for_game: bool  # the hand may end the game, so values follow the chance of winning it
    limit: BidLimit | None  # in the auction

    @property
    def move(self) -> Action:
        return self.coach.action

    @property
    def is_exception(self) -> bool:
        return self.coach.rule == EXCEPTION

    def option(self, action: Action) -> Option | None:
        """None for a pass or a call that was not among those measured."""
        return next((option for option in self.options if option.action == action), None)


@dataclass(frozen=True)
class _Question:
    view: View
    policy: Policy
    seed: int
    samples: int
    threads: int | None = field(compare=False)


def judge(
    view: View,
    policy: PolicyLike = MIXED,
    seed: int = 0,
    *,
    samples: int = JUDGEMENT_SAMPLES,
    threads: int | None = None,
) -> Judgement:
    """The coach's move is Veteran's unless another is clearly better. Against an opponent it bids to the limit."""
    check_turn(view)
    check_budget(samples, threads)
    policy = make_policy(policy)
    if policy.partner in ("standard", MIXED) and veteran.decide(view).rule in _NEW_TO_STANDARD:
        policy = policy._replace(
            partner="veteran"
        )  # a true signal is judged with a partner who understands it
    return _judge(_Question(view, policy, seed, samples, threads))


def measured_again(
    judgement: Judgement, actions: Sequence[Action], threads: int | None
) -> tuple[Simulation, list[Plan]]:
    """A simulation on fresh deals, and plans for these actions, for a grade that needs more than is known."""
    simulation = _simulation(judgement.view, judgement.policy, seed_from("grade", judgement.seed), threads)
    simulation.for_game = judgement.for_game or DECLARE_OUT in actions
    return simulation, _plans(simulation, actions, judgement.limit)


def beside(option: Option, then: Option, now: Option) -> Option:
    """An option that met the same deals as `then`, moved by as much as it takes to make `then` into `now`."""
    win_chance = option.win_chance
    if win_chance is not None and then.win_chance is not None and now.win_chance is not None:
        win_chance = min(max(win_chance + now.win_chance - then.win_chance, 0.0), 1.0)
    return replace(
        option,
        value=option.value - then.value + now.value,
        points=option.points - then.points + now.points,
        win_chance=win_chance,
        evidence=option.evidence.moved(then.evidence, now.evidence),
    )


def in_order(options: Sequence[Option], move: Action) -> tuple[Option, ...]:
    return tuple(sorted(options, key=lambda option: (option.action != move, -option.value)))


@lru_cache(maxsize=1024)
def _judge(question: _Question) -> Judgement:
    view, policy, seed = question.view, question.policy, question.seed
    usual, limit = veteran.decide(view), None
    coach = usual
    if view.phase is Phase.AUCTION:
        limit = limit_at(
            view, policy, seed, samples=min(question.samples, LIMIT_SAMPLES), threads=question.threads
        )
        coach = _call(view, usual, limit)

    simulation = _simulation(view, policy, seed_from("judgement", seed), question.threads)
    plans = _contenders(simulation, [coach.action, usual.action], limit, question.samples)
    results = simulation.run(plans, min(FIRST_DEALS, question.samples), explain=True)
    open_rows = [row for row in range(1, len(plans)) if _may_overrule(simulation, results, row, coach)]
    samples = simulation.at_most(question.samples)
    rounds = _until_settled(simulation, results, open_rows, samples)

    last = rounds[-1]
    gaps, errors = last.means - last.means[0], last.stderr_against(0)
    rivals = {plans[row].action for row in open_rows}
    better = [
        row
        for row, plan in enumerate(last.plans)
        if plan.action in rivals and is_clearly_better(gaps[row], errors[row], view.rules)
    ]
    if better:
        coach = Decision(last.plans[max(better, key=gaps.__getitem__)].action, EXCEPTION)
    options = _latest_options(simulation, rounds, coach.action)
    return Judgement(view, policy, seed, samples, usual, coach, options, simulation.for_game, limit)


def _simulation(view: View, policy: Policy, seed: int, threads: int | None) -> Simulation:
    return Simulation(view, players_for(view.rules, view.seat, policy), seed, threads)


def _partner_has_the_bid(view: View) -> bool:
    high = high_call(view.auction)
    return bool(high and high.seat == view.rules.partner_of(view.seat))


def _call(view: View, usual: Decision, limit: BidLimit) -> Decision:
    """Veteran's call with the limit in place of its count."""
    if _partner_has_the_bid(view) or usual.action in choices.announcements(view):
        return usual
    call = veteran.call_up_to(view, limit.limit or 0, limit.trump)
    if call.rule in (*veteran.SIGNALS, *_NOT_BY_THE_LIMIT, _LEAVE_STUCK):
        return call
    return Decision((limit.jump or choices.open_bids(view)[0]) if limit.limit else PASS, BID_TO_THE_LIMIT)


def _contenders(
    simulation: Simulation, first: list[Action], limit: BidLimit | None, samples: int
) -> list[Plan]:
    """A plan for each option that is worth measuring, starting with those named."""
    view = simulation.view
    if view.phase in GIVING:
        plans = finalists(simulation, first[:1], _PASSES_MEASURED, min(samples, _RACE_SAMPLES))
        return sorted(plans, key=lambda plan: plan.action != first[0])
    others = [each for each in actions_worth_a_thought(view, jumps=False) if each != DECLARE_OUT]
    actions: list[Action] = []
    for action in dict.fromkeys([*first, *others]):
        if not any(equal_cards(view, action, each) for each in actions):
            actions.append(action)
    plans = _plans(simulation, actions, limit)
    simulation.weigh_the_game(plans)
    return plans


def _plans(simulation: Simulation, actions: Sequence[Action], limit: BidLimit | None) -> list[Plan]:
    """After a bid, the seat goes on as it has been advised."""
    if limit is None:
        return plans_for(simulation.view, actions, simulation.players)
    return [call_plan(simulation.view, each, kernel_trump(limit.trump), limit.limit or 0) for each in actions]


def _may_overrule(simulation: Simulation, results: Results, row: int, coach: Decision) -> bool:
    """The limit yields only to the score, a signal to nothing, and no long shot is advised for mere points."""
    if coach.rule in veteran.SIGNALS:
        return False
    if simulation.view.phase in (Phase.TRUMP, *GIVING) and _only_spoils_a_lost_hand(results, row):
        return False
    if simulation.for_game or results.plans[row].kind != kinds.CALL:
        return True
    if coach.rule in (BID_TO_THE_LIMIT, *_NOT_BY_THE_LIMIT):
        # Until somebody has bid there is no opponent to go up against, and it may pay to wait.
        return results.plans[row].action == PASS and not high_call(simulation.view.auction)
    option = options_of(simulation, results, 0)[row]
    return isinstance(option.action, str) or (option.make_chance or 0) >= LEAST_CHANCE


def _only_spoils_a_lost_hand(results: Results, row: int) -> bool:
    """A worse hand is thrown in more often, which the player is free to do with the better one."""
    usual, other = (results.evidence(each)[0] for each in (0, row))
    return min(usual.we_are_set, other.we_are_set) >= HOPELESS and other.unplayed > usual.unplayed


def _until_settled(simulation: Simulation, results: Results, rows: list[int], samples: int) -> list[Results]:
    """Doubles the deals of the first plan and of those `rows` that could be clearly better. Gives each round."""
    rules, rounds, rivals = simulation.view.rules, [results], {results.plans[row].action for row in rows}
    while results.deals < samples:
        gaps, doubts = results.means - results.means[0], SETTLED * results.stderr_against(0)
        alive = [
            row
            for row in np.flatnonzero(gaps + doubts >= band(SMALL, rules)).tolist()
            if results.plans[row].action in rivals
        ]
        if not alive:
            break
        leader = max(alive, key=gaps.__getitem__)
        reach = gaps - gaps[leader] + SETTLED * results.stderr_against(leader)
        is_clear = gaps[leader] - doubts[leader] >= band(SMALL, rules)
        if is_clear and all(reach[row] <= band(_NEAR_TIE, rules) for row in alive):
            break
        kept = results.only([0, *(row for row in alive if reach[row] >= 0)])
        results = simulation.extend(kept, min(results.deals, samples - results.deals))
        rounds.append(results)
    return rounds


def _latest_options(simulation: Simulation, rounds: list[Results], move: Action) -> tuple[Option, ...]:
    """Each option as it stood beside the coach's move in the last round that it took part in."""
    found: dict[Action, Option] = {}
    for results in reversed(rounds):
        row = results.row_of(move)
        options = options_of(simulation, results, row)
        coach = found.setdefault(move, options[row])
        for option in options:
            found.setdefault(option.action, beside(option, options[row], coach))
    view = simulation.view
    for card in view.legal_actions() if view.phase is Phase.PLAY else ():
        if twin := next((each for each in list(found) if equal_cards(view, card, each)), None):
            found.setdefault(card, replace(found[twin], action=card))
    return in_order(list(found.values()), move)
