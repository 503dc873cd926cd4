"""Standard's bid simulation: what a hand's side scores with each suit as trump."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from engine.basics.cards import SUITS, Cards, Suit
from engine.basics.frozen import FrozenDict
from engine.basics.seeds import seed_from
from engine.errors import PinochleError
from engine.kernel import bid_rounds
from engine.play.choices import trump_suits
from engine.rules.encoding import kernel_rules, new_table, to_hand, to_suit
from engine.rules.games import Rules
from engine.rules.hands import CardsLike, whole_hand
from engine.rules.house_rules import RulesLike, make_rules
from engine.simulation.pool import check_budget, spread

STANDARD_ROUNDS = 2000
SAFE, STANDARD, BOLD = 90, 83, 60  # per cent of rounds
_ROUNDS_A_JOB = 2000


@dataclass(frozen=True, eq=False, repr=False)
class SuitOutlook:
    """The simulated rounds with one suit as trump."""

    suit: Suit
    _rounds: NDArray[np.int64]

    def __repr__(self) -> str:
        return f"<{self.suit}: safe {self.safe}, standard {self.standard}, bold {self.bold}>"

    @cached_property
    def results(self) -> NDArray[np.int64]:
        """The side's meld plus trick points in each round, lowest first; 0 if the meld was not saved."""
        results = np.sort(self._rounds[:, bid_rounds.MELD] + self._rounds[:, bid_rounds.TRICK_POINTS])
        results.flags.writeable = False
        return results

    @cached_property
    def mean(self) -> float:
        return float(self.results.mean())

    @property
    def mean_meld(self) -> float:
        """The part of `mean` that is the side's meld."""
        return float(self._rounds[:, bid_rounds.MELD].mean())

    @property
    def mean_trick_points(self) -> float:
        return float(self._rounds[:, bid_rounds.TRICK_POINTS].mean())

    @property
    def safe(self) -> int:
        return self.reached_in(SAFE)

    @property
    def standard(self) -> int:
        return self.reached_in(STANDARD)

    @property
    def bold(self) -> int:
        return self.reached_in(BOLD)

    def reached_in(self, per_cent: int) -> int:
        """The highest figure reached in at least this share of the rounds."""
        rounds = len(self.results)
        return int(self.results[min(rounds * (100 - per_cent) // 100, rounds - 1)])

    def chance(self, bid: int) -> float:
        """The share of rounds that make this bid."""
        return float((self.results >= bid).mean())


def partners_meld(outlook: SuitOutlook) -> float:
    return float(outlook._rounds[:, bid_rounds.PARTNERS_MELD].mean())


def share_receiving(outlook: SuitOutlook, cards: Cards) -> float:
    """The share of rounds in which partner's pass, or the widow, brings all of these cards."""
    once, twice, thrice, _ = to_hand(cards)
    if thrice:
        raise PinochleError("The simulation notes at most two copies of a card received.")
    wanted = once | twice << 24
    return float((outlook._rounds[:, bid_rounds.RECEIVED] & wanted == wanted).mean())


@dataclass(frozen=True)
class Bids:
    trump: Suit | None  # None if the rules allow this hand no trump
    suits: FrozenDict[Suit, SuitOutlook]
    rounds: int  # simulated in all


def bids(
    hand: CardsLike,
    rules: RulesLike = "partnership",
    *,
    samples: int = STANDARD_ROUNDS,
    seed: int = 0,
    threads: int | None = None,
) -> Bids:
    """Simulate `samples` rounds in each suit, in which this hand wins the bid and everyone plays Standard.

    With the defaults this is the very simulation that Standard bids by.
    """
    rules = make_rules(rules)
    if not rules.has_auction:
        raise PinochleError("There is no bidding in two-handed: trump is turned up.")
    check_budget(samples, threads)
    cards = whole_hand(hand, rules)
    if (samples, seed, threads) == (STANDARD_ROUNDS, 0, None):
        return standard_bids(cards, rules)
    return _simulate(cards, rules, samples, seed, threads)


@lru_cache(maxsize=64)
def standard_bids(hand: Cards, rules: Rules) -> Bids:
    """The hand may include the widow."""
    return _simulate(hand, rules, STANDARD_ROUNDS, 0, None)


def _simulate(hand: Cards, rules: Rules, samples: int, seed: int, threads: int | None) -> Bids:
    rounds = np.zeros((len(SUITS), samples, bid_rounds.COLUMNS), np.int64)
    held, packed, dice = to_hand(hand), kernel_rules(rules), seed_from(hand, seed)

    def run(job: tuple[int, int]) -> None:
        suit, start = job
        bid_rounds.simulate(
            new_table(), packed, held, suit, dice, start, rounds[suit, start : start + _ROUNDS_A_JOB]
        )

    spread(
        run,
        [(suit, start) for suit in range(len(SUITS)) for start in range(0, samples, _ROUNDS_A_JOB)],
        threads,
    )
    suits = FrozenDict({suit: SuitOutlook(suit, rounds[to_suit(suit)]) for suit in SUITS})
    widow_to_come = rules.widow_size and len(hand) == rules.hand_size
    open_suits = SUITS if widow_to_come else trump_suits(hand, rules)
    trump = max(open_suits, key=lambda suit: (suits[suit].standard, suits[suit].mean), default=None)
    return Bids(trump, suits, len(SUITS) * samples)
