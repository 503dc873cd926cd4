"""What each part of Expert adds, how it does beside Veteran, and whether the moon is valued rightly.

python -m tests.benchmarks.expert {parts,partner,disagreements,moon} [--rules GAME] [--deals N] [--seed N]
"""

import argparse
from collections import defaultdict

import numpy as np

import engine
from engine import Phase
from engine.analysis.match import match, play_hand
from engine.analysis.values import analyze
from engine.play.position import GIVING, MOON, THROW_IN
from engine.simulation.plans import plans_for
from engine.simulation.players import all_alike
from engine.simulation.simulator import Simulation
from engine.strategies import expert, veteran
from engine.strategies.networks import SIMULATED, learned_call, network_choice
from engine.warm_up import warm_up
from tests.support.simulator import mean_and_error


def part_of(view):
    if view.phase is Phase.AUCTION:
        return "calls"
    if view.phase in GIVING:
        return "passes"
    return "cards" if view.phase is Phase.PLAY and not view.awaits_bidder else "trump"


def veteran_with(learned=(), searched=()):
    """Veteran, with some kinds of decision left to the networks alone, and some to all of Expert."""

    def decide(view, seed):
        if part_of(view) in searched:
            return expert.decide(view, seed, 1).action
        if part_of(view) in learned:
            choice = learned_call(view) if view.phase is Phase.AUCTION else network_choice(view)
            return choice or veteran.decide(view).action
        return veteran.decide(view).action

    return decide


def report(name, result):
    print(f"{name}: {result.margin:+.1f} ± {1.96 * result.stderr:.1f} over {result.deals} deals", flush=True)


def parts(rules, deals, seed):
    """Each network against Veteran, then each search against the networks that it checks."""
    networks = ("calls", "passes", "cards")
    for part in networks:
        report(f"network for {part}", match(veteran_with([part]), "veteran", rules, deals=deals, seed=seed))
    for part in ("trump", "passes", "cards"):
        players = veteran_with(networks, [part]), veteran_with(networks)
        report(f"search for {part}", match(*players, rules, deals=deals, seed=seed))


def partner(rules, deals, seed):
    """Expert in South or West with Veteran opposite, against two Veterans."""

    def pair(view, seed):
        return engine.decide(view, "expert" if view.seat in "SW" else "veteran", seed, threads=1).action

    report("Expert as Veteran's partner", match(pair, "veteran", rules, deals=deals, seed=seed))


def kind_of(view, action):
    """A card as a principle would name it: trump or not, and an ace, another counter or a small one."""
    if action not in view.hand or view.phase is not Phase.PLAY:
        return action if action in (THROW_IN, MOON) else "other"
    rank = {"A": "ace", "T": "counter", "K": "counter"}.get(action[0], "small")
    return f"{'trump' if action[1] == view.trump else 'side'} {rank}"


def disagreements(rules, deals, seed):
    """Where Veteran loses most beside Expert, in hands that Veterans play. Fresh deals value each difference."""
    losses = defaultdict(list)
    for number in range(seed, seed + deals):
        for state, move in play_hand(
            engine.deal(rules, number), dict.fromkeys(rules.sides, "veteran")
        ).history():
            view = state.view(move.seat)
            if view.phase is Phase.AUCTION or (better := expert.decide(view, seed, 1).action) == move.action:
                continue
            players = all_alike(rules, SIMULATED)
            values = Simulation(view, players, number, 1).run(
                plans_for(view, [better, move.action], players), 400
            )
            role = {view.bidder: "bidder", rules.partner_of(view.bidder): "partner"}.get(
                move.seat, "defender"
            )
            changed = kind_of(view, move.action), kind_of(view, better)
            principle = veteran.decide(view).rule if view.phase is Phase.PLAY else view.phase.value
            losses[role, principle, *changed].append(
                (values.means[0] - values.means[1], number, len(view.moves))
            )
    for kind, found in sorted(losses.items(), key=lambda each: -sum(loss for loss, *_ in each[1]))[:20]:
        worst = ", ".join(f"deal {number} move {moves}" for _, number, moves in sorted(found)[-3:])
        print(
            f"{sum(loss for loss, *_ in found) / deals:.1f} a hand, {len(found)} times:",
            *kind,
            f"({worst})",
            sep="  ",
        )


def moon(rules, deals, seed):
    """Where the moon looks at least one in five, the share made when Veterans play it, less the chance given."""
    rules, given, made = engine.make_rules({"base": rules.base, "moon": rules.scaled(1500)}), [], []
    for number in range(seed, seed + deals):
        state = engine.deal(rules, number)
        while state.to_act and not (state.phase is Phase.PLAY and MOON in state.legal_actions()):
            state = state.apply(veteran.decide(state.view(state.to_act)).action)
        if not state.to_act:
            continue
        shot = analyze(state.view(state.to_act), samples=64, policy="veteran").option(MOON)
        if (chance := 1 - shot.evidence.we_are_set) >= 0.2:
            state = state.apply(MOON)
            while state.to_act:
                state = state.apply(veteran.decide(state.view(state.to_act)).action)
            given.append(chance)
            made.append(state.result.scores[rules.side_of(state.bidder)] > 0)
    gaps = [100 * (did - chance) for did, chance in zip(made, given, strict=True)]
    print(
        f"{len(given)} moons: given {np.mean(given):.0%}, made {np.mean(made):.0%}, gap {mean_and_error(gaps, 1)}"
    )


def main():
    measures = {each.__name__: each for each in (parts, partner, disagreements, moon)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--rules", default="partnership")
    parser.add_argument("--deals", type=int, default=400)
    parser.add_argument("--seed", type=int, default=2027)
    options = parser.parse_args()
    warm_up()
    measures[options.measure](engine.make_rules(options.rules), options.deals, options.seed)


if __name__ == "__main__":
    main()
