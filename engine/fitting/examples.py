"""Self-play that tries every card at a decision, and notes what each one came to on that deal.

Every player sees only its own cards, so over many deals the outcomes average to each card's true worth.
"""

from __future__ import annotations

from typing import Any

import numpy as np

from engine.kernel.bid_rounds import send_back, send_to_bidder, side_meld
from engine.kernel.bits import Hand, add, first, load, no_cards, remove, size, suit_of
from engine.kernel.compiler import inner, long_entry, routine
from engine.kernel.dealing import roll, seed_dice
from engine.kernel.layout import PASSED, KernelRules, Table
from engine.kernel.meld import count_meld
from engine.kernel.scoring import counted
from engine.kernel.simulation.features_give import given_card_features, given_suit_features, giver_features
from engine.kernel.simulation.features_play import (
    card_features,
    read_table,
    suit_columns,
    suit_features,
    trick_features,
)
from engine.kernel.simulation.features_stock import meld_distances, stock_card_features, stock_features
from engine.kernel.simulation.model import FEATURES, GIVE_NET, PLAY_NET, STOCK_NET, Features, Model
from engine.kernel.simulation.networks import contenders, meld_lost, network_card, network_pass, playable
from engine.kernel.simulation.policy import play_watched
from engine.kernel.simulation.rollout import pass_back, pass_to_bidder, play_on, show_meld
from engine.kernel.simulation.self_play import deal_contract, deal_two_handed
from engine.kernel.standard.play import standard_card
from engine.kernel.stock_rounds import meld_and_draw
from engine.kernel.veteran.reading import unplaced

# One card tried. `options` is the number of cards tried at its decision, which follow each other.
EXAMPLE = np.dtype([("features", np.uint8, FEATURES), ("options", np.int32), ("outcome", np.float32)])

_STRAY_ONE_IN = 8  # how often self-play takes another card, so that the networks meet weaker play too
_MOST_PUSHED = 8  # in tens: good players often push a contract beyond the evaluator's ceilings
# A trick point within this many tens of the bid counts this much more. The true step of a set is too noisy to learn from.
_CLOSE, _CLOSE_POINT = 4, 0.75
ROOM = 600  # examples that one deal can add


@inner
def note(examples: Any, row: int, features: Features, options: int, outcome: float) -> None:
    for feature in range(FEATURES):
        examples[row].features[feature] = features[feature]
    examples[row].options, examples[row].outcome = options, outcome


@inner
def _points_ahead(table: Table, rules: KernelRules, seat: int) -> float:
    """Half the seat's lead, and a little for the contract. Against a lone bidder, holding it down matters most."""
    side, bidders = rules.side[seat], rules.side[table.bidder]
    if rules.seats == 2:
        return float(table.points[side] + (table.meld[seat] - table.meld[1 - seat]) / 2)
    over = side_meld(table, rules, table.bidder) + table.points[bidders] - table.bid + rules.ten / 2
    made = min(max(over, -_CLOSE * rules.ten), _CLOSE * rules.ten) * _CLOSE_POINT
    if side == bidders:
        return float(table.points[side] + made)
    if rules.seats == 3:
        return float((table.points[side] - 3 * table.points[bidders]) / 4 - made)
    return float(table.points[side] - made)


@inner
def _contract_outcome(table: Table, rules: KernelRules) -> float:
    """A quarter of the bidders' net score, averaged over bids near the table's."""
    side = rules.side[table.bidder]
    meld, points = counted(
        side_meld(table, rules, table.bidder), table.points[side], table.tricks[side], rules
    )
    total = 0
    for step in range(-2, 3):
        bid = table.bid + 3 * step * rules.ten
        total += meld + points if meld + points >= bid else -bid
    return float(total / 5 + table.points[side] / (rules.sides - 1)) / 4


@inner
def _any_card(table: Table, cards: int) -> int:
    for _ in range(roll(table, size(cards))):
        cards &= cards - 1
    return first(cards)


