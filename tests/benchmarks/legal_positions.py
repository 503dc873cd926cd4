"""The long version of the test that a legal position always gets an answer.

python -m tests.benchmarks.legal_positions [--hands N]
"""

import argparse
import traceback

from tests.support.games import GAMES, generated_rules
from tests.support.legal_positions import ask_everything

HANDS_FOR_EACH_RULE_SET = 25

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=2000)
    hands, decisions, failures = parser.parse_args().hands, 0, 0
    for number in range(hands):
        rule_set = number // HANDS_FOR_EACH_RULE_SET
        rules = generated_rules(GAMES[rule_set % len(GAMES)], 1000 + rule_set)
        try:
            decisions += ask_everything(rules, number)
        except Exception:
            failures += 1
            print(f"deal {number} under {rules}\n{traceback.format_exc()}", flush=True)
        if (number + 1) % 100 == 0:
            print(f"{number + 1} hands so far", flush=True)
    print(f"{hands} hands, {decisions} decisions, {failures} hands with a failure")
    raise SystemExit(failures > 0)
