"""How each kind of player chooses its passes and cards in a simulation."""

from __future__ import annotations

from engine.kernel.bits import (
    Hand,
    Mask,
    above,
    add,
    beyond,
    first,
    no_cards,
    remove,
    suit_mask,
    suit_of,
    take_out,
)
from engine.kernel.compiler import entry, inner, routine
from engine.kernel.dealing import roll
from engine.kernel.layout import KernelRules, Table
from engine.kernel.meld import count_meld
from engine.kernel.simulation.features_give import given_card_features, giver_features
from engine.kernel.simulation.features_play import card_features, trick_features, unseen_cards
from engine.kernel.simulation.features_stock import meld_distances, stock_card_features, stock_features
from engine.kernel.simulation.model import GIVE_NET, MIX, NETWORKS, PLAY_NET, STOCK_NET, VETERAN, Model
from engine.kernel.simulation.net import network_score
from engine.kernel.standard.passing import whole_pass
from engine.kernel.standard.play import standard_card
from engine.kernel.standard.stock import standard_stock_card
from engine.kernel.stock_meld import lift_from_table
from engine.kernel.tricks import beaters, legal_follows, legal_leads, play_card
from engine.kernel.veteran.passing import veteran_pass
from engine.kernel.veteran.play import veteran_card
from engine.kernel.veteran.principles import ALL_ON
from engine.kernel.veteran.stock import veteran_stock_card

_LEAST = -(1 << 40)


@entry
def ruled_out(card: int, best_led: int, winning_card: int, trump: int, rules: KernelRules) -> Mask:
    """The cards that someone who followed with this one cannot have held, since it would have been illegal."""
    led, suit, winners = suit_of(best_led), suit_of(card), beaters(winning_card, trump)
    must_beat = rules.beat_trump_leads if led == trump else rules.beat_side_leads
    lacks = suit_mask(led) * (suit != led) | suit_mask(trump) * ((suit != led) & (suit != trump))
    lacks |= (winners & suit_mask(suit)) * must_beat * (~winners >> card & 1)
    if rules.beat_suit_after_ruff and suit_of(winning_card) != led:
        lacks |= above(best_led) * (~above(best_led) >> card & 1)
    return int(lacks)


@routine
def play_watched(table: Table, rules: KernelRules, card: int) -> None:
    """Play a card, and note what it tells the table."""
    seat = table.to_act
    if table.in_trick and not table.stock_left:
        table.lacks[seat] |= ruled_out(card, table.best_led, table.winning_card, table.trump, rules)
    take_out(table.shown, seat, 1 << card)
    if table.stock_left:
        lift_from_table(table, seat, card)
    table.played_by[table.cards_played] = seat
    play_card(table, rules, card)


@inner
def playable(table: Table, rules: KernelRules) -> Mask:
    held: Mask = table.hands[table.to_act, 0]
    if table.stock_left:
        return held
    if table.in_trick:
        return legal_follows(held, table.best_led, table.winning_card, table.trump, rules)[0]
    return legal_leads(held, table.trump, table.tricks_left == rules.tricks_in_hand, rules)[0]


@entry
def network_card(table: Table, rules: KernelRules, model: Model) -> int:
    """The network's card. Unless it was forced, `table.card_scores` says what it made of each."""
    rest = playable(table, rules)
    if not rest & rest - 1:
        return first(rest)
    unseen = unseen_cards(table, rules)
    if table.stock_left:
        distances = meld_distances(table, rules, unseen)
        shared = stock_features(table, rules, unseen, distances)
    else:
        in_trick = trick_features(table, rules, unseen)
    best, most = 0, _LEAST
    while rest:
        card = first(rest)
        rest &= rest - 1
        if table.stock_left:
            score = network_score(
                model, STOCK_NET, shared + stock_card_features(table, rules, unseen, distances, card)
            )
        else:
            score = network_score(model, PLAY_NET, in_trick + card_features(table, rules, unseen, card))
        table.card_scores[card] = score
        if score > most:
            best, most = card, score
    return best


@inner
def meld_lost(hand: Hand, meld: int, needed: Hand, card: int, trump: int, rules: KernelRules) -> int:
    if beyond(hand, needed) >> card & 1:
        return 0
    return meld - count_meld(remove(hand, 1 << card), trump, rules)[0]


@routine
def network_pass(
    hand: Hand,
    given: Hand,
    received: Mask,
    trump: int,
    back: bool,
    cards: int,
    rules: KernelRules,
    model: Model,
) -> Hand:
    """Add this many cards from the hand to those already `given`."""
    for remaining in range(cards, 0, -1):
        meld, needed = count_meld(hand, trump, rules)
        shared = giver_features(hand, given, trump, back, remaining, rules)
        best, most, rest = 0, _LEAST, hand[0]
        while rest:
            card = first(rest)
            rest &= rest - 1
            lost = meld_lost(hand, meld, needed, card, trump, rules)
            features = given_card_features(hand, given, received, trump, back, remaining, rules, card, lost)
            score = network_score(model, GIVE_NET, shared + features)
            if score > most:
                best, most = card, score
        hand, given = remove(hand, 1 << best), add(given, 1 << best)
    return given


@entry
def cards_given(
    hand: Hand, received: Mask, trump: int, back: bool, rules: KernelRules, model: Model, kind: int
) -> Hand:
    """What this kind of player would pass, pass back or bury from this hand."""
    cards = rules.pass_cards + rules.widow_size
    if kind == NETWORKS:
        return network_pass(hand, no_cards(), received, trump, back, cards, rules, model)
    if kind == VETERAN:
        return veteran_pass(hand, trump, rules, back, received, ALL_ON)[0]
    return whole_pass(hand, trump, rules, back, cards, received)


@routine
def cards_liked(table: Table, rules: KernelRules, model: Model) -> Mask:
    """The cards that the player to act would be as glad to play. It plays the first."""
    if table.players[table.to_act] == NETWORKS:
        return 1 << network_card(table, rules, model)
    if table.players[table.to_act] == VETERAN:
        if table.stock_left:
            return veteran_stock_card(table, rules, ALL_ON)[0]
        return veteran_card(table, rules, ALL_ON)[0]
    return (standard_stock_card(table, rules) if table.stock_left else standard_card(table, rules))[0]


@inner
def seat_players(table: Table, rules: KernelRules, model: Model) -> None:
    """Draw who sits where. The two sides are drawn apart, and one side's players together."""
    draws = roll(table, MIX), roll(table, MIX), roll(table, MIX)
    for seat in range(rules.seats):
        table.players[seat] = model.lineup[seat, draws[rules.side[seat]]]
