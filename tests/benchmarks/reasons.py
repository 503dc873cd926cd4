"""Explained errors and exceptions as plain text, for a reader to judge: python -m tests.benchmarks.reasons

The reader says of each whether it is true of its position, and whether it can be used on the next hand.
"""

import argparse
import textwrap
from itertools import islice

from engine import Phase
from engine.basics.cards import SEAT_NAMES, SUIT_NAMES, label, labels
from engine.strategies.standard import points_in_hand
from tests.support.slips import cases
from tutor import coach
from tutor.coach.rules import describe_rules, rules_title
from tutor.coach.words import stage


def rules_in_brief(rules):
    return f"{rules_title(rules)}\n" + "\n".join(
        f"  {line.topic}: {line.text}" for line in describe_rules(rules)
    )


def trick_line(trick):
    return ", ".join(
        f"{SEAT_NAMES[seat]} {label(card)}" for seat, card in zip(trick.seats, trick.cards, strict=True)
    )


def position_lines(view):
    rules, partner = view.rules, view.rules.partner_of(view.seat)
    scores = ", ".join(f"{coach.side_name(side)} {score}" for side, score in view.scores.items())
    yield f"{rules_title(rules)}. {stage(view)}. Game score: {scores}; target {view.target}."
    yield (
        f"You are {SEAT_NAMES[view.seat]}{f', and {SEAT_NAMES[partner]} is partner' if partner else ''}. "
        f"Order of play: {', '.join(SEAT_NAMES[seat] for seat in rules.seats)}. {SEAT_NAMES[view.dealer]} dealt."
    )
    if view.auction:
        yield "Calls: " + ", ".join(f"{SEAT_NAMES[call.seat]} {call.bid or 'pass'}" for call in view.auction)
    if view.bidder:
        yield f"Contract: {view.bid} by {SEAT_NAMES[view.bidder]}."
    if view.trump:
        yield f"Trump: {SUIT_NAMES[view.trump]}."
    for name in ("widow", "passed", "returned", "buried"):
        if cards := getattr(view, name):
            yield f"{name.capitalize()}: {labels(cards)}"
    for seat, cards in view.shown.items():
        yield f"{SEAT_NAMES[seat]} melded {view.meld_of(seat)}: {labels(cards) or 'nothing'}"
    for number, trick in enumerate(view.tricks, 1):
        laid = [each.meld for each in view.laid if each.trick == number]
        melds = "".join(f", melds {meld.name} {labels(meld.cards)} ({meld.points})" for meld in laid)
        yield f"  {number}. {trick_line(trick)}: {SEAT_NAMES[trick.winner]} wins{melds}"
    if view.tricks:
        yield "Trick points so far: " + ", ".join(
            f"{coach.side_name(side)} {view.tally(side).trick_points}" for side in rules.sides
        )
    if not rules.has_auction:
        turned = f", with the {label(view.turned)} turned up" if view.stock_left else ""
        yield f"Stock: {view.stock_left} cards{turned}. Your count: {points_in_hand(view)}."
        for seat in rules.seats:
            yield f"Face up before {SEAT_NAMES[seat]}: {labels(view.face_up(seat)) or 'nothing'}"
    yield f"Your hand: {labels(view.hand)}"
    if view.phase is Phase.PLAY:
        yield f"This trick: {trick_line(view.trick) or 'your lead'}"


def case_text(number, case):
    view, graded = case.view, case.grade
    kind = "EXCEPTION" if graded.judgement.is_exception else "ERROR"
    move = f"THE MOVE MADE: {coach.describe_action(view, graded.chosen.action)} ({graded.mark})"
    told = textwrap.fill(f"THE COACH SAYS: {coach.explain_grade(view, graded).text}", 120)
    return "\n".join([f"=== {number}. {kind} ===", *position_lines(view), move, told, ""])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cases", type=int, default=100)
    options = parser.parse_args()
    drawn = list(islice(cases(options.seed), options.cases))
    for rules in dict.fromkeys(case.state.rules for case in drawn):
        print(rules_in_brief(rules), end="\n\n")
    for number, case in enumerate(drawn, 1):
        print(case_text(number, case))


if __name__ == "__main__":
    main()
