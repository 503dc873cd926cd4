"""How far back hindsight reaches in hands that Veterans have played, and how long it takes.

python -m tests.benchmarks.hindsight [--rules GAME] [--hands N] [--budget NODES]
"""

import argparse
import statistics
import time
from itertools import count, islice

import engine
from engine.analysis.hindsight import BUDGET, hindsight
from engine.analysis.match import play_hand

TRICK, SECONDS = 6, 5


def played_hands(rules):
    """Deals 1, 2, 3 and so on, less those that were not played to the end."""
    for number in count(1):
        start = engine.deal(rules, number)
        end = play_hand(start, dict.fromkeys(start.rules.sides, "veteran"))
        if len(end.tricks) == end.rules.tricks_in_hand:
            yield end


def look_back(hand, budget):
    """The first trick reached, and this thread's processor time."""
    began = time.thread_time()
    first = hindsight(hand, budget=budget, contract_only=True).exact_from
    return first or len(hand.tricks) + 1, time.thread_time() - began


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", default="double-deck")
    parser.add_argument("--hands", type=int, default=40)
    parser.add_argument("--budget", type=int, default=BUDGET)
    options = parser.parse_args()
    hands = list(islice(played_hands(options.rules), options.hands))
    look_back(hands[0], 1)  # so that loading the kernel is not timed
    looks = [look_back(hand, options.budget) for hand in hands]
    firsts, seconds = zip(*looks, strict=True)
    in_time = sum(first <= TRICK and taken <= SECONDS for first, taken in looks)
    print(f"First trick reached: median {statistics.median(firsts):g}; all:", *sorted(firsts))
    print(f"Seconds: median {statistics.median(seconds):.1f}, most {max(seconds):.1f}")
    print(f"From trick {TRICK} or earlier: {sum(first <= TRICK for first in firsts)} of {len(hands)} hands")
    print(f"And done within {SECONDS} s: {in_time}")
