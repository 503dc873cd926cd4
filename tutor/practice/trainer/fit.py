"""`python -m tutor.practice.trainer.fit [GAME ...]` refits the bidding count, and prints how it fares."""

from __future__ import annotations

import argparse
import json

from engine import make_rules
from engine.analysis.count_fit import field_around, fit_count, standards, trial
from engine.rules.count import FITTED, FORMAT, fitted
from engine.rules.ways import WAYS

_FRESH_SEED = 1000


def main() -> None:
    games = {name: dict(by_pass) for name, by_pass in fitted().items()}
    parser = argparse.ArgumentParser(
        description="Refit the count that Veteran bids by and the tutor teaches."
    )
    parser.add_argument(
        "games", nargs="*", default=list(games), help="all that have a count if none is named"
    )
    parser.add_argument("--fit", type=int, default=3000, help="deals on which each count is tried")
    parser.add_argument("--test", type=int, default=10_000, help="fresh deals on which to measure the result")
    options = parser.parse_args()
    if not set(options.games) <= set(games) or min(options.fit, options.test) < 2:
        parser.error(f"name games from {', '.join(games)}, and at least 2 deals")
    for name in options.games:
        for cards, start in games[name].items():
            rules = make_rules(WAYS[name].rules, pass_cards=int(cards))
            others = standards(rules, start["usual_meld"])
            games[name][cards] = figures = dict(fit_count(start, rules, others, options.fit))
            FITTED.write_text(
                json.dumps({"format": FORMAT, "games": games}, indent=2) + "\n", encoding="utf-8"
            )
            fresh = trial(figures, rules, field_around(figures, rules, others), options.test, _FRESH_SEED)
            print(f"{name}, {cards} passed: {figures}")
            print(f"  net points a hand: {fresh.by_opponent}; set in {fresh.set_share:.1%}", flush=True)


if __name__ == "__main__":
    main()
