"""Sets sampled deals out on tables, and weighs each by how well it explains what the other players did."""

from __future__ import annotations

import math
from typing import Any, TypeAlias

import numpy as np

from engine.kernel.bid_rounds import points_in, side_meld
from engine.kernel.bits import NO_TRUMP, Hand, count, first, load, minus, plus, size, store
from engine.kernel.compiler import entry, inner, routine
from engine.kernel.dealing import draw_card, lay_out, seed_dice
from engine.kernel.layout import PASSED, RETURNED, KernelRules, Table
from engine.kernel.meld import count_meld
from engine.kernel.scoring import worth_playing
from engine.kernel.simulation.evaluator import best_trump, ceilings_in, traits, weigh
from engine.kernel.simulation.hidden import FACE_DOWN, HOLDERS, NO_HOLDER, Hidden, chance, draw_hidden
from engine.kernel.simulation.model import OUTPUT_SCALE, TRAITS, Model
from engine.kernel.simulation.policy import cards_given, learned_card, play_watched, playable
from engine.kernel.simulation.rollout import show_meld

Clues: TypeAlias = Any

# What each holder's behaviour suggests. None of it rules a deal out: people do odd things.
CLUES = np.dtype(
    [
        ("seat", np.int64),  # whose view it is
        ("tells", np.float64, (HOLDERS, TRAITS)),  # those that `Hidden.odds` does not already hold
        ("weigh_calls", np.int64, HOLDERS),
        ("bid_to", np.float64, HOLDERS),
        ("passed_at", np.float64, HOLDERS),
        ("meld_at_least", np.int64, HOLDERS),  # from meld bids, made and not made
        ("meld_under", np.int64, HOLDERS),
        ("named_trump", np.int64, HOLDERS),
        ("sent_pass", np.int64, HOLDERS),
        ("meld_is_down", np.int64),  # if so, the table stands before the first lead, and `play` follows
        ("cards_played", np.int64),
        ("play", np.int8, 80),
    ]
)

# How likely each of these is taken to be, beside doing what the model expects.
_ODD_CALL = 0.02
_FALSE_MELD_BID = 0.02
_MELD_KEPT_QUIET = 0.2
_ODD_TRUMP = 0.02
_ODD_PASSED_CARD = 0.2
_ODD_CARD = 0.3
_TRUMP_DOUBT = 1.2  # in tens: a suit worth this much less is named about a third as often


@inner
def _logistic(x: float) -> float:
    return 1 / (1 + math.exp(min(-x, 50.0)))


@routine
def _weigh_calls(
    table: Table, rules: KernelRules, model: Model, clues: Clues, holder: int, dealt: Hand
) -> tuple[float, float]:
    """The chance of the holder's calls, and a ceiling drawn to fit them."""
    _, timid, bold = best_trump(dealt, rules, model)
    middle, spread = (timid + bold) / 2, model.bid_noise + abs(bold - timid) / 5
    under_bid = _logistic((clues.bid_to[holder] - middle) / spread)
    under_pass = _logistic((clues.passed_at[holder] - middle) / spread)
    odds = max(under_pass - under_bid, 0.0) + _ODD_CALL
    if clues.meld_at_least[holder] or clues.meld_under[holder]:
        meld, _ = count_meld(dealt, NO_TRUMP, rules)
        odds *= _FALSE_MELD_BID if meld < clues.meld_at_least[holder] else 1.0
        odds *= _MELD_KEPT_QUIET if 0 < clues.meld_under[holder] <= meld else 1.0
    share = under_bid + (1 - under_bid) * chance(table)
    ceiling = middle + spread * math.log((share + 1e-12) / (1 - share + 1e-12))
    return odds, max(ceiling, clues.bid_to[holder])


@routine
def _weigh_trump(trump: int, rules: KernelRules, model: Model, hand: Hand) -> float:
    _, _, best = best_trump(hand, rules, model)
    _, named = ceilings_in(hand, trump, rules, model)
    return math.exp((named - best) / (_TRUMP_DOUBT * rules.ten)) + _ODD_TRUMP


