"""The duties in play, and what happens when a card is played."""

from __future__ import annotations

from engine.kernel.bits import Mask, above, or_else, put_in, suit_mask, suit_of, take_out
from engine.kernel.compiler import entry, inner
from engine.kernel.layout import PLAYED, KernelRules, Table
from engine.kernel.reasons import Duty


@entry
def beaters(winning_card: int, trump: int) -> Mask:
    """The cards that would take the trick from the card now winning it."""
    return above(winning_card) | (0 if suit_of(winning_card) == trump else suit_mask(trump))


@inner
def best_led_after(best_led: int, card: int) -> int:
    return card if above(best_led) >> card & 1 else best_led


@inner
def first_leader(table: Table, rules: KernelRules) -> int:
    seat: int = rules.left[table.dealer] if rules.dealers_left_leads else table.bidder
    return seat


@inner
def legal_leads(held: Mask, trump: int, opening: bool, rules: KernelRules) -> tuple[Mask, Duty]:
    if opening and rules.first_lead_trump and held & suit_mask(trump):
        return held & suit_mask(trump), Duty.LEAD_TRUMP
    return held, Duty.ANY_LEAD


@inner
def bound_to(held: Mask, led: int, trump: int) -> Mask:
    """The cards that meet the duty to follow suit, or else to trump."""
    return or_else(held & suit_mask(led), or_else(held & suit_mask(trump), held))


@inner
def legal_follows(
    held: Mask, best_led: int, winning_card: int, trump: int, rules: KernelRules
) -> tuple[Mask, Duty]:
    """`best_led` is the highest card so far of the suit led."""
    led = suit_of(best_led)
    in_suit, trumps = held & suit_mask(led), held & suit_mask(trump)
    bound = bound_to(held, led, trump)
    must_beat = rules.beat_trump_leads if led == trump else rules.beat_side_leads
    winners = bound & beaters(winning_card, trump) if must_beat else 0
    if winners and winners != bound:
        return winners, Duty.FOLLOW_AND_BEAT if in_suit else Duty.OVERTRUMP
    if rules.beat_suit_after_ruff and suit_of(winning_card) != led:
        higher = in_suit & above(best_led)
        if higher and higher != in_suit:
            return higher, Duty.BEAT_SUIT_AFTER_RUFF
    return bound, Duty.FOLLOW_SUIT if in_suit else Duty.TRUMP if trumps else Duty.DISCARD


@entry
def legal_cards(table: Table, rules: KernelRules) -> tuple[Mask, Duty]:
    """The cards that the seat to act may play, and the duty that limits them."""
    held = table.hands[table.to_act, 0]
    if table.stock_left:
        return held, Duty.FREE_PLAY
    if table.in_trick:
        return legal_follows(held, table.best_led, table.winning_card, table.trump, rules)
    return legal_leads(held, table.trump, table.tricks_left == rules.tricks_in_hand, rules)


@inner
def play_card(table: Table, rules: KernelRules, card: int) -> None:
    seat, bit, suit = table.to_act, 1 << card, suit_of(card)
    take_out(table.hands, seat, bit)
    take_out(table.placed, seat, bit)
    put_in(table.piles, PLAYED, bit)
    table.play[table.cards_played] = card
    table.cards_played += 1
    table.on_table += rules.card_points[card]

    if table.in_trick == 0:
        table.led, table.winning_card, table.winning_seat = suit, card, seat
        table.best_led = card
    else:
        table.best_led = best_led_after(table.best_led, card)
        wins = beaters(table.winning_card, table.trump) >> card & 1
        table.winning_card = card if wins else table.winning_card
        table.winning_seat = seat if wins else table.winning_seat
        discards = (suit != table.led) & (suit != table.trump) & (table.stock_left == 0)
        table.out_of_trump |= discards << seat

    table.in_trick += 1
    table.to_act = rules.left[seat]
    if table.in_trick == rules.seats:
        gather_trick(table, rules, table.winning_seat, table.on_table)


@inner
def gather_trick(table: Table, rules: KernelRules, winner: int, points: int) -> None:
    side = rules.side[winner] & 3
    table.tricks_left -= 1
    table.tricks[side] += 1
    table.points[side] += points + (0 if table.tricks_left else rules.last_trick)
    table.to_act = winner
    table.in_trick = table.on_table = 0
