"""The trainer's steps, and the hands that it deals for them."""

from __future__ import annotations

import platform
from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from engine import Cards, Rules
from engine.analysis.limit import BidLimit, limit
from engine.analysis.margins import band
from engine.basics.cards import SUITS, Suit
from engine.basics.seeds import seed_from
from engine.play.choices import trump_suits
from engine.rules.count import count_hand, recipe_for
from engine.rules.melds import meld_points
from tutor.data.store import Store
from tutor.features.practice.deals import any_hand, rng_for

T = TypeVar("T")

# In the order that they are learned. Answers are stored under these keys.
MELD, TRICKS, HELP, LIMIT, AUCTION = "meld", "tricks", "help", "ceiling", "call"
KINDS = {
    "any": "Any hand",
    "close": "Two likely trumps",
    "near-run": "One short of a run",
    "no-meld": "No meld",
    "partner": "Partner has bid",
    "endgame": "End of the game",
}

AGREED = 20  # on the tens scale: how near its count a hand's limit must be, for it to teach the count

# House rules can put a kind of hand all but out of reach. The best hand found is then used.
_HANDS_TRIED, _LIMITS_TRIED = 400, 6
_RUN_RANKS = "ATKQJ"
# Of every five hands one is a pass. The others have these places among hands worth a bid, from the weakest.
_PLACES, _SORTED = (None, 1, 6, 10, 11), 12


def steps_for(rules: Rules) -> dict[str, str]:
    helper = recipe_for(rules).helper
    names = {MELD: "Meld", TRICKS: "Tricks", HELP: helper, LIMIT: "Your limit", AUCTION: "Whole auctions"}
    return {step: f"{place} · {name}" for place, (step, name) in enumerate(names.items(), 1)}


def kinds_for(step: str, rules: Rules) -> dict[str, str]:
    """A kind is left out where the rules bar it, or where its answer would nearly always be the same."""
    bids = step in (LIMIT, AUCTION)
    is_offered = {
        "any": True,
        "close": bids and not rules.widow_size,
        "near-run": bids,
        "no-meld": bids and rules.pass_cards >= 3 and not _needs_meld(rules),
        "partner": step == AUCTION and rules.has_partners,
        "endgame": step == AUCTION and not rules.single_deal,
    }
    return {kind: name for kind, name in KINDS.items() if is_offered[kind]}


def profile_seed(store: Store) -> int:
    """Differs between profiles. It is not stored, so that a visitor who only looks leaves nothing behind."""
    return seed_from(platform.node(), str(store.path), store.profile)


def in_turn(choices: Sequence[T], seed: int, topic: str, number: int) -> T:
    """Each of the choices comes once in every so many questions, in an order that cannot be foreseen."""
    lap, place = divmod(number, len(choices))
    return rng_for("bidding order", seed, topic, lap).sample(choices, len(choices))[place]


def suits_open(hand: Cards, rules: Rules) -> tuple[Suit, ...]:
    """A widow may yet bring the marriage that trump needs."""
    return SUITS if rules.widow_size else trump_suits(hand, rules)


def is_near_run(hand: Cards, rules: Rules) -> bool:
    held = (sum(rank + suit in hand for rank in _RUN_RANKS) for suit in suits_open(hand, rules))
    return max(held, default=0) == len(_RUN_RANKS) - 1


def has_no_meld(hand: Cards, rules: Rules) -> bool:
    """Nothing but a dix. Where trump needs a marriage, or hands are large, nothing but two marriages or so."""
    most = rules.scaled(80 if _needs_meld(rules) else 10)
    return all(meld_points(hand, suit, rules) <= most for suit in suits_open(hand, rules))


def has_two_trumps(hand: Cards, rules: Rules) -> bool:
    totals = sorted(count_hand(hand, rules, trump=suit).total for suit in suits_open(hand, rules))
    return len(totals) > 1 and totals[-1] - totals[-2] <= band(30, rules)


def _needs_meld(rules: Rules) -> bool:
    return rules.trump_needs_marriage or rules.copies == 4


def is_of_kind(hand: Cards, kind: str, rules: Rules) -> bool:
    test = {"near-run": is_near_run, "no-meld": has_no_meld, "close": has_two_trumps}.get(kind)
    return bool(suits_open(hand, rules)) and (test is None or test(hand, rules))


def hand_of_kind(kind: str, rules: Rules, rng: Random, wanted: Callable[[Cards], object] = bool) -> Cards:
    found = None
    for _ in range(_HANDS_TRIED):
        if is_of_kind(hand := any_hand(rules, rng), kind, rules) and wanted(found := hand):
            break
    return found or hand


def limit_hand(kind: str, rules: Rules, seed: int, number: int) -> Cards:
    """Strengths are spread, so that no one answer does well. The table assumed does not change the hand."""
    rng, place = rng_for("bidding", seed, LIMIT, kind, number), in_turn(_PLACES, seed, kind, number)
    tried = []
    for _ in range(_LIMITS_TRIED):
        hand = _of_strength(place, kind, rules, rng)
        tried.append((gap := _gap(limit(hand, rules), rules), hand))
        if gap <= band(AGREED, rules):
            break
    return min(tried, key=lambda each: each[0])[1]


def _of_strength(place: int | None, kind: str, rules: Rules, rng: Random) -> Cards:
    if place is None:
        return hand_of_kind(kind, rules, rng, lambda hand: not count_hand(hand, rules).limit)
    hands = [
        hand_of_kind(kind, rules, rng, lambda hand: count_hand(hand, rules).limit) for _ in range(_SORTED)
    ]
    return sorted(hands, key=lambda hand: count_hand(hand, rules).total)[place]


def _gap(found: BidLimit, rules: Rules) -> int:
    if bool(found.limit) != bool(found.count.limit):
        return rules.min_bid + (found.limit or found.count.limit or 0)
    return abs((found.limit or 0) - (found.count.limit or 0))
