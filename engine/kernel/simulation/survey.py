"""Plays random deals with the players assumed, and notes what is needed to fit the model to them."""

from __future__ import annotations

from typing import Any

import numpy as np

from engine.kernel.bid_rounds import side_meld
from engine.kernel.bits import Hand, Mask, add, load, minus, no_cards, remove
from engine.kernel.compiler import long_entry, routine
from engine.kernel.dealing import draw_card, lay_out, roll, seed_dice
from engine.kernel.layout import FACE_UP, PASSED, RETURNED, KernelRules, Table
from engine.kernel.meld import count_meld, may_be_trump
from engine.kernel.simulation.evaluator import hand_features
from engine.kernel.simulation.model import (
    BIDDERS_CARDS,
    DEFENDERS_VIEW,
    HAND_FEATURES,
    PARTNERS_CARDS,
    PARTNERS_VIEW,
    Model,
)
from engine.kernel.simulation.outcome import clear_outcome, most_worth_playing, settle
from engine.kernel.simulation.rollout import pass_back, pass_to_bidder, play_on, show_meld
from engine.kernel.simulation.self_play import deal_contract, deal_two_handed

SWAPS = 6
_DEFENDERS_CARDS = 2

SURVEYED = np.dtype(
    [
        ("as_dealt", np.int32, HAND_FEATURES),  # the bidder's hand
        ("as_played", np.int32, HAND_FEATURES),
        ("ceilings", np.int64, 2),  # the bidder's and the partner's
        ("any_trump", np.int64),  # whether trump was drawn by chance
        ("may_name", np.int64),
        ("meld", np.int64),  # the bidders', whether or not it counts; so too the next
        ("trick_points", np.int64),
        ("partners_meld", np.int64),
        ("tricks_played", np.int64),  # in two-handed, when the swaps were tried
        # How the hands' features fall when two hidden cards change places, by view, swap and hand.
        ("swaps", np.int32, (2, SWAPS, 2, HAND_FEATURES)),
    ]
)


@routine
def _add_features(row: Any, hand: Hand, trump: int, rules: KernelRules, sign: int) -> None:
    features = hand_features(hand, trump, rules)
    for feature in range(HAND_FEATURES):
        row[feature] += sign * features[feature]


@routine
def _try_swap(
    table: Table,
    rules: KernelRules,
    hands: tuple[Hand, Hand, Hand],
    one: int,
    two: int,
    fixed: Mask,
    changes: Any,
) -> None:
    """Swap a random card between two hands, unless the table would have seen the difference."""
    pair = (one, two)
    cards = (
        1 << draw_card(table, lay_out(table, hands[one])),
        1 << draw_card(table, lay_out(table, hands[two])),
    )
    after = (add(remove(hands[one], cards[0]), cards[1]), add(remove(hands[two], cards[1]), cards[0]))
    if two == _DEFENDERS_CARDS and (cards[0] | cards[1]) & fixed:
        return
    for end in range(2):
        shows_meld = rules.seats > 2 and not (rules.widow_size and pair[end] == PARTNERS_CARDS)
        before = count_meld(hands[pair[end]], table.trump, rules)[1]
        if shows_meld and count_meld(after[end], table.trump, rules)[1] != before:
            return
    for end in range(2):
        if pair[end] != _DEFENDERS_CARDS:
            _add_features(changes[pair[end]], hands[pair[end]], table.trump, rules, 1)
            _add_features(changes[pair[end]], after[end], table.trump, rules, -1)


@routine
def _survey_contract(table: Table, rules: KernelRules, model: Model, blind: bool, noted: Any) -> None:
    deal_contract(table, rules, model, blind)
    bidder, widow = table.bidder, load(table.piles, PASSED)
    dealt = minus(load(table.hands, bidder), widow)
    noted.ceilings[BIDDERS_CARDS] = table.ceilings[bidder]
    noted.ceilings[PARTNERS_CARDS] = table.ceilings[rules.partner[bidder]]
    noted.any_trump = blind and roll(table, 4) == 0
    if noted.any_trump:  # the evaluator must know poor suits too
        table.trump = roll(table, 4)
    noted.may_name = may_be_trump(load(table.hands, bidder), table.trump, rules)
    _add_features(noted.as_dealt, dealt, table.trump, rules, 1)
    pass_to_bidder(table, rules, model)
    pass_back(table, rules, model)
    show_meld(table, rules)
    _add_features(noted.as_played, load(table.hands, bidder), table.trump, rules, 1)

    second = load(table.piles, RETURNED) if rules.widow_size else load(table.hands, rules.partner[bidder])
    hands = (load(table.hands, bidder), second, load(table.hands, rules.left[bidder]))
    for swap in range(SWAPS if blind else 0):
        one, two = (swap % 3 == 2) * PARTNERS_CARDS, PARTNERS_CARDS if swap % 3 == 0 else _DEFENDERS_CARDS
        _try_swap(table, rules, hands, one, two, widow[0], noted.swaps[DEFENDERS_VIEW, swap])
        sent = table.piles[PASSED, 0]
        _try_swap(
            table, rules, hands, BIDDERS_CARDS, _DEFENDERS_CARDS, sent, noted.swaps[PARTNERS_VIEW, swap]
        )
    noted.partners_meld = side_meld(table, rules, bidder) - table.meld[bidder]


@routine
def _survey_two_handed(table: Table, rules: KernelRules, model: Model, noted: Any) -> None:
    deal_two_handed(table, rules, model)
    noted.tricks_played = 1 + roll(table, 10)
    play_on(table, rules, model, False, rules.tricks_in_hand - noted.tricks_played)
    stock = no_cards()
    for place in range(table.stock_left):
        stock = add(stock, 1 << table.stock[place])
    hands, face_up = (load(table.hands, 0), stock, stock), table.served[0, FACE_UP, 0]
    for swap in range(SWAPS):
        _try_swap(
            table, rules, hands, BIDDERS_CARDS, _DEFENDERS_CARDS, face_up, noted.swaps[DEFENDERS_VIEW, swap]
        )


@long_entry
def survey(
    table: Table, rules: KernelRules, model: Model, blind: bool, seed: int, notes: Any, outcomes: Any
) -> None:
    """Fill `outcomes`, and `notes` from zeros. A `blind` bidder has the bid whatever the others hold."""
    for row in range(len(notes)):
        noted = notes[row]
        seed_dice(table, seed, row)
        if rules.seats == 2:
            _survey_two_handed(table, rules, model, noted)
        else:
            _survey_contract(table, rules, model, blind, noted)
        most = most_worth_playing(table, rules, model) if rules.seats > 2 else 0
        play_on(table, rules, model, False, 0)
        noted.trick_points = table.points[rules.side[table.bidder]]
        noted.meld = side_meld(table, rules, table.bidder)
        clear_outcome(outcomes[row])
        bid = table.bid if rules.seats > 2 else 0
        settle(table, rules, bid, bid <= most, False, outcomes[row])
