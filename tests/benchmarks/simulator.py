"""How far the simulator and the grades can be trusted.

python -m tests.benchmarks.simulator {trumps,calibration,stability,losses,speed} [--rules GAME] [--hands N]
"""

import argparse
import itertools
import statistics
import time
from collections import Counter, defaultdict

import engine
from engine import Phase
from engine.analysis.grades import grade, is_forced
from engine.analysis.match import play_hand
from engine.analysis.values import options_of
from engine.simulation.plans import plans_for
from engine.simulation.simulator import Simulation
from engine.strategies.policy import SIMULATED, players_for
from engine.warm_up import warm_up
from tests.support.simulator import assumed_auction, assumed_trump, played_by_kernel, sampled_hands

FIRST_DEAL = 7_000_000


def mean_and_error(values):
    return f"{statistics.fmean(values):+.2f} ± {1.96 * statistics.stdev(values) / len(values) ** 0.5:.2f}"


def trumps(rules, hands):
    """The bidder's trumps in a defender's samples at the first trick, less the truth."""
    for bots, policy in (("standard", "standard"), ("standard", "expert"), ("expert", "expert")):
        truths, errors, blind = [], [], []
        for number in range(FIRST_DEAL, FIRST_DEAL + (hands or 400)):
            # Expert's own auction is slow, and the model's bidders bid about as high.
            state = (
                engine.deal(rules, number) if bots == "standard" else assumed_auction(rules, number, "expert")
            )
            while state.to_act and state.before_first_lead:
                state = state.apply(engine.decide(state.view(state.to_act), bots).action)
            if not state.to_act:
                continue

            def held(hands, state=state):
                return len(hands[state.bidder].of_suit(state.trump)) + (state.play[0][1] == state.trump)

            view = state.view(state.to_act)
            truths.append(held(state.hands))
            for found, plain in ((errors, False), (blind, True)):
                found.append(
                    statistics.fmean(map(held, sampled_hands(view, 64, number, policy, plain))) - truths[-1]
                )
        print(
            f"{bots} at the table, {policy} assumed, {len(truths)} hands: truth {statistics.fmean(truths):.2f}, "
            f"samples {mean_and_error(errors)}, hard limits alone {mean_and_error(blind)}"
        )


def calibration(rules, hands):
    """The chance of making the bid that is given on naming trump, beside the share then made."""
    for policy in SIMULATED:
        tenths = defaultdict(list)
        states = (assumed_auction(rules, number, policy) for number in itertools.count(FIRST_DEAL))
        for seed, state in enumerate(
            itertools.islice((each for each in states if each.to_act), hands or 10_000)
        ):
            view, trump = state.view(state.to_act), assumed_trump(state, policy)
            simulation = Simulation(view, players_for(view.rules, view.seat, policy), seed, None)
            results = simulation.run(plans_for(view, [trump], simulation.players), 256, explain=True)
            chance = options_of(simulation, results, 0)[0].make_chance
            made = played_by_kernel(state, trump, policy)[state.rules.side_of(state.bidder)] > 0
            tenths[min(int(chance * 10), 9)].append((chance, made))
        print(f"{policy}: tenth, hands, predicted, made, allowed gap (3 points and two standard errors)")
        for tenth, pairs in sorted(tenths.items()):
            predicted, made = (100 * statistics.fmean(column) for column in zip(*pairs, strict=True))
            allowed = 3 + 2 * (predicted * (100 - predicted) / len(pairs)) ** 0.5
            verdict = "within" if abs(predicted - made) <= allowed else "OUTSIDE"
            print(f"{tenth + 1:4}{len(pairs):7}{predicted:7.1f}{made:7.1f}{allowed:6.1f}  {verdict}")


def decisions(rules, hands, strategy):
    """The unforced decisions of one side, which plays this strategy against Standard."""
    for number in range(FIRST_DEAL, FIRST_DEAL + hands):
        start = engine.deal(rules, number)
        side = start.rules.side_of("S")
        for state, move in play_hand(
            start, {**dict.fromkeys(start.rules.sides, "standard"), side: strategy}
        ).history():
            if move.seat in side and not is_forced(view := state.view(move.seat), move.action):
                yield view, move.action


def stability(rules, hands):
    """How often a second seed gives the same grade, where the choice was not Standard's."""
    agree, marks = [], Counter()
    for strategy in ("random", "expert"):
        for view, action in decisions(rules, hands or 15, strategy):
            if action != engine.decide(view).action and not (first := grade(view, action, seed=1)).matches:
                agree.append(first.mark == grade(view, action, seed=2).mark)
                marks[first.mark.value] += 1
    print(f"{statistics.fmean(agree):.1%} of {len(agree)} decisions: {dict(marks.most_common())}")


def losses(rules, hands):
    """Points lost against the best option, for each unforced decision."""
    for strategy in ("random", "standard", "expert"):
        lost = [
            grade(view, action, samples=1000).loss for view, action in decisions(rules, hands or 20, strategy)
        ]
        print(f"{strategy}: {mean_and_error(lost)} over {len(lost)} decisions")


def speed(rules, hands):
    """Milliseconds to grade a decision, and for Expert to make one."""
    times = defaultdict(list)
    for view, action in itertools.chain(
        *(decisions(rules, hands or 6, each) for each in ("random", "expert"))
    ):
        kind = {Phase.PLAY: "a card", Phase.AUCTION: "a call", Phase.TRUMP: "a trump", Phase.MELD: "a meld"}
        start = time.perf_counter()
        grade(view, action)
        graded = time.perf_counter()
        engine.decide(view, "expert")
        times[f"grade {kind.get(view.phase, 'a pass')}"].append(1000 * (graded - start))
        times["Expert decides"].append(1000 * (time.perf_counter() - graded))
    for what, taken in sorted(times.items()):
        slow = sorted(taken)[int(0.95 * len(taken))]
        print(
            f"{what}: median {statistics.median(taken):.0f}, 95th percentile {slow:.0f} ({len(taken)} decisions)"
        )


if __name__ == "__main__":
    checks = {check.__name__: check for check in (trumps, calibration, stability, losses, speed)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=checks)
    parser.add_argument("--rules", default="partnership")
    parser.add_argument("--hands", type=int)
    options = parser.parse_args()
    warm_up()
    checks[options.check](options.rules, options.hands)
