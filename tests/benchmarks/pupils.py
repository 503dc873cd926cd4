"""Measures how often the bidding trainer tells a simulated pupil the right thing within ten hands.

    python -m tests.benchmarks.pupils [--profiles N] [--auctions N]

A pupil who is right counts only if never told of a lean. The last lines give the best unchanging answer's score.
"""

import argparse

from engine import make_rules
from engine.strategies import veteran
from tests.support import pupils

GAMES = {
    "partnership": make_rules(),
    "no passing": make_rules(pass_cards=0),
    "three-handed": make_rules("three-handed"),
    "double-deck": make_rules("double-deck"),
}
NOISES, TRIES = (0, 10, 20), 10


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--profiles", type=int, default=10)
    parser.add_argument("--auctions", type=int, default=20)
    options = parser.parse_args()
    for name, rules in GAMES.items():
        print(f"{name:<24}" + "".join(f"{f'noise {noise}':>10}" for noise in NOISES))
        series = [pupils.questions("ceiling/any", rules, seed) for seed in range(options.profiles)]
        for pupil in pupils.PUPILS:
            rates = [
                sum(
                    pupils.is_told_rightly(pupil, pupils.told(pupil, asked, noise, TRIES * place + each))
                    for place, asked in enumerate(series)
                    for each in range(TRIES)
                )
                / (TRIES * len(series))
                for noise in NOISES
            ]
            print(f"  {pupil:<22}" + "".join(f"{rate:>10.0%}" for rate in rates))
        every = [question for asked in series for question in asked]
        print(f"  one limit always: {pupils.best_constant_limit(every):.0%}", flush=True)
        if auctions := pupils.questions("call/any", rules, 0, options.auctions):
            ways = {
                "pass": pupils.up_to(0),
                "raise": pupils.up_to(10**6),
                "go up to 80 over the lowest bid": pupils.up_to(rules.min_bid + rules.scaled(80)),
                "by the count": lambda view: veteran.decide(view).action,
            }
            for way, choose in ways.items():
                right = sum(pupils.bids_soundly(each, choose) for each in auctions)
                print(f"  auctions, always {way}: {right / len(auctions):.0%}", flush=True)


if __name__ == "__main__":
    main()
