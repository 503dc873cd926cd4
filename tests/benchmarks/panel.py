"""Does the advised limit win? South raises to it against each of a panel of opponents.

python -m tests.benchmarks.panel [GAME] [--deals N]

North is a Veteran, or Standard where South plays as a beginner. Only South's limit differs between the columns, and
each meets the same deals. `panel_released_limits.json` holds what commit 3f77445 advised for South's hands; 0 is a pass.
"""

import argparse
import json
import statistics
import time
from functools import cache
from pathlib import Path

import engine
from engine import Phase
from engine.analysis.limit import limit
from engine.kernel.veteran.bidding import call_up_to, credit_for
from engine.play.encoding import calls_so_far
from engine.rules.bidding import ladder
from engine.rules.conventions import kernel_ladder
from engine.rules.count import count_hand, figures_for
from engine.rules.encoding import kernel_rules, to_hand, to_suit
from engine.simulation.bids import BOLD, STANDARD, standard_bids
from engine.strategies import veteran
from engine.strategies.policy import Policy
from engine.warm_up import warm_up
from tests.support.simulator import assumed_trump, ceilings, mean_and_error, played_by_kernel

FIRST_DEAL = 16_000_000
GAMES = {
    "partnership": {"base": "partnership"},
    "no-passing": {"base": "partnership", "pass_cards": 0},
    "three-handed": {"base": "three-handed"},
    "double-deck": {"base": "double-deck"},
}


def raising_to(view, most):
    """As the coach advises: this limit against an opponent, with the usual credit for partner's calls."""
    credit = veteran.count_of(view).total - count_hand(view.hand, view.rules).total
    return veteran.call_up_to(view, most and most + credit, None).action


def own_call(strategy):
    return lambda view: engine.decide(view, strategy).action


def in_veterans_manner(view, most):
    """Veteran's call with this figure in place of its count, over partner too."""
    rules, seat, calls = view.rules, view.rules.seats.index(view.seat), calls_so_far(view)
    packed, suit = kernel_rules(rules), to_suit(veteran.count_of(view).trump)
    credit = credit_for(calls, packed, figures_for(rules), seat)
    rung, _ = call_up_to(
        most and most + credit, suit, credit, to_hand(view.hand), packed, calls, kernel_ladder(rules), seat, 0
    )
    return "pass" if rung < 0 else ladder(rules)[rung]


def pushing(view):
    count = count_hand(view.hand, view.rules)
    return in_veterans_manner(view, count.total + view.rules.scaled(30) if count.limit else 0)


def to_an_even_chance(view):
    return in_veterans_manner(
        view, max(round(max(bold for _, bold in ceilings(view.hand, view.rules, "expert").values())), 0)
    )


# How each member calls, and whose passes and cards it plays.
PANEL = {
    "Standard": (own_call("standard"), "standard"),
    "bold": (own_call("bold"), "standard"),
    "Veteran": (own_call("veteran"), "veteran"),
    "Veteran+30": (pushing, "veteran"),
    "networks": (to_an_even_chance, "expert"),
}


def results_of(start, limits):
    """South's net score, and whether it was set (None without the bid), by who plays, member and limit."""
    us = start.rules.side_of("S")

    @cache
    def after(calls):
        return after(calls[:-1]).apply(calls[-1]) if calls else start

    @cache
    def view(calls):
        return after(calls).view(after(calls).to_act)

    @cache
    def call(calls, caller):
        return raising_to(view(calls), caller) if isinstance(caller, int) else caller(view(calls))

    @cache
    def result(calls, policy):
        state = after(calls)
        scores = state.result.scores if state.result else None
        if not scores:
            bidder = policy.me if state.bidder in us else policy.opponents
            trump = assumed_trump(state, "expert") if bidder == "expert" else own_call(bidder)(view(calls))
            scores = played_by_kernel(state, trump, policy, "S")
        net = scores[us] - statistics.fmean(score for side, score in scores.items() if side != us)
        return net, scores[us] <= 0 if state.bidder == "S" else None

    found = {}
    for player, partner in (("veteran", PANEL["Veteran"][0]), ("standard", PANEL["Standard"][0])):
        for member, (theirs, cards) in PANEL.items():
            for name, most in limits.items():
                calls = ()
                while (state := after(calls)).phase is Phase.AUCTION:
                    caller = most if state.to_act == "S" else partner if state.to_act in us else theirs
                    calls += (call(calls, caller),)
                found[player, member, name] = result(calls, Policy(player, player, cards))
    return found


def rival_limits(hand, rules):
    outlook = standard_bids(hand, rules)
    best = outlook.suits[outlook.trump] if outlook.trump else None
    return {
        "the count": count_hand(hand, rules).limit or 0,
        "Standard's ceiling": best.reached_in(STANDARD) if best else 0,
        "the 60% figure": best.reached_in(BOLD) if best else 0,
    }


def report(deals, names):
    for player in ("veteran", "standard"):
        print(f"With {player}'s passes and cards: net, set, the first less this in all and by member")
        for name in names:
            nets = [statistics.fmean(deal[player, member, name][0] for member in PANEL) for deal in deals]
            sets = [deal[player, member, name][1] for deal in deals for member in PANEL]
            is_set = statistics.fmean(each for each in sets if each is not None)
            gaps = [
                [deal[player, each, names[0]][0] - deal[player, each, name][0] for each in PANEL]
                for deal in deals
            ]
            print(
                f"{name:20}{statistics.fmean(nets):+7.1f} {is_set:6.1%}",
                mean_and_error([statistics.fmean(row) for row in gaps]),
                *map(mean_and_error, zip(*gaps, strict=True)),
                sep=" | ",
            )


def main(game, count):
    rules, deals, seconds = engine.make_rules(GAMES[game]), [], []
    released = json.loads(Path(__file__).with_name("panel_released_limits.json").read_text())[game]
    for number, old in enumerate(released[:count]):
        start = engine.deal(rules, FIRST_DEAL + number)
        began = time.process_time()
        advised = limit(start.hands["S"], rules, threads=1).limit or 0
        seconds.append(time.process_time() - began)
        limits = {"the limit": advised, **rival_limits(start.hands["S"], rules), "the released limit": old}
        deals.append(results_of(start, limits))
    print(f"{game}, {len(deals)} deals. Members: {', '.join(PANEL)}")
    report(deals, list(limits))
    print(f"A limit takes a median of {1000 * statistics.median(seconds):.0f} ms on one thread")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES, nargs="?", default="partnership")
    parser.add_argument("--deals", type=int)
    options = parser.parse_args()
    warm_up()
    main(options.game, options.deals)
