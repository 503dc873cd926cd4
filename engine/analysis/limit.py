"""How high to bid against an opponent: one figure, found by playing whole auctions at the table assumed."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from typing import Any, NamedTuple

import numpy as np

from engine.analysis.margins import band, is_clearly_better
from engine.basics.cards import SUITS, Cards, Suit
from engine.basics.seeds import seed_from
from engine.errors import PinochleError
from engine.kernel.simulation import plans as kinds
from engine.kernel.simulation.auction import OWN_CALL, WHOLE_AUCTION
from engine.play import choices
from engine.play.dealer import start_bid_round
from engine.play.position import PASS, Phase
from engine.play.view import View, check_turn
from engine.rules.count import Count, count_hand
from engine.rules.encoding import to_suit
from engine.rules.games import Rules
from engine.rules.hands import whole_hand
from engine.rules.house_rules import RulesLike, make_rules
from engine.simulation.plans import Plan
from engine.simulation.pool import check_budget
from engine.simulation.regression import Floats
from engine.simulation.simulator import Simulation
from engine.strategies.policy import MIXED, Policy, PolicyLike, make_policy, players_for

LIMIT_SAMPLES = 1536
# The limit is at least the highest bid that is made this often, and at most the highest that is made this often.
SAFE_CHANCE, LEAST_CHANCE = 0.9, 0.55

_PILOT_DEALS = 192
_TRIED_FROM, _TRIED_TO, _TRIED_TO_IF_FREE = 0.97, 0.3, 0.03  # chances, in the pilot
_MOST_TRIED = 20
_NO_RISKIER = 0.02
_CHARTED_TO = 0.1
# On the tens scale: limits this close score the same, and a suit whose count is this far behind is worth a try.
_AS_GOOD, _SUIT_IN_DOUBT = 1.0, 40


class Price(NamedTuple):
    bid: int
    make_chance: float  # when left with the bid at this price
    gain: (
        float | None
    )  # net points a hand for going this far, beside stopping at the limit; None if not tried


@dataclass(frozen=True)
class BidLimit:
    limit: int | None  # None is a pass
    trump: Suit | None  # None where a widow is still to come, or no suit may be trump
    make_chance: float  # at the limit; for a pass, at the lowest bid that is open
    count: Count  # what a person would make of the hand, in that suit
    prices: tuple[Price, ...]  # from the lowest bid that is open
    jump: int | None  # with one bid each, the figure to name; otherwise None
    policy: str

    def chance_at(self, bid: int) -> float | None:
        """None beyond the prices that are charted."""
        return next((each.make_chance for each in self.prices if each.bid == bid), None)


@dataclass(frozen=True)
class _Question:
    view: View
    policy: Policy
    seed: int
    samples: int
    from_any_seat: bool
    threads: int | None = field(compare=False)


def limit(
    hand: Cards | str,
    rules: RulesLike = "partnership",
    *,
    policy: PolicyLike = MIXED,
    samples: int = LIMIT_SAMPLES,
    seed: int = 0,
    threads: int | None = None,
) -> BidLimit:
    """For a hand before any call, from any seat, at the start of a game."""
    rules = make_rules(rules)
    if not rules.has_auction:
        raise PinochleError("Two-handed has no bidding, so a hand has no limit.")
    check_budget(samples, threads)
    dealer = rules.seats[rules.seats.index("S") - 1]
    view = start_bid_round(rules, dealer, {"S": whole_hand(hand, rules)}, None, None).view("S")
    return _find(_Question(view, make_policy(policy), seed, samples, True, threads))


def limit_at(
    view: View,
    policy: PolicyLike = MIXED,
    seed: int = 0,
    *,
    samples: int = LIMIT_SAMPLES,
    threads: int | None = None,
) -> BidLimit:
    """For the seat to call, given the calls so far. Until they tell anything, it is the hand's own limit."""
    check_turn(view)
    if view.phase is not Phase.AUCTION:
        raise PinochleError("The auction is over, so there is no limit to find.")
    if not view.auction and not view.rules.one_bid:
        return limit(view.hand, view.rules, policy=policy, samples=samples, seed=seed, threads=threads)
    return _find(_Question(view, make_policy(policy), seed, samples, False, threads))


def kernel_trump(trump: Suit | None) -> int:
    return to_suit(trump) if trump else kinds.OWN_CHOICE


