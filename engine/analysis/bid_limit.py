"""How high a hand should bid: the price up to which bidding is worth more than passing."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache

from engine.analysis.values import LEAST_CHANCE, Option, options_of
from engine.basics.cards import SUITS, Cards, Suit
from engine.basics.seeds import seed_from
from engine.play.choices import trump_suits
from engine.play.dealer import start_bid_round
from engine.play.position import PASS, Phase
from engine.play.view import View
from engine.rules.bidding import ladder
from engine.rules.games import Rules
from engine.simulation.plans import likely_suits, plans_for
from engine.simulation.simulator import Simulation
from engine.strategies.policy import players_for

# A bid made this often is worth making unless passing is clearly better.
_SAFE_CHANCE = 0.8

_DEALS = 1024
_FIRST_STRIDE = 2  # rungs


@dataclass(frozen=True)
class Contest:
    """Bidding one price, and no more, against leaving the hand to an opponent."""

    price: int
    bidding: Option
    passing: Option
    stderr: float

    @property
    def gain(self) -> float:
        return self.bidding.value - self.passing.value

    @property
    def pays(self) -> bool:
        chance = self.bidding.make_chance or 0
        return chance >= LEAST_CHANCE and self.gain > (-2 * self.stderr if chance >= _SAFE_CHANCE else 0)


@dataclass(frozen=True)
class BidLimit:
    limit: int | None  # None if the hand is not worth the opening bid
    trump: Suit | None  # None where a widow is still to come, or no suit may be trump
    contests: tuple[Contest, ...]  # the prices tried, lowest first
    policy: str


def contest_view(hand: Cards, price: int, rules: Rules) -> View:
    """South, to call at this price: an opponent holds the bid just below it and the others have passed.

    At the opening price only the dealer is still to speak. No call is a meld bid, and the game has just begun.
    """
    all_pass = "dealer-stuck" if rules.all_pass == "first-must-open" else rules.all_pass
    rules = replace(
        rules,
        meld_bids=False,
        aces_bid=False,
        save_bid=False,
        deals=0,
        lose_at=None,
        redeal_nines=0,
        all_pass=all_pass,
    )
    rung = ladder(rules).index(price)
    state = start_bid_round(rules, "S" if rung else "W", {"S": hand}, None, None)
    if rung:
        state = state.apply(ladder(rules)[rung - 1])
    while state.to_act != "S" and state.phase is Phase.AUCTION:
        state = state.apply(PASS)
    return state.view("S")


@lru_cache(maxsize=256)
def contest(
    hand: Cards, price: int, rules: Rules, policy: str = "expert", seed: int = 0
) -> tuple[Contest, int]:
    """The contest at one price, and the kernel's number for the trump that did best."""
    view = contest_view(hand, price, rules)
    simulation = Simulation(view, players_for(rules, "S", policy), seed_from(hand, seed), None)
    plans = [plan for plan in plans_for(view, [price, PASS], simulation.players) if plan.ceiling <= price]
    plans = sorted(simulation.race(plans, 2, _DEALS // 4, _DEALS // 4), key=lambda plan: plan.action == PASS)
    bidding, passing = options_of(simulation, simulation.run(plans, _DEALS, explain=True), 0)
    return Contest(price, bidding, passing, passing.stderr), plans[0].trump


def bid_limit(hand: Cards, rules: Rules, policy: str = "expert", seed: int = 0) -> BidLimit:
    """Seeded by the hand, so that one hand always gets one answer."""
    if not rules.widow_size and not trump_suits(hand, rules):
        return BidLimit(None, None, (), policy)
    rungs, tried = ladder(rules), {}
    guess = max(likely_suits(contest_view(hand, rungs[0], rules), players_for(rules, "S", policy)).values())
    # Stride out from the evaluator's guess until the answer is bracketed, then halve.
    worth, too_high, stride = -1, len(rungs), _FIRST_STRIDE
    rung = min(range(len(rungs)), key=lambda rung: abs(rungs[rung] - guess))
    while too_high - worth > 1:
        tried[rung] = contest(hand, rungs[rung], rules, policy, seed)
        worth, too_high = (rung, too_high) if tried[rung][0].pays else (worth, rung)
        middle = (worth + too_high) // 2
        rung = min(worth + stride, middle) if rung == worth else max(too_high - stride, middle)
        rung, stride = max(rung, worth + 1), stride * 2
    trump = tried[max(worth, 0)][1]
    contests = tuple(tried[rung][0] for rung in sorted(tried))
    return BidLimit(
        rungs[worth] if worth >= 0 else None, SUITS[trump] if trump < len(SUITS) else None, contests, policy
    )
