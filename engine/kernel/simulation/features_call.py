"""What the learned player notices about its hand, and about the auction, when it thinks of a bid."""

from __future__ import annotations

from typing import Any, TypeAlias

from engine.kernel.bits import (
    ACES,
    DIAMONDS,
    JACK_OF_DIAMONDS,
    KINGS,
    NINES,
    NO_TRUMP,
    QUEEN_OF_SPADES,
    QUEENS,
    SPADES,
    TENS,
    Hand,
    size,
    suit_mask,
)
from engine.kernel.calls import NO_RUNG, TENS_A_STEP, Calls
from engine.kernel.compiler import entry, inner
from engine.kernel.layout import KernelRules
from engine.kernel.meld import count_meld
from engine.kernel.simulation.evaluator import NO_BID, best_trump, ceilings_in
from engine.kernel.simulation.model import FEATURE_VALUES, FEATURES, NETWORKS, Features, Model
from engine.kernel.veteran.suits import held

# The evaluator's ceiling, the meld whatever is trump, and the hand's features.
Appraisal: TypeAlias = tuple[int, int, Features]

PASS_FEATURES = (0,) * FEATURES


@inner
def _level(points: int, step: int, levels: int) -> int:
    return min(max(points // step, 0), levels - 1)


@entry
def appraise(hand: Hand, rules: KernelRules, model: Model) -> Appraisal:
    trump, timid, bold = best_trump(hand, rules, model, NETWORKS)
    trumps, ten = suit_mask(trump), rules.ten
    second, shortest, longest = NO_BID, 7, 0
    for suit in range(4):
        if suit != trump:
            second = max(second, ceilings_in(hand, suit, rules, model, NETWORKS)[1])
            length = held(hand, suit_mask(suit))
            shortest, longest = min(shortest, length), max(longest, length)
    plain_meld, _ = count_meld(hand, NO_TRUMP, rules)
    halves = 4 * min(held(hand, QUEEN_OF_SPADES), 3) + min(held(hand, JACK_OF_DIAMONDS), 3)
    features = (
        (1 + _level(int(bold) - rules.min_bid + 20 * ten, 2 * ten, FEATURE_VALUES - 1)) * (bold > NO_BID),
        _level(int(bold - timid), ten, 16),
        _level(int(bold - second), 2 * ten, 16),
        6 * min(held(hand, trumps), 9) + size(hand[0] & trumps & ~NINES),
        _level(count_meld(hand, trump, rules)[0], 2 * ten, 32),
        _level(plain_meld, 2 * ten, 32),
        5 * min(held(hand, ACES), 11) + size(hand[0] & ACES),
        16 * ((trump == SPADES) + 2 * (trump == DIAMONDS)) + halves,
        8 * min(held(hand, trumps & (ACES | TENS)), 7) + min(held(hand, NINES), 7),
        8 * shortest + min(longest, 7),
        8 * min(held(hand, TENS), 7) + min(size(hand[0] & (KINGS | QUEENS)), 7),
    )
    return int(bold), plain_meld, features


@inner
def _bid_to(calls: Calls, rules: KernelRules, ladder: Any, seat: int) -> int:
    """How far the seat has gone, and whether it is still in."""
    rung = calls.last_rung[seat]
    level = 0 if rung == NO_RUNG else 1 + _level(ladder[rung] - rules.min_bid + rules.ten, 2 * rules.ten, 31)
    return int(2 * level + (calls.still_in >> seat & 1))


@inner
def _left_behind(calls: Calls, rules: KernelRules, ladder: Any, seat: int, price: int) -> int:
    """How far the price has risen since the seat last bid."""
    rung = calls.last_rung[seat]
    return 0 if rung == NO_RUNG else 1 + _level(price - ladder[rung], rules.ten, 24)


@inner
def bid_features(
    appraisal: Appraisal, rules: KernelRules, calls: Calls, ladder: Any, seat: int, rung: int
) -> Features:
    ceiling, _, of_hand = appraisal
    left, partner, right = rules.left[seat], rules.partner[seat], seat - 1 if seat else rules.seats - 1
    price, ten, is_jump = ladder[rung], rules.ten, rung > calls.high_rung + 1
    still_in = has_called = 0
    for other in (left, partner, right):
        still_in, has_called = (
            2 * still_in + (calls.still_in >> other & 1),
            2 * has_called + (calls.has_called >> other & 1),
        )
    high = 0 if calls.high_rung == NO_RUNG else (calls.high_seat - seat) % rules.seats
    over_partner = calls.high_rung != NO_RUNG and calls.high_seat == partner
    room, step = ceiling - price + 32 * ten, TENS_A_STEP * ten
    shown = calls.meld_shown
    return of_hand + (  # noqa: RUF005 (numba joins tuples only with +)
        _level(room, ten, 64),
        2 * _level(room, 2 * ten, 32) + over_partner,
        2 * _level(room + shown[partner], 2 * ten, 32) + (still_in >> 1 & 1),
        _level(price - rules.min_bid, ten, 64),
        32 * is_jump + 4 * still_in + high,
        16 * ((seat - calls.dealer) % rules.seats) + 2 * has_called + (calls.has_called >> seat & 1),
        _bid_to(calls, rules, ladder, left),
        _bid_to(calls, rules, ladder, partner),
        _bid_to(calls, rules, ladder, right),
        _left_behind(calls, rules, ladder, left, price),
        _left_behind(calls, rules, ladder, partner, price),
        _left_behind(calls, rules, ladder, right, price),
        6 * min(shown[partner] // step, 9) + min(calls.real_bids[partner], 5),
        8 * min(shown[left] // step, 7) + min(shown[right] // step, 7),
        6 * min(shown[seat] // step, 9) + min(calls.real_bids[seat], 5),
        8 * min(calls.real_bids[left], 7) + min(calls.real_bids[right], 7),
        rung - calls.high_rung,
    )
