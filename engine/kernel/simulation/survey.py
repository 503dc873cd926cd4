"""Plays random deals with the players assumed, and notes what is needed to fit the model to them."""

from __future__ import annotations

from typing import Any

import numpy as np

from engine.kernel.bid_rounds import side_meld
from engine.kernel.bits import Hand, Mask, add, load, minus, no_cards, remove
from engine.kernel.compiler import entry, routine
from engine.kernel.dealing import draw_card, lay_out, roll, seed_dice
from engine.kernel.layout import FACE_UP, PASSED, RETURNED, KernelRules, Table
from engine.kernel.meld import count_meld, may_be_trump
from engine.kernel.simulation.evaluator import ceilings_in, traits
from engine.kernel.simulation.model import (
    BIDDERS_CARDS,
    DEFENDERS_VIEW,
    PARTNERS_CARDS,
    PARTNERS_VIEW,
    TRAITS,
    Model,
)
from engine.kernel.simulation.outcome import clear_outcome, settle
from engine.kernel.simulation.rollout import pass_back, pass_to_bidder, play_on, show_meld
from engine.kernel.simulation.self_play import deal_contract, deal_two_handed

SWAPS = 6
_DEFENDERS_CARDS = 2

FINDING = np.dtype(
    [
        ("as_dealt", np.int16, TRAITS),  # the bidder's hand
        ("as_played", np.int16, TRAITS),
        ("may_name", np.int64),
        ("raw_total", np.int64),  # the bidders' meld and trick points, whether or not they count
        ("trick_points", np.int64),
        ("partners_meld", np.int64),
        ("tricks_played", np.int64),  # in two-handed, when the swaps were tried
        # How the hands' traits fall when two hidden cards change places, by view, swap and hand.
        ("swaps", np.int16, (2, SWAPS, 2, TRAITS)),
    ]
)


@routine
def _add_traits(row: Any, hand: Hand, trump: int, rules: KernelRules, sign: int) -> None:
    hand_traits = traits(hand, trump, rules)
    for trait in range(TRAITS):
        row[trait] += sign * hand_traits[trait]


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
            _add_traits(changes[pair[end]], hands[pair[end]], table.trump, rules, 1)
            _add_traits(changes[pair[end]], after[end], table.trump, rules, -1)


@routine
def _survey_contract(table: Table, rules: KernelRules, model: Model, blind: bool, finding: Any) -> int:
    deal_contract(table, rules, model, 1 if blind else rules.seats)
    bidder, widow = table.bidder, load(table.piles, PASSED)
    dealt = minus(load(table.hands, bidder), widow)
    if blind and roll(table, 4) == 0:  # the evaluator must know poor suits too
        table.trump = roll(table, 4)
    finding.may_name = may_be_trump(load(table.hands, bidder), table.trump, rules)
    _add_traits(finding.as_dealt, dealt, table.trump, rules, 1)
    pass_to_bidder(table, rules, model)
    pass_back(table, rules, model)
    show_meld(table, rules)
    _add_traits(finding.as_played, load(table.hands, bidder), table.trump, rules, 1)

    second = load(table.piles, RETURNED) if rules.widow_size else load(table.hands, rules.partner[bidder])
    hands = (load(table.hands, bidder), second, load(table.hands, rules.left[bidder]))
    for swap in range(0 if blind else SWAPS):
        one, two = (swap % 3 == 2) * PARTNERS_CARDS, PARTNERS_CARDS if swap % 3 == 0 else _DEFENDERS_CARDS
        _try_swap(table, rules, hands, one, two, widow[0], finding.swaps[DEFENDERS_VIEW, swap])
        sent = table.piles[PASSED, 0]
        _try_swap(
            table, rules, hands, BIDDERS_CARDS, _DEFENDERS_CARDS, sent, finding.swaps[PARTNERS_VIEW, swap]
        )
    finding.partners_meld = side_meld(table, rules, bidder) - table.meld[bidder]
    return max(int(ceilings_in(dealt, table.trump, rules, model)[0]), int(rules.min_bid))


@routine
def _survey_two_handed(table: Table, rules: KernelRules, model: Model, finding: Any) -> None:
    deal_two_handed(table, rules)
    finding.tricks_played = 1 + roll(table, 10)
    play_on(table, rules, model, False, rules.tricks_in_hand - finding.tricks_played)
    stock = no_cards()
    for place in range(table.stock_left):
        stock = add(stock, 1 << table.stock[place])
    hands, face_up = (load(table.hands, 0), stock, stock), table.served[0, FACE_UP, 0]
    for swap in range(SWAPS):
        _try_swap(
            table, rules, hands, BIDDERS_CARDS, _DEFENDERS_CARDS, face_up, finding.swaps[DEFENDERS_VIEW, swap]
        )


@entry
def survey(
    table: Table, rules: KernelRules, model: Model, blind: bool, seed: int, findings: Any, outcomes: Any
) -> None:
    """Fill `outcomes`, and `findings` from zeros. A `blind` bidder has the bid whatever the others hold."""
    for row in range(len(findings)):
        finding, bid = findings[row], 0
        seed_dice(table, seed, row)
        if rules.seats == 2:
            _survey_two_handed(table, rules, model, finding)
        else:
            bid = _survey_contract(table, rules, model, blind, finding)
        play_on(table, rules, model, False, 0)
        finding.trick_points = table.points[rules.side[table.bidder]]
        finding.raw_total = finding.trick_points + side_meld(table, rules, table.bidder)
        clear_outcome(outcomes[row])
        settle(table, rules, bid, True, False, outcomes[row])
