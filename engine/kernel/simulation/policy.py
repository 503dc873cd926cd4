"""How the players assumed choose cards: by Standard's rules, or by the learned networks."""

from __future__ import annotations

from engine.kernel.bits import Hand, Mask, add, beyond, first, no_cards, remove, suit_mask, take_out
from engine.kernel.compiler import entry, inner, routine
from engine.kernel.layout import KernelRules, Table
from engine.kernel.meld import count_meld
from engine.kernel.simulation.features_give import give_cues, hand_cues
from engine.kernel.simulation.features_play import card_cues, trick_cues, unseen_cards
from engine.kernel.simulation.features_stock import meld_prospects, stock_card_cues, stock_cues
from engine.kernel.simulation.model import GIVE_NET, PLAY_NET, STOCK_NET, Model
from engine.kernel.simulation.net import appeal
from engine.kernel.standard.passing import whole_pass
from engine.kernel.stock_meld import lift_from_table
from engine.kernel.tricks import beaters, legal_follows, legal_leads, play_card

_LEAST = -(1 << 40)


@entry
def ruled_out(card: int, led: int, winning_card: int, trump: int, rules: KernelRules) -> Mask:
    """The cards that someone who followed with this one cannot have held, since it would have been illegal."""
    lacks, winners = 0, beaters(winning_card, trump)
    for cards in (suit_mask(led) & winners, suit_mask(led), suit_mask(trump) & winners, suit_mask(trump)):
        # A group is ruled out if its lowest card is.
        legal, _ = legal_follows(cards & -cards | 1 << card, led, winning_card, trump, rules)
        lacks |= 0 if legal >> card & 1 else cards
    return lacks


@routine
def play_watched(table: Table, rules: KernelRules, card: int) -> None:
    """Play a card, and note what it tells the table."""
    seat = table.to_act
    if table.in_trick and not table.stock_left:
        table.lacks[seat] |= ruled_out(card, table.led, table.winning_card, table.trump, rules)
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
        return legal_follows(held, table.led, table.winning_card, table.trump, rules)[0]
    return legal_leads(held, table.trump, table.tricks_left == rules.tricks_in_hand, rules)[0]


@entry
def learned_card(table: Table, rules: KernelRules, model: Model) -> int:
    """The learned player's card. Unless it was forced, `table.likings` says what it made of each."""
    rest = playable(table, rules)
    if not rest & rest - 1:
        return first(rest)
    unseen = unseen_cards(table, rules)
    if table.stock_left:
        prospects = meld_prospects(table, rules, unseen)
        shared = stock_cues(table, rules, unseen, prospects)
    else:
        in_trick = trick_cues(table, rules, unseen)
    best, most = 0, _LEAST
    while rest:
        card = first(rest)
        rest &= rest - 1
        if table.stock_left:
            liking = appeal(model, STOCK_NET, shared + stock_card_cues(table, rules, unseen, prospects, card))
        else:
            liking = appeal(model, PLAY_NET, in_trick + card_cues(table, rules, unseen, card))
        table.likings[card] = liking
        if liking > most:
            best, most = card, liking
    return best


@inner
def meld_lost(hand: Hand, meld: int, needed: Hand, card: int, trump: int, rules: KernelRules) -> int:
    if beyond(hand, needed) >> card & 1:
        return 0
    return meld - count_meld(remove(hand, 1 << card), trump, rules)[0]


@routine
def learned_pass(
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
        shared = hand_cues(hand, given, trump, back, remaining, rules)
        best, most, rest = 0, _LEAST, hand[0]
        while rest:
            card = first(rest)
            rest &= rest - 1
            lost = meld_lost(hand, meld, needed, card, trump, rules)
            cues = give_cues(hand, given, received, trump, back, remaining, rules, card, lost)
            liking = appeal(model, GIVE_NET, shared + cues)
            if liking > most:
                best, most = card, liking
        hand, given = remove(hand, 1 << best), add(given, 1 << best)
    return given


@entry
def cards_given(hand: Hand, received: Mask, trump: int, back: bool, rules: KernelRules, model: Model) -> Hand:
    """What the players assumed would pass, pass back or bury from this hand."""
    cards = rules.pass_cards + rules.widow_size
    if model.learned:
        return learned_pass(hand, no_cards(), received, trump, back, cards, rules, model)
    return whole_pass(hand, trump, rules, back, cards, received)
