"""The count that a person can make in the head: meld, plus your tricks, plus partner's help."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engine.basics.cards import SUITS, Cards, Seat, Suit
from engine.kernel.veteran import count as kernel
from engine.kernel.veteran.bidding import credit_for
from engine.kernel.veteran.count import Figures
from engine.rules.bidding import Call, highest_bid_within
from engine.rules.conventions import replay
from engine.rules.encoding import kernel_rules, to_hand, to_suit
from engine.rules.games import Rules, preset
from engine.rules.melds import meld_points
from engine.rules.ways import WAYS

FITTED, FORMAT = Path(__file__).with_name("counts.json"), 1

# In the kernel's order. Each is a figure on the tens scale in the fitted file.
TRICK_TERMS = ("long_trump", "top_trump", "ace")
HELP_TERMS = ("help", "run_less_one", "run_less_two", "three_aces", "pinochles_less_one")
FIGURE_NAMES = (*TRICK_TERMS, *HELP_TERMS, "usual_meld", "partner_bid", "hope")

# By whether there is a partner, and a widow.
_HELPERS = {
    (True, False): "Partner's help",
    (True, True): "Partner and the kitty",
    (False, True): "The widow's help",
    (False, False): "Odd counters",
}


class Term(NamedTuple):
    name: str  # one of TRICK_TERMS or HELP_TERMS, or "shown" for what partner's calls add
    times: int
    each: int


class Row(NamedTuple):
    label: str
    points: int
    terms: tuple[Term, ...] = ()


class Count(NamedTuple):
    trump: Suit
    rows: tuple[Row, ...]
    total: int
    limit: int | None  # the highest bid within the total; None if the hand should pass


def count_hand(
    hand: Cards, rules: Rules, auction: Sequence[Call] = (), seat: Seat = "S", trump: Suit | None = None
) -> Count:
    """The count for this seat after these calls, in the given suit or in the best."""
    held, packed, figures = to_hand(hand), kernel_rules(rules), figures_for(rules)
    credit = 0
    if auction:
        dealer = rules.seats[rules.seats.index(auction[0].seat) - 1]
        credit = credit_for(replay(auction, dealer, rules)[0], packed, figures, rules.seats.index(seat))
    trump = trump or SUITS[kernel.best_suit(held, packed, figures, credit)[0]]
    total, limit = kernel.count_in(held, to_suit(trump), packed, figures, credit)
    times = kernel.terms(held, to_suit(trump), packed)
    terms = [*map(Term, FIGURE_NAMES, times, figures.tolist()), Term("shown", 1, credit)]
    stretch = _free_set_stretch(rules)
    terms = [each._replace(each=each.each - stretch) if each.name == "help" else each for each in terms]
    helper = _HELPERS[rules.has_partners, bool(rules.widow)]
    rows = (
        Row("Meld", meld_points(hand, trump, rules)),
        _row("Your tricks", terms[: len(TRICK_TERMS)]),
        _row(helper, terms[len(TRICK_TERMS) :]),
        *([Row("A set costs nothing", stretch)] if stretch else []),
    )
    return Count(trump, rows, total, highest_bid_within(limit, rules))


def _row(label: str, terms: Sequence[Term]) -> Row:
    used = tuple(term for term in terms if term.times and term.each)
    return Row(label, sum(term.times * term.each for term in used), used)


@cache
def fitted() -> dict[str, dict[str, dict[str, int]]]:
    """By game or named way to play, then by the number of cards passed."""
    games: dict[str, dict[str, dict[str, int]]] = json.loads(FITTED.read_text(encoding="utf-8"))["games"]
    return games


@lru_cache(maxsize=256)
def figures_for(rules: Rules) -> Figures:
    """The count's figures, for the kernel. House rules move the fitted ones in proportion."""
    if not rules.has_auction:
        return np.zeros(len(FIGURE_NAMES), np.int64)
    by_pass = sorted((int(cards), figures) for cards, figures in fitted()[_fitted_game(rules)].items())
    passes, shares = [cards for cards, _ in by_pass], _shares(rules)
    figures = to_figures(
        {
            name: np.interp(rules.pass_cards, passes, [each[name] for _, each in by_pass]) * shares[name]
            for name in FIGURE_NAMES
        },
        rules,
    )
    figures[kernel.HELP] += _free_set_stretch(rules)
    return figures


def _fitted_game(rules: Rules) -> str:
    """The first way to play with the same players, pack and widow."""
    return next(
        key for key, way in WAYS.items() if (way.rules.base, way.rules.widow) == (rules.base, rules.widow)
    )


def _free_set_stretch(rules: Rules) -> int:
    """How much higher it pays to go where a set costs nothing. A hand with cards to come may improve most."""
    if rules.set_scores != "nothing":
        return 0
    return rules.scaled(80 if rules.pass_cards or rules.widow else 40 if rules.copies == 4 else 10)


def to_figures(tens: Mapping[str, float], rules: Rules) -> Figures:
    """Round figures in the rules' scale, from any on the tens scale."""
    return np.array([rules.scaled(10) * round(tens[name] / 10) for name in FIGURE_NAMES], np.int64)


def _shares(rules: Rules) -> dict[str, float]:
    """What each figure stands for under these rules, as a share of the same in the base game."""

    def stakes(rules: Rules) -> dict[str, int]:
        run = max(rules.meld_figures("run")[0] - rules.meld_figures("royal_marriage")[0], 0)
        single, double = rules.meld_figures("pinochle")[:2]
        return {
            **dict.fromkeys(FIGURE_NAMES, rules.all_trick_points),
            "run_less_one": run,
            "run_less_two": run,
            "three_aces": rules.meld_figures("aces_around")[0],
            "pinochles_less_one": double - single,
        }

    here, usual = stakes(rules), stakes(preset(rules.base, rules.scale))
    return {name: here[name] / usual[name] for name in FIGURE_NAMES}


class Recipe(NamedTuple):
    """What a person must know to make the count under some rules. A term that never adds anything is left out."""

    short_trumps: int  # trumps count for their length only beyond this many
    tricks: dict[str, int]
    help: dict[str, int]
    partner_bid: int  # what any bid from partner adds
    usual_meld: int  # meld that partner shows adds what it has beyond this
    helper: str  # the label of the row for help
    free_set: int  # added to every count where a set costs nothing


def recipe_for(rules: Rules) -> Recipe:
    """Calls no compiled code: every lesson's text needs it, even while the first start is compiling."""
    figures = dict(zip(FIGURE_NAMES, figures_for(rules).tolist(), strict=True))
    figures["help"] -= _free_set_stretch(rules)
    help_terms = HELP_TERMS if rules.pass_cards or rules.widow_size else ("help",)
    return Recipe(
        rules.hand_size // kernel.SHORT_SHARE,
        {name: figures[name] for name in TRICK_TERMS if figures[name]},
        {name: figures[name] for name in help_terms if figures[name]},
        figures["partner_bid"] if rules.has_partners else 0,
        figures["usual_meld"],
        _HELPERS[rules.has_partners, bool(rules.widow)],
        _free_set_stretch(rules),
    )
