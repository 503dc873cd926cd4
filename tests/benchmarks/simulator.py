"""How far the simulator and the grades can be trusted.

python -m tests.benchmarks.simulator {trumps,intervals,contracts,games,stability,speed,leads} [--rules GAME] [--hands N]
"""

import argparse
import itertools
import statistics
import time
from collections import Counter, defaultdict

import engine
from engine import Phase
from engine.analysis.grades import grade_move, is_forced
from engine.analysis.judgement import judge
from engine.analysis.match import play_hand
from engine.analysis.values import options_of
from engine.play.equals import equal_cards
from engine.simulation.plans import plans_for
from engine.simulation.simulator import Simulation
from engine.strategies.policy import SIMULATED, players_for
from engine.warm_up import warm_up
from tests.support.endings import endings, errors_in_stderrs
from tests.support.simulator import (
    assumed_auction,
    assumed_trump,
    mean_and_error,
    played_by_kernel,
    sampled_hands,
)

FIRST_DEAL = 7_000_000


def trumps(rules, hands):
    """The bidder's trumps in a defender's samples at the first trick, less the truth."""
    for bots, policy in (("standard", "standard"), ("veteran", "veteran"), ("veteran", "mixed")):
        truths, errors, blind = [], [], []
        for number in range(FIRST_DEAL, FIRST_DEAL + (hands or 400)):
            state = engine.deal(rules, number)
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
            f"samples {mean_and_error(errors, 2)}, hard limits alone {mean_and_error(blind, 2)}"
        )


def intervals(rules, hands):
    """How often a 95% interval from 512 deals holds the exact value, in endings where that can be counted."""
    for policy in ("standard", "veteran"):
        cases = itertools.islice(endings(rules, policy, FIRST_DEAL), hands or 50)
        errors = [error for state in cases for error in errors_in_stderrs(state, policy, runs=10, deals=512)]
        print(
            f"{policy}: {statistics.fmean(abs(error) < 1.96 for error in errors):.1%} of {len(errors)} intervals"
        )


def print_calibration(title, pairs):
    """`pairs` are a chance that was given and whether the thing then happened."""
    print(f"{title}: cases, predicted, happened less predicted")
    bands = defaultdict(list)
    for chance, happened in pairs:
        for name in ("all", f"from {20 * min(int(chance * 5), 4):2}%"):
            bands[name].append((100 * chance, 100 * (happened - chance)))
    for name, cases in sorted(bands.items()):
        if len(cases) > 1:
            predicted, gaps = zip(*cases, strict=True)
            print(f"  {name:9}{len(cases):6}{statistics.fmean(predicted):7.1f}  {mean_and_error(gaps)}")


def after_the_auction(rules, number, player):
    if player == "expert":  # its own auction is slow, and the players assumed bid about as high
        return assumed_auction(rules, number, player)
    state = engine.deal(rules, number)
    while state.phase is Phase.AUCTION:
        state = state.apply(engine.decide(state.view(state.to_act), player).action)
    return state


def valued(view, action, policy, deals, seed):
    simulation = Simulation(view, players_for(view.rules, view.seat, policy), seed, 1)
    plans = plans_for(view, [action], simulation.players)
    simulation.weigh_the_game(plans)
    return options_of(simulation, simulation.run(plans, deals, explain=True), 0)[0]


def contracts(rules, hands):
    """The chance of making the bid that is given on naming trump, beside the share then made."""
    for player in SIMULATED:
        pairs = []
        for number in range(FIRST_DEAL, FIRST_DEAL + (hands or 2000)):
            if (state := after_the_auction(rules, number, player)).phase is Phase.TRUMP:
                trump, side = assumed_trump(state, player), state.rules.side_of(state.bidder)
                chance = valued(state.view(state.to_act), trump, player, 64, number).make_chance
                pairs.append((chance, played_by_kernel(state, trump, player)[side] > 0))
        print_calibration(f"A table of {player}", pairs)


