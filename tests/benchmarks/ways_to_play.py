"""Each named way to play: the wait for its first hand, the strategies against one another, legal positions.

python -m tests.benchmarks.ways_to_play [WAY ...] [--deals N] [--expert-deals N] [--hands N]
"""

import argparse
import time

import engine
from engine.analysis.judgement import judge
from engine.rules.ways import WAYS
from tests.support.legal_positions import ask_everything


def first_hand_seconds(rules):
    """CPU time to deal, reach South's first turn and judge it, which fits the simulated players."""
    began, state = time.process_time(), engine.deal(rules, 0)
    while state.to_act not in ("S", None):
        state = state.apply(engine.decide(state.view(state.to_act), "veteran").action)
    judge(state.view("S"), threads=1)
    return time.process_time() - began


def margin(first, second, rules, deals):
    """Net points a hand on the tens scale, with the 95% interval."""
    if not deals:
        return "-"
    result, tens = engine.match(first, second, rules, deals=deals, threads=1), 10 / rules.scaled(10)
    return f"{result.margin * tens:+.0f} ± {1.96 * result.stderr * tens:.0f}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ways", nargs="*", default=list(WAYS))
    parser.add_argument("--deals", type=int, default=400, help="for Veteran against Standard")
    parser.add_argument("--expert-deals", type=int, default=60, help="for Expert against Veteran")
    parser.add_argument("--hands", type=int, default=10, help="played by chance, for legal positions")
    options = parser.parse_args()
    ask_everything(engine.make_rules(last_trick=20), 0)  # so that loading the kernel is not timed
    waits = {way: first_hand_seconds(WAYS[way].rules) for way in options.ways}
    print("way | first hand, s | Veteran - Standard | Expert - Veteran | decisions answered")
    for way in options.ways:
        rules = WAYS[way].rules
        print(
            way,
            f"{waits[way]:.1f}",
            margin("veteran", "standard", rules, options.deals),
            margin("expert", "veteran", rules, options.expert_deals),
            sum(ask_everything(rules, number) for number in range(options.hands)),
            sep=" | ",
            flush=True,
        )
