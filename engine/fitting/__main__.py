"""`python -m engine.fitting [GAME ...] [--rounds N]` rewrites the files in `engine/weights`."""

from __future__ import annotations

import argparse

from engine.fitting.refit import refit
from engine.rules.games import PRESETS


def main() -> None:
    parser = argparse.ArgumentParser(description="Refit the hand evaluator, and retrain the networks.")
    parser.add_argument("games", nargs="*", default=list(PRESETS), help="all four if none is named")
    parser.add_argument("--rounds", type=int, default=0, help="rounds of self-play; 0 keeps the networks")
    parser.add_argument("--call-rounds", type=int, default=0, help="the same for calls, if not --rounds")
    options = parser.parse_args()
    for base in options.games:
        refit(
            base,
            options.rounds,
            call_rounds=options.call_rounds,
            on_round=lambda done: print(f"round {done + 1}", end="\r"),
        )
        print(f"{base} is fitted")


if __name__ == "__main__":
    main()