@lru_cache(maxsize=512)
def _find(question: _Question) -> BidLimit:
    view, rules, policy = question.view, question.view.rules, str(question.policy)
    bids, count = choices.open_bids(view), count_hand(view.hand, rules, view.auction, view.seat)
    if not bids or not (rules.widow_size or choices.trump_suits(view.hand, rules)):
        return BidLimit(None, None, 0.0, count, (), None, policy)
    players = players_for(rules, view.seat, question.policy)
    simulation = Simulation(view, players, seed_from("limit", question.seed), question.threads)
    trump, pilot = _pilot(simulation, count, bids, min(question.samples, _PILOT_DEALS))
    count = count_hand(view.hand, rules, view.auction, view.seat, trump)

    tried = [0, *_worth_trying(bids, pilot, rules)]  # a limit of 0 is a pass
    call, suit = WHOLE_AUCTION if question.from_any_seat else OWN_CALL, kernel_trump(trump)
    plans = [_left_with(bids[0], trump), *(Plan(PASS, kinds.CALL, call, suit, each) for each in tried)]
    results = simulation.run(plans, question.samples, measure=partial(_measure, simulation))
    chances = _chances(results.values[0], results.weights, bids)
    values = dict(zip(tried, results.means[1:].tolist(), strict=True))

    best = _lowest_of_the_best(values, rules)
    # A hand that can fail for want of meld or tricks may never be 90% safe, and yet risk nothing by going higher.
    safe = min(SAFE_CHANCE, chances[0] - _NO_RISKIER) if best else SAFE_CHANCE
    most = max(best, _highest_made(bids, chances, safe))
    if _set_costs(rules):
        most = min(most, _highest_made(bids, chances, LEAST_CHANCE))
    if count.limit is None and count.total >= rules.min_bid:  # no meld, aces or suit, whatever it adds up to
        most = 0
    at_limit = values[min(tried, key=lambda each: abs(each - most))]
    charted = max(most, _highest_made(bids, chances, _CHARTED_TO), *tried)
    prices = tuple(
        Price(bid, float(chance), values[bid] - at_limit if bid in values else None)
        for bid, chance in zip(
            bids[: len([each for each in bids if each <= charted]) + 1], chances, strict=False
        )
    )
    found = BidLimit(most or None, trump, 0.0, count, prices, None, policy)
    jump = min(max(best, bids[0]), most) if rules.one_bid and most else None
    if jump and view.seat == view.dealer:  # nobody speaks after the dealer
        jump = bids[0]
    return replace(found, make_chance=found.chance_at(most or bids[0]) or 0.0, jump=jump)


def _lowest_of_the_best(values: dict[int, float], rules: Rules) -> int:
    """Of limits that score the same, the lowest. But a pass, which is 0, must beat every bid."""
    good = [each for each, value in values.items() if value >= max(values.values()) - band(_AS_GOOD, rules)]
    return min(good, key=lambda each: (each == 0, each))


def _pilot(
    simulation: Simulation, count: Count, bids: tuple[int, ...], deals: int
) -> tuple[Suit | None, Floats]:
    """The suit, which is the count's unless another clearly makes more, and a rough chance for each bid."""
    view, rules = simulation.view, simulation.view.rules
    suits: list[Suit | None] = [None]
    if not rules.widow_size:
        totals = {suit: count_hand(view.hand, rules, view.auction, view.seat, suit).total for suit in SUITS}
        others = (suit for suit in choices.trump_suits(view.hand, rules) if suit != count.trump)
        near = (suit for suit in others if totals[suit] >= count.total - band(_SUIT_IN_DOUBT, rules))
        suits = [count.trump, *near]
    # At the lowest bid of all, so that a deal's total shows even where the price is already past it.
    plans = [_left_with(rules.min_bid, suit) for suit in suits]
    results = simulation.run(plans, deals, "pilot", measure=partial(_total, simulation))
    row = int(results.means.argmax())
    if not is_clearly_better(results.means[row] - results.means[0], results.stderr_against(0)[row], rules):
        row = 0
    return suits[row], _chances(results.values[row], results.weights, bids)


def _left_with(bid: int, trump: Suit | None) -> Plan:
    return Plan(PASS, kinds.TAKE_BID, trump=kernel_trump(trump), ceiling=bid)


def _total(simulation: Simulation, outcomes: Any) -> Floats:
    totals: Floats = (outcomes["meld"] + outcomes["points"])[..., simulation.utility.side].astype(float)
    return totals


def _measure(simulation: Simulation, outcomes: Any) -> Floats:
    """For the first plan, the highest contract that is played out and made. For the rest, net points."""
    most_made = np.minimum(_total(simulation, outcomes[:1]), outcomes["most_played"][:1])
    return np.vstack([most_made, simulation.utility.points(outcomes[1:])])


def _chances(totals: Floats, weights: Floats, bids: tuple[int, ...]) -> Floats:
    order = np.argsort(totals)
    at_least = np.append(np.cumsum(weights[order][::-1])[::-1], 0)
    chances: Floats = at_least[np.searchsorted(totals[order], bids)] / at_least[0]
    return chances


def _highest_made(bids: tuple[int, ...], chances: Floats, least: float) -> int:
    """The highest bid that is made at least this often, or 0."""
    made = int((chances >= least).sum())
    return bids[made - 1] if made else 0


def _set_costs(rules: Rules) -> bool:
    return rules.set_scores != "nothing"


def _worth_trying(bids: tuple[int, ...], chances: Floats, rules: Rules) -> list[int]:
    # With one bid each, a figure far below what the hand can make may be the one to name.
    lowest = bids[0] if rules.one_bid else _highest_made(bids, chances, _TRIED_FROM)
    highest = _highest_made(bids, chances, _TRIED_TO if _set_costs(rules) else _TRIED_TO_IF_FREE)
    between = [bid for bid in bids if lowest <= bid <= highest] or [bids[0]]
    return between[:: -(-len(between) // _MOST_TRIED)]
