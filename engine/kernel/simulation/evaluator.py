"""The fast hand evaluator: a weighted sum of a hand's features, fitted to the simulator."""

from __future__ import annotations

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from engine.kernel.bits import ACES, JACKS, KINGS, NINES, QUEENS, TENS, Hand, count, size, suit_mask
from engine.kernel.compiler import entry, routine
from engine.kernel.layout import PINOCHLE, KernelRules
from engine.kernel.meld import count_meld, may_be_trump
from engine.kernel.simulation.model import HAND_FEATURES, VETERAN, Model
from engine.kernel.veteran.count import best_suit, count_in

NO_BID = -1e9


@entry
def hand_features(hand: Hand, trump: int, rules: KernelRules) -> tuple[int, ...]:
    """The first twelve count each rank in trump and outside it, lowest first. Meld is in tens."""
    trumps = suit_mask(trump)
    length, voids, singletons, longest = count(hand, trumps), 0, 0, 0
    for suit in range(4):
        if suit != trump:
            held = count(hand, suit_mask(suit))
            voids, singletons, longest = voids + (held == 0), singletons + (held == 1), max(longest, held)
    meld, _ = count_meld(hand, trump, rules)
    run_cards = size(hand[0] & trumps & ~NINES)
    pinochle = rules.meld_cards[trump, PINOCHLE]
    return (
        count(hand, NINES & trumps),
        count(hand, JACKS & trumps),
        count(hand, QUEENS & trumps),
        count(hand, KINGS & trumps),
        count(hand, TENS & trumps),
        count(hand, ACES & trumps),
        count(hand, NINES & ~trumps),
        count(hand, JACKS & ~trumps),
        count(hand, QUEENS & ~trumps),
        count(hand, KINGS & ~trumps),
        count(hand, TENS & ~trumps),
        count(hand, ACES & ~trumps),
        length * length,
        voids,
        singletons,
        longest,
        meld * 10 // rules.ten,
        max(rules.min_meld - meld, 0) * 10 // rules.ten,
        int(run_cards == 4),
        int(run_cards == 3),
        int(size(hand[0] & ACES) == 3),
        int(size(hand[0] & pinochle) + size(hand[1] & pinochle) == 3),
        1,
    )


@intrinsic  # type: ignore[untyped-decorator]
def weigh(typing_context: Any, features: Any, weights: Any) -> Any:
    """`features @ weights`, written out. numba's loop over a long tuple makes a jump for each item."""

    def build(context: Any, code: Any, signature: Any, arguments: Any) -> Any:
        row = context.make_array(weights)(context, code, arguments[1]).data
        total = ir.DoubleType()(0)
        for place, feature in enumerate(cgutils.unpack_tuple(code, arguments[0])):
            weight = code.load(code.gep(row, [feature.type(place)]))
            total = code.fadd(total, code.fmul(code.sitofp(feature, total.type), weight))
        return total

    return types.float64(types.UniTuple(types.int64, HAND_FEATURES), weights), build


@entry
def ceilings_in(hand: Hand, trump: int, rules: KernelRules, model: Model, kind: int) -> tuple[float, float]:
    """How high a timid and a bold player would bid with this trump in mind."""
    if kind == VETERAN:
        total, _ = count_in(hand, trump, rules, model.figures, 0)
        counted = float(total) if may_be_trump(hand, trump, rules) or rules.widow_size else NO_BID
        return counted, counted
    # A widow still to come may bring the marriage.
    if not may_be_trump(hand, trump, rules) and count(hand, -1) >= rules.hand_size + rules.widow_size:
        return NO_BID, NO_BID
    features = hand_features(hand, trump, rules)
    return weigh(features, model.timid[kind]), weigh(features, model.bold[kind])


@routine
def best_trump(hand: Hand, rules: KernelRules, model: Model, kind: int) -> tuple[int, float, float]:
    """The suit that the hand would name, and its two ceilings in that suit."""
    if kind == VETERAN:
        suit, limit = best_suit(hand, rules, model.figures, 0)
        # Half a step over, so that a price equal to the count is plainly within it.
        ceiling = limit + rules.ten / 2 if limit else NO_BID
        return suit, ceiling, ceiling
    best, best_timid, best_bold = 0, NO_BID, NO_BID
    for suit in range(4):
        timid, bold = ceilings_in(hand, suit, rules, model, kind)
        if bold > best_bold:
            best, best_timid, best_bold = suit, timid, bold
    return best, best_timid, best_bold
