"""Fills the `{names}` in a lesson's text from the rules. A name is only ever looked up, never evaluated."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache

from engine import PinochleError, Rules
from engine.basics.cards import RANK_NAMES
from engine.basics.schema import unknown
from engine.play.choices import cards_to_give
from engine.rules.bidding import MELD_SHOWN_BY_A_STEP
from engine.rules.games import COMBINATIONS, MELD_FIGURES, most_sets
from engine.strategies.veteran import TO_STAY_IN, TO_TAKE_OVER
from tutor.coach.count import calls_rule, help_name, help_rule, tricks_rule
from tutor.coach.rules import bids_rise, describe_rules, when_set
from tutor.coach.words import listing, plural

_NAME = re.compile(r"\{([^{}]*)\}")
_PLAIN = ("min_bid", "bid_step", "last_trick", "target", "min_meld", "min_trick_points", "all_trick_points")


@lru_cache(maxsize=16)
def rule_figures(rules: Rules) -> Mapping[str, object]:
    """A meld that is switched off has no name here, so a step that quotes it is left out."""
    worth = {name: rules.card_points(rank + "S") for rank, name in RANK_NAMES.items()}
    figures: dict[str, object] = {
        **{key: getattr(rules, key) for key in _PLAIN},
        **worth,
        "pack_size": len(rules.pack),
        "suit_size": len(rules.pack.of_suit("S")),
        "hand_size": rules.hand_size,
        "widow_size": rules.widow_size,
        "pass_cards": plural(rules.pass_cards, "card"),
        "card_values": listing(f"{points} for each {name}" for name, points in worth.items() if points),
        "ranks": ", ".join(name for rank, name in RANK_NAMES.items() if rank + "S" in rules.pack),
        "bids_rise": bids_rise(rules),
        "when_set": when_set(rules),
        "passing": "After it, to hand cards to your partner." * bool(rules.pass_cards),
        "give_back": "bury" if rules.widow_size else "pass back",
        "cards_to_give": plural(cards_to_give(rules), "card"),
        "to_stay_in": rules.scaled(TO_STAY_IN),
        "to_take_over": rules.scaled(TO_TAKE_OVER),
        "meld_per_step": rules.scaled(MELD_SHOWN_BY_A_STEP),
    }
    for meld in (*MELD_FIGURES, *COMBINATIONS):
        for times, points in zip(("", "double_", "triple_"), rules.meld_figures(meld), strict=False):
            if points and most_sets(meld, rules):
                figures[times + meld] = points
    if rules.has_auction:
        for words in (tricks_rule, help_rule, calls_rule, help_name):
            figures[words.__name__] = words(rules)
    own = figures.get("roundhouse")
    figures["roundhouse_scores"] = f"Worth {own}." if own else "It scores the melds that it is made of."
    for line in describe_rules(rules):
        figures.update({f"rule.{key}": line.text for key in line.keys})
    return figures


def fill(text: str, rules: Rules, more: Mapping[str, object] | None = None) -> str:
    """
    >>> fill("A run is {run}.", Rules())
    'A run is 150.'
    """
    figures = {**rule_figures(rules), **(more or {})}

    def figure(found: re.Match[str]) -> str:
        if found[1] not in figures:
            raise PinochleError(unknown("figure", found[1], figures))
        return str(figures[found[1]])

    return " ".join(_NAME.sub(figure, text).split())
