"""Which figures the cards can really give: bids, meld and trick points."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from itertools import product
from math import gcd

from engine import Rules
from engine.basics.cards import Side
from engine.rules.bidding import ladder
from engine.rules.games import COMBINATIONS, MELD_FIGURES


def possible_bids(rules: Rules) -> tuple[int, ...]:
    stuck = (rules.min_bid - rules.bid_step,) if rules.all_pass == "dealer-stuck-under" else ()
    return (*stuck, *ladder(rules))


def meld_unit(rules: Rules) -> int:
    """Every total of meld is a multiple of this."""
    kinds = (*MELD_FIGURES, *COMBINATIONS)
    return gcd(*(figure for kind in kinds for figure in rules.meld_figures(kind)[: rules.copies])) or 1


def trick_point_unit(rules: Rules) -> int:
    return gcd(rules.last_trick, *map(rules.card_points, rules.pack))


def possible_tricks(points: int, rules: Rules, *, buried: int = 0, last_trick: bool = False) -> list[int]:
    """How many tricks a side with these trick points can have won, with or without the last one."""
    in_cards, totals = points - rules.last_trick * last_trick, _card_totals(rules)
    counts = range(last_trick, rules.tricks_in_hand + last_trick)
    return [n for n in counts if in_cards >= 0 and totals[n * len(rules.seats) + buried] >> in_cards & 1]


def possible_shares(points: Mapping[Side, int], rules: Rules, bidders: Side | None) -> list[dict[Side, int]]:
    """The ways in which the tricks of a finished hand can have fallen, given each side's points.

    With three sides, each is held against the whole pack, so a rare impossible share gets through.
    """
    shares = []
    for took_last in rules.sides:
        each = [
            possible_tricks(
                points[side], rules, buried=rules.widow_size * (side == bidders), last_trick=side == took_last
            )
            for side in rules.sides
        ]
        shares += [counts for counts in product(*each) if sum(counts) == rules.tricks_in_hand]
    return [dict(zip(rules.sides, counts, strict=True)) for counts in shares]


@lru_cache(maxsize=32)
def _card_totals(rules: Rules) -> tuple[int, ...]:
    """Bit p of item n is set if some n cards of the pack are worth p points."""
    totals = [1] + [0] * len(rules.pack)
    for card in rules.pack:
        for size in range(len(rules.pack), 0, -1):
            totals[size] |= totals[size - 1] << rules.card_points(card)
    return tuple(totals)
