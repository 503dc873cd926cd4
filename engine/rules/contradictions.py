"""House rules that cannot go together, or that the game has no place for."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import TypeAlias

from engine.rules.games import COMBINATIONS, CONVENTIONS, Rules, most_sets, preset

# The key to change, what cannot be, and why.
Contradiction: TypeAlias = tuple[str, str, str]

HIGHEST_MIN_BID = 5000  # tens scale
WIDOWS = {"partnership": (0, 4), "three-handed": (3, 0), "two-handed": (0,), "double-deck": (0,)}

AUCTION_KEYS = (
    *("min_bid", "bid_steps", "bid_step", "pass_cards", "all_pass", "trump_needs_marriage", "first_lead"),
    *("throw_in", "moon", *CONVENTIONS, "widow", "one_bid", "first_leader", "set_scores"),
    *("unplayed_bonus", "no_marriage_meld", "lose_at", "moon_wins"),
)


def contradictions(rules: Rules) -> Iterator[Contradiction]:
    for find in (_foreign_to_the_game, _in_the_auction, _in_the_meld, _in_the_combinations, _in_the_score):
        yield from find(rules)


def _foreign_to_the_game(rules: Rules) -> Iterator[Contradiction]:
    usual = preset(rules.base, rules.scale)
    if not rules.has_auction:
        for key in AUCTION_KEYS:
            if getattr(rules, key) != getattr(usual, key):
                yield key, f"{key} cannot be set in two-handed", "that game has no bidding and no bidder"
        if rules.both_out == "bidder":
            yield "both_out", 'both_out = "bidder" cannot go with two-handed', "that game has no bidder"
        if rules.run_extras:
            why = "melds there are laid singly, one for each trick"
            yield "run_extras", "run_extras cannot go with two-handed", why
    if rules.base == "three-handed":
        for key in ("pass_cards", *CONVENTIONS):
            if getattr(rules, key):
                yield key, f"{key} cannot be set in three-handed", "nobody has a partner"
    if rules.redeal_nines and rules.copies == 4:
        yield "redeal_nines", "redeal_nines cannot go with double-deck", "that pack has no nines"
    if rules.widow not in WIDOWS[rules.base]:
        sizes = " or ".join(str(size or "no") for size in WIDOWS[rules.base])
        yield "widow", f"widow cannot be {rules.widow} in {rules.base}", f"it sets {sizes} cards aside"
    if rules.round_tricks and rules.has_auction:
        yield (
            "round_tricks",
            f"round_tricks cannot go with {rules.base}",
            "only two-handed scores are rounded",
        )


def _in_the_auction(rules: Rules) -> Iterator[Contradiction]:
    if rules.widow and rules.pass_cards:
        yield "pass_cards", "pass_cards cannot go with a widow", "with a widow, nothing is passed"
    for key in ("meld_bids", "aces_bid"):
        if rules.one_bid and getattr(rules, key):
            why = "with one bid each, a jump is a bid to win, and cannot be a signal too"
            yield key, f"{key} cannot go with one_bid", why
    if any(low >= high for (low, _), (high, _) in pairwise(rules.bid_steps)):
        yield "bid_steps", "bid_steps is out of order", "each figure must be higher than the one before"
    if step := rules.implied().get("bid_step"):
        if rules.bid_step != step:
            why = f"the ladder of bids already rises by {step} from {rules.min_bid}"
            yield "bid_step", f"bid_step = {rules.bid_step} cannot go with bid_steps", why
        if rules.min_bid % step:
            why = f"the lowest bid, {rules.min_bid}, is not a multiple of {step}"
            yield "bid_steps", f"min_bid = {rules.min_bid} cannot go with bid_steps", why
    for key in ("min_bid", "bid_step"):
        if getattr(rules, key) > (limit := rules.scaled(HIGHEST_MIN_BID)):
            yield key, f"{key} is too high", f"on the {rules.scale} scale the limit is {limit}"
    if rules.all_pass == "dealer-stuck-under" and rules.min_bid <= rules.bid_step:
        yield (
            "all_pass",
            'all_pass = "dealer-stuck-under" needs min_bid above bid_step',
            f"a step of {rules.bid_step} under a lowest bid of {rules.min_bid} leaves the dealer bidding nothing",
        )


def _in_the_meld(rules: Rules) -> Iterator[Contradiction]:
    for name, given in rules.meld_values.items():
        key, figures = f"meld_values.{name}", rules.meld_figures(name)[: most_sets(name, rules)]
        if not rules.double_bonus and any(n != given[0] * sets for sets, n in enumerate(given, 1)):
            yield (
                key,
                f"{key} = {list(given)} cannot go with double_bonus = false",
                "that makes a double meld just twice the single",
            )
        if any(figures) and not all(fewer < more for fewer, more in pairwise((0, *figures))):
            yield (
                key,
                f"{key} comes to {list(figures)} for the single, the double and so on",
                "each figure must be more than the one before, unless a single of 0 switches the meld off",
            )


def _in_the_combinations(rules: Rules) -> Iterator[Contradiction]:
    for name, parts in COMBINATIONS.items():
        key, figure = f"meld_values.{name}", rules.meld_figures(name)[0]
        singles = [rules.meld_figures(part)[0] for part in parts]
        if len(rules.meld_values.get(name, ())) > 1:
            yield (
                key,
                f"{key} takes one figure",
                "two of them count twice that, or their parts if that is more",
            )
        if figure and not rules.has_auction:
            yield key, f"{key} cannot go with two-handed", "melds there are laid singly, one for each trick"
        if figure and not all(singles):
            yield key, f"{key} cannot be {figure}", "one of the melds that make it up counts nothing"
        if 0 < figure < sum(singles):
            yield key, f"{key} cannot be {figure}", f"its parts already come to {sum(singles)}"
    key, figure = "meld_values.run_and_marriage", rules.meld_figures("run_and_marriage")[0]
    if figure and rules.run_extras:
        why = "an extra king and queen of trump already add to the run one by one"
        yield key, f"{key} cannot go with run_extras", why
    if figure and figure >= (double := rules.meld_figures("run")[1]):
        yield key, f"{key} cannot be {figure}", f"it must be less than a double run, which is {double}"


def _in_the_score(rules: Rules) -> Iterator[Contradiction]:
    if rules.scale == "ones" and rules.trick_points != "counters":
        yield (
            "trick_points",
            f'scale = "ones" cannot go with trick_points = "{rules.trick_points}"',
            "simplified scoring brings counters with it, one point for each ace, ten and king",
        )
    if rules.min_trick_points > rules.all_trick_points:
        yield (
            "min_trick_points",
            f"min_trick_points = {rules.min_trick_points} cannot be reached",
            f"all the tricks are worth {rules.all_trick_points}",
        )
    if rules.round_tricks and rules.scale == "ones":
        why = "simplified scoring has already dropped the last digit"
        yield "round_tricks", 'round_tricks cannot go with scale = "ones"', why
    if rules.no_marriage_meld and not rules.trump_needs_marriage:
        why = "here the bidder may name any suit, with or without a marriage"
        yield "no_marriage_meld", "no_marriage_meld needs trump_needs_marriage", why
    if rules.moon_wins and not rules.moon:
        yield "moon_wins", "moon_wins needs a figure for moon", "here nobody may shoot the moon"
    if rules.lose_at and rules.set_scores != "minus-bid" and not rules.moon:
        why = "a set takes no points away, so no score can fall below 0"
        yield "lose_at", f'lose_at cannot go with set_scores = "{rules.set_scores}"', why
