"""The common slips in making the count."""

from __future__ import annotations

from collections.abc import Iterator

import engine
from engine import Cards, Rules
from engine.basics.cards import SUIT_NAMES
from engine.rules.count import Count, Row, recipe_for
from tutor.coach.count import help_name, term_held
from tutor.table.questions.reasons import Slip, missed_melds


def count_slips(hand: Cards, count: Count, rules: Rules) -> Iterator[Slip]:
    """In any part of it, the likeliest first."""
    meld, tricks, *_ = count.rows
    yield from help_slips(count, rules)
    yield Slip(-tricks.points, f"left out your tricks, which count {tricks.points}.")
    yield from missed_melds(engine.meld(hand, count.trump, rules).melds)
    yield from trick_slips(hand, count, rules)
    yield Slip(-meld.points, f"left out your meld, which is {meld.points}.")


def trick_slips(hand: Cards, count: Count, rules: Rules) -> Iterator[Slip]:
    recipe, trumps = recipe_for(rules), hand.of_suit(count.trump)
    if each := recipe.tricks.get("long_trump"):
        yield Slip(
            each * min(len(trumps), recipe.short_trumps),
            f"counted every trump for length. The first {recipe.short_trumps} do not count.",
        )
    yield from _terms_missed(count.rows[1], rules)
    if (aces := trumps.count(f"A{count.trump}")) and (each := recipe.tricks.get("ace")):
        suit = SUIT_NAMES[count.trump]
        yield Slip(-aces * each, f"left the ace of {suit} out of your aces. It counts there too.")


def help_slips(count: Count, rules: Rules) -> Iterator[Slip]:
    row = count.rows[2]
    yield Slip(-row.points, f"left out {help_name(rules)}, which is {row.points}.")
    for free_set in count.rows[3:]:
        yield Slip(
            -free_set.points, f"left out the {free_set.points} that you add because a set costs nothing."
        )
    if len(row.terms) > 1:
        yield from _terms_missed(row, rules)


def _terms_missed(row: Row, rules: Rules) -> Iterator[Slip]:
    for term in row.terms:
        yield Slip(-term.times * term.each, f"left out the {term_held(term, rules)}.")
