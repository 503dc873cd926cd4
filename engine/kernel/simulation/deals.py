"""Sets sampled deals out on tables, and keeps the likelier ones."""

from __future__ import annotations

from typing import Any

from engine.kernel.bid_rounds import points_in, side_meld
from engine.kernel.bits import Hand, load, plus, store
from engine.kernel.compiler import inner, long_entry, routine
from engine.kernel.dealing import draw_card, lay_out, seed_dice
from engine.kernel.layout import PASSED, RETURNED, KernelRules, Table
from engine.kernel.scoring import worth_playing
from engine.kernel.simulation.hidden import FACE_DOWN, HOLDERS, NO_HOLDER, Hidden, Shares, chance, draw_hidden
from engine.kernel.simulation.likelihood import Observed, card_likelihood, hand_likelihood, shape_odds
from engine.kernel.simulation.model import Model
from engine.kernel.simulation.policy import play_watched, seat_players
from engine.kernel.simulation.rollout import show_meld


@routine
def _lay_face_down(table: Table, rules: KernelRules, observed: Observed, cards: Hand) -> None:
    if rules.seats == 2:
        left = lay_out(table, cards)
        for place in range(left):
            table.stock[place] = draw_card(table, left - place)
    elif observed.meld_is_down:
        store(table.piles, RETURNED, cards)
        table.points[rules.side[table.bidder]] = points_in(cards, rules)
    else:
        store(table.piles, PASSED, cards)


@inner
def _past_bar(table: Table, weight: float, bar: float) -> float:
    """A weight under the bar survives with that share of a chance, and then weighs as much as the bar."""
    if weight >= bar:
        return weight
    return bar if weight > bar * chance(table) else 0.0


@inner
def _set_out(
    table: Table,
    rules: KernelRules,
    model: Model,
    hidden: Hidden,
    observed: Observed,
    shares: Shares,
    bar: float,
) -> float:
    """Give each holder its cards. Returns the weight for all that was seen before the first lead."""
    weight = 1.0
    for holder in range(HOLDERS):
        seat, holding = hidden.holder[holder], plus(load(hidden.located, holder), shares[holder])
        weight *= shape_odds(holding, table.trump, rules, observed, holder)
        if seat == FACE_DOWN:
            _lay_face_down(table, rules, observed, holding)
        elif seat != NO_HOLDER:
            store(table.hands, seat, holding)
    # What follows can hardly raise a weight, so most unlikely deals are dropped after the first holder.
    for turn in range(HOLDERS):
        holder = (observed.strongest + turn) % HOLDERS
        seat, holding = hidden.holder[holder], plus(load(hidden.located, holder), shares[holder])
        weight = _past_bar(table, weight, bar)
        if weight and seat != NO_HOLDER:
            weight *= hand_likelihood(table, rules, model, observed, holder, seat, holding)
    return _past_bar(table, weight, bar)


@inner
def _replay(
    table: Table, rules: KernelRules, model: Model, observed: Observed, weight: float, bar: float
) -> float:
    """Lay the meld and play the cards so far. Returns the weight with the other seats' cards allowed for."""
    show_meld(table, rules)
    if not worth_playing(side_meld(table, rules, table.bidder), table.bid, rules):
        return 0.0  # the hand would have ended there
    for place in range(observed.cards_played):
        if place >= observed.weigh_cards_from and table.to_act != observed.seat:
            weight = _past_bar(
                table, weight * card_likelihood(table, rules, model, observed.play[place]), bar
            )
            if not weight:
                break
        play_watched(table, rules, observed.play[place])
    return weight


@long_entry
def draw_deals(
    start: Any,
    rules: KernelRules,
    model: Model,
    hidden: Hidden,
    observed: Observed,
    bars: Any,
    seed: int,
    tries: int,
    deals: Any,
    weights: Any,
) -> int:
    """Fill `deals` from the one table in `start`, giving up after so many tries. Returns how many there are.

    This is rejection control: the kept deals are independent, and their weighted mean is unbiased.
    The first bar is for the hands, and spares the replay of most unlikely deals. The second is for the whole.
    """
    filled = 0
    for attempt in range(tries):
        table = deals[filled]
        seed_dice(table, seed, attempt)
        fits, shares = draw_hidden(hidden, table, rules)
        if not fits:
            continue
        deals[filled] = start[0]
        seed_dice(table, ~seed, attempt)
        seat_players(table, rules, model)
        weight = _set_out(table, rules, model, hidden, observed, shares, bars[0])
        if weight and observed.meld_is_down:
            weight = _replay(table, rules, model, observed, weight, bars[1])
        if not weight:
            continue
        weights[filled] = weight
        filled += 1
        if filled == len(deals):
            break
    return filled