@routine
def _try_cards(tables: Any, rules: KernelRules, model: Model, net: int, examples: Any, row: int) -> int:
    table, copy = tables[0], tables[1]
    while table.tricks_left:
        meld_and_draw(table, rules)
        if net == STOCK_NET and not table.stock_left:
            break
        cards = contenders(table, rules)
        unseen, reading, rest = unplaced(table, rules), read_table(table, rules), cards
        while rest and size(cards) > 1 and (net == STOCK_NET or not table.stock_left):
            card = first(rest)
            rest &= rest - 1
            if net == STOCK_NET:
                distances = meld_distances(table, rules, unseen)
                features = stock_features(table, rules, unseen, distances)
                of_card = features + stock_card_features(table, rules, unseen, distances, card)
            else:
                of_card = (
                    trick_features(table, rules, reading)
                    + suit_features(table, rules, reading, suit_of(card))
                    + card_features(table, suit_columns(table, rules, reading, suit_of(card)), card)
                )
            tables[1] = tables[0]
            play_watched(copy, rules, card)
            play_on(copy, rules, model, False, 0)
            note(examples, row, of_card, size(cards), _points_ahead(copy, rules, table.to_act))
            row += 1
        if roll(table, 2 * _STRAY_ONE_IN) == 0:
            card = _any_card(table, playable(table, rules))
        elif not table.stock_left and roll(table, _STRAY_ONE_IN) == 0:
            card = first(standard_card(table, rules)[0])
        else:
            card = network_card(table, rules, model)
        play_watched(table, rules, card)
    return row


@inner
def _give(table: Table, rules: KernelRules, cards: Hand, back: bool) -> None:
    if back:
        send_back(table, rules, cards)
    else:
        send_to_bidder(table, rules, cards)


@routine
def _try_passes(tables: Any, rules: KernelRules, model: Model, back: bool, examples: Any, row: int) -> int:
    table, copy, trump = tables[0], tables[1], tables[0].trump
    hand, given = load(table.hands, table.bidder if back else rules.partner[table.bidder]), no_cards()
    received = table.piles[PASSED, 0] if back and rules.pass_cards else 0
    for remaining in range(rules.pass_cards + rules.widow_size, 0, -1):
        meld, needed = count_meld(hand, trump, rules)
        shared, rest = giver_features(hand, given, trump, back, remaining, rules), hand[0]
        while rest:
            card = first(rest)
            rest &= rest - 1
            lost = meld_lost(hand, meld, needed, card, trump, rules)
            of_suit = given_suit_features(hand, given, received, trump, back, remaining, suit_of(card))
            features = (
                shared + of_suit + given_card_features(hand, given, received, trump, back, rules, card, lost)
            )
            kept, gone = remove(hand, 1 << card), add(given, 1 << card)
            tables[1] = tables[0]
            _give(
                copy,
                rules,
                network_pass(kept, gone, received, trump, back, remaining - 1, rules, model),
                back,
            )
            if not back:
                pass_back(copy, rules, model)
            show_meld(copy, rules)
            play_on(copy, rules, model, False, 0)
            note(examples, row, features, size(hand[0]), _contract_outcome(copy, rules))
            row += 1
        # Any card of the pass that it would make may come next.
        planned = network_pass(hand, no_cards(), received, trump, back, remaining, rules, model)
        card = _any_card(table, hand[0] if roll(table, 2 * _STRAY_ONE_IN) == 0 else planned[0])
        hand, given = remove(hand, 1 << card), add(given, 1 << card)
    _give(table, rules, given, back)
    return row


@long_entry
def gather_examples(tables: Any, rules: KernelRules, model: Model, net: int, seed: int, examples: Any) -> int:
    """Fill most of `examples` for one network, and say how many there are."""
    table, row, deal = tables[0], 0, 0
    while row < len(examples) - ROOM:
        seed_dice(table, seed, deal)
        deal += 1
        if rules.seats == 2:
            deal_two_handed(table, rules, model)
            row = _try_cards(tables, rules, model, net, examples, row)
            continue
        deal_contract(table, rules, model, False)
        table.bid += roll(table, _MOST_PUSHED) * rules.ten
        if net == GIVE_NET:
            if rules.pass_cards:
                row = _try_passes(tables, rules, model, False, examples, row)
            row = _try_passes(tables, rules, model, True, examples, row)
        elif net == PLAY_NET:
            pass_to_bidder(table, rules, model)
            pass_back(table, rules, model)
            show_meld(table, rules)
            row = _try_cards(tables, rules, model, net, examples, row)
    return row
