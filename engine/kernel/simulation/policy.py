"""How each kind of player chooses its passes and cards in a simulation."""

from __future__ import annotations

from engine.kernel.bits import (
    Hand,
    Mask,
    above,
    no_cards,
    suit_mask,
    suit_of,
    take_out,
)
from engine.kernel.compiler import entry, inner, routine
from engine.kernel.dealing import roll
from engine.kernel.layout import KernelRules, Table
from engine.kernel.simulation.model import MIX, NETWORKS, STANDARD, VETERAN, Model
from engine.kernel.simulation.networks import network_card, network_pass
from engine.kernel.standard.passing import whole_pass
from engine.kernel.standard.play import standard_card
from engine.kernel.standard.stock import standard_stock_card
from engine.kernel.stock_meld import lift_from_table
from engine.kernel.tricks import beaters, play_card
from engine.kernel.veteran.passing import veteran_pass
from engine.kernel.veteran.play import veteran_card
from engine.kernel.veteran.principles import ALL_ON
from engine.kernel.veteran.stock import veteran_stock_card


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


@inner
def asks_the_network(table: Table) -> bool:
    """The networks have learned to take points, so they play a moon as Veteran does."""
    return bool(table.players[table.to_act] == NETWORKS and not table.moon)


@routine
def cards_liked(table: Table, rules: KernelRules, model: Model) -> Mask:
    """The cards that the player to act would be as glad to play. It plays the first."""
    if asks_the_network(table):
        return 1 << network_card(table, rules, model)
    if table.players[table.to_act] != STANDARD:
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