def games(rules, hands):
    """The chance of winning that is given near the end of a game among Veterans, beside the share then won."""
    pairs = []
    for first in range(FIRST_DEAL, FIRST_DEAL + 1000 * (hands or 500), 1000):
        game, given = engine.Game.start(rules, first), []
        while True:
            played = play_hand(game.hand, dict.fromkeys(game.rules.sides, "veteran"))
            # One decision a hand: naming trump, or the first lead in two-handed.
            for state, move in itertools.islice(
                (each for each in played.history() if each[0].phase != Phase.AUCTION), 1
            ):
                given.append(
                    (valued(state.view(move.seat), move.action, "veteran", 64, first).win_chance, move.seat)
                )
            game = game.with_hand(played)
            if game.standing.is_over:
                break
            game = game.next_hand(game.numbers[-1] + 1)
        pairs += [
            (chance, seat in (game.standing.winner or "")) for chance, seat in given if chance is not None
        ]
    print_calibration("Winning the game", pairs)


def decisions(rules, hands):
    """South's unforced decisions at a table of Veterans, playing as Random and as Standard."""
    for number, strategy in itertools.product(range(FIRST_DEAL, FIRST_DEAL + hands), ("random", "standard")):
        state = engine.deal(rules, number)
        while seat := state.to_act:
            view = state.view(seat)
            action = engine.decide(view, strategy if seat == "S" else "veteran", number).action
            if seat == "S" and not is_forced(view, action):
                yield view, action
            state = state.apply(action)


def stability(rules, hands):
    """How often a second seed gives the same grade, where the choice was not the coach's move."""
    agree, marks = [], Counter()
    for view, action in decisions(rules, hands or 30):
        if not equal_cards(view, action, (first := judge(view, "veteran", 1)).move):
            one, two = (grade_move(each, action).mark for each in (first, judge(view, "veteran", 2)))
            agree.append(one == two)
            marks[one.value if one == two else f"{view.phase}: {one}/{two}"] += 1
    print(f"{statistics.fmean(agree):.1%} of {len(agree)} decisions: {dict(marks.most_common())}")


def speed(rules, hands):
    """Milliseconds to judge a decision and grade the move."""
    times = defaultdict(list)
    kind = {Phase.PLAY: "a card", Phase.AUCTION: "a call", Phase.TRUMP: "a trump", Phase.MELD: "a meld"}
    for policy, (view, action) in itertools.product(("veteran", "mixed"), decisions(rules, hands or 10)):
        start = time.perf_counter()
        grade_move(judge(view, policy), action)
        times[f"{policy}, {kind.get(view.phase, 'a pass')}"].append(1000 * (time.perf_counter() - start))
    for what, taken in sorted(times.items()):
        slow = sorted(taken)[int(0.95 * len(taken))]
        print(
            f"{what}: median {statistics.median(taken):.0f}, 95th percentile {slow:.0f} ({len(taken)} decisions)"
        )


def opening_leads(rules):
    """Veteran bidders who hold a side ace, and are to lead to the first trick."""
    for number in itertools.count(FIRST_DEAL):
        state = engine.deal(rules, number)
        while state.to_act and state.phase is not Phase.PLAY:
            state = state.apply(engine.decide(state.view(state.to_act), "veteran").action)
        if state.to_act and state.to_act == state.bidder:
            view = state.view(state.to_act)
            aces = {card for card in view.hand if card[0] == "A" and card[1] != view.trump}
            if aces and (lead := engine.decide(view, "veteran").action) in view.hand:
                yield view, lead, aces


def leads(rules, hands):
    """How often Veteran's first lead, and the best of the side aces, is within ten points of the best lead."""
    gaps = defaultdict(list)
    for view, lead, aces in itertools.islice(opening_leads(rules), hands or 100):
        analysis = engine.analyze(view)
        for name, cards in (("Veteran's lead", [lead]), ("The best side ace", aces)):
            gaps[name].append(analysis.best.value - max(analysis.option(card).value for card in cards))
    for name, found in gaps.items():
        print(f"{name}: {sum(gap <= view.rules.scaled(10) for gap in found)} of {len(found)}")


if __name__ == "__main__":
    checks = {
        check.__name__: check for check in (trumps, intervals, contracts, games, stability, speed, leads)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=checks)
    parser.add_argument("--rules", default="partnership")
    parser.add_argument("--hands", type=int)
    options = parser.parse_args()
    warm_up()
    checks[options.check](options.rules, options.hands)