@routine
def _weigh_holder(
    table: Table, rules: KernelRules, model: Model, clues: Clues, holder: int, seat: int, holding: Hand
) -> float:
    odds, dealt = 1.0, holding
    if table.trump != NO_TRUMP:
        odds = math.exp(weigh(traits(holding, table.trump, rules), clues.tells[holder]))
    if clues.sent_pass[holder]:
        passed = load(table.piles, PASSED)
        dealt = plus(minus(holding, load(table.piles, RETURNED)), passed)
        expected = cards_given(dealt, 0, table.trump, False, rules, model)
        odds *= _ODD_PASSED_CARD ** count(minus(expected, passed), -1)
    if clues.named_trump[holder]:
        odds *= _weigh_trump(table.trump, rules, model, dealt)
    if clues.weigh_calls[holder]:
        of_calls, ceiling = _weigh_calls(table, rules, model, clues, holder, dealt)
        table.ceilings[seat] = int(ceiling)
        odds *= of_calls
    return odds


@routine
def _weigh_card(table: Table, rules: KernelRules, model: Model, card: int) -> float:
    rest = playable(table, rules)
    choices = size(rest)
    if choices == 1:
        return 1.0
    most, total, of_card = table.likings[learned_card(table, rules, model)], 0.0, 0.0
    while rest:
        odds = math.exp((table.likings[first(rest)] - most) * model.play_tells / OUTPUT_SCALE)
        total, of_card = total + odds, odds if first(rest) == card else of_card
        rest &= rest - 1
    return (1 - _ODD_CARD) * of_card / total + _ODD_CARD / choices


@routine
def _lay_face_down(table: Table, rules: KernelRules, clues: Clues, cards: Hand) -> None:
    if rules.seats == 2:
        left = lay_out(table, cards)
        for place in range(left):
            table.stock[place] = draw_card(table, left - place)
    elif clues.meld_is_down:
        store(table.piles, RETURNED, cards)
        table.points[table.bidder] = points_in(cards, rules)
    else:
        store(table.piles, PASSED, cards)


@inner
def _set_out(
    table: Table,
    rules: KernelRules,
    model: Model,
    hidden: Hidden,
    clues: Clues,
    shares: tuple[Hand, Hand, Hand],
) -> float:
    odds = 1.0
    for holder in range(HOLDERS):
        seat, holding = hidden.holder[holder], plus(load(hidden.located, holder), shares[holder])
        if seat == NO_HOLDER:
            continue
        if seat == FACE_DOWN:
            _lay_face_down(table, rules, clues, holding)
        else:
            store(table.hands, seat, holding)
        odds *= _weigh_holder(table, rules, model, clues, holder, seat, holding)
    if clues.meld_is_down:
        show_meld(table, rules)
        if not worth_playing(side_meld(table, rules, table.bidder), table.bid, rules):
            return 0.0  # the hand would have ended there
        for place in range(clues.cards_played):
            if model.play_tells and table.to_act != clues.seat:
                odds *= _weigh_card(table, rules, model, clues.play[place])
            play_watched(table, rules, clues.play[place])
    return odds


@entry
def draw_worlds(
    start: Any,
    rules: KernelRules,
    model: Model,
    hidden: Hidden,
    clues: Clues,
    seed: int,
    tries: int,
    worlds: Any,
    ranks: Any,
) -> int:
    """Fill `worlds` from the one table in `start`, giving up after so many tries. Returns how many there are.

    Keeping the worlds of highest rank keeps each with a chance in proportion to its weight, up to a cap.
    """
    filled = 0
    for attempt in range(tries):
        table = worlds[filled]
        seed_dice(table, seed, attempt)
        fits, shares = draw_hidden(hidden, table, rules)
        if fits:
            worlds[filled] = start[0]
            seed_dice(table, ~seed, attempt)
            ranks[filled] = _set_out(table, rules, model, hidden, clues, shares) / chance(table)
            filled += ranks[filled] > 0
            if filled == len(worlds):
                break
    return filled
