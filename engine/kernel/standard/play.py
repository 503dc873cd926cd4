"""Standard's leads and follows. They read only what the seat to act can know."""

from __future__ import annotations

from engine.kernel.bits import (
    ACES,
    ALL_SPADES,
    COUNTERS,
    Mask,
    copies_in,
    first,
    highest,
    load,
    lowest,
    or_else,
    suit_mask,
    suit_of,
    take_out,
)
from engine.kernel.compiler import entry, inner
from engine.kernel.layout import PLAYED, RETURNED, KernelRules, Table
from engine.kernel.reasons import Reason
from engine.kernel.tricks import beaters, bound_to, gather_trick, legal_follows, legal_leads, play_card


@inner
def _trumps_played(table: Table) -> int:
    return copies_in(load(table.piles, PLAYED), table.trump)


@inner
def _trumps_against(table: Table, rules: KernelRules, seat: int, trumps_played: int) -> Mask:
    trump, partner = table.trump, rules.partner[seat] & 3
    opponents = (1 << rules.seats) - 1 & ~(1 << seat | 1 << partner)
    if not opponents & ~table.out_of_trump:
        return 0
    located = trumps_played + copies_in(load(table.hands, seat), trump)
    if partner != seat:
        located += copies_in(load(table.placed, partner), trump)
    if rules.widow_size and seat == table.bidder:
        located += copies_in(load(table.piles, RETURNED), trump)
    # With seven added, a card's count reaches eight if any copy is missing.
    missing: int = copies_in(load(rules.pack, 0), trump) - located + (7 * ALL_SPADES << trump)
    return missing >> 3 & suit_mask(trump)


@entry
def trumps_against(table: Table, rules: KernelRules) -> Mask:
    """The trumps that an opponent of the seat to act may still hold."""
    return _trumps_against(table, rules, table.to_act, _trumps_played(table))


@inner
def _lead(table: Table, rules: KernelRules, seat: int, trumps_played: int) -> tuple[Mask, Reason]:
    opening = table.tricks_left == rules.tricks_in_hand
    legal, _ = legal_leads(table.hands[seat, 0], table.trump, opening, rules)
    trumps = legal & suit_mask(table.trump)
    top = highest(trumps)
    if trumps & ACES or (trumps and _trumps_against(table, rules, seat, trumps_played) < 2 * top):
        return top, Reason.LEAD_SURE_TRUMP
    if legal != trumps:
        return highest(legal ^ trumps), Reason.LEAD_HIGH_SIDE_CARD
    return lowest(trumps), Reason.LEAD_LOW_TRUMP


@inner
def _follow(legal: Mask, winners: Mask, led: int, last: bool, partner_winning: bool) -> tuple[Mask, Reason]:
    """The cards of which Standard plays the lowest."""
    follows, counters = winners & suit_mask(led), legal & COUNTERS if partner_winning else 0
    cards = or_else(winners, or_else(counters, legal))
    if follows and not last:
        return highest(winners), Reason.BEAT_HIGH
    if winners:
        return cards, Reason.BEAT_LOW_WHEN_LAST if follows else Reason.TRUMP_LOW
    return cards, Reason.COUNTER_TO_PARTNER if counters else Reason.PLAY_LOW


@entry
def standard_card(table: Table, rules: KernelRules) -> tuple[Mask, Reason]:
    """Every card tied as Standard's choice, and the rule that chose them."""
    seat, trump = table.to_act, table.trump
    if not table.in_trick:
        return _lead(table, rules, seat, _trumps_played(table))
    legal, _ = legal_follows(table.hands[seat, 0], table.best_led, table.winning_card, trump, rules)
    winners, last = legal & beaters(table.winning_card, trump), table.in_trick == rules.seats - 1
    cards, reason = _follow(legal, winners, table.led, last, table.winning_seat == rules.partner[seat])
    return lowest(cards), reason


@entry
def play_out(table: Table, rules: KernelRules) -> None:
    """Every seat plays Standard to the last trick. `piles` and `placed` are not kept up to date."""
    while table.tricks_left and (table.in_trick or rules.beat_suit_after_ruff):
        play_card(table, rules, first(standard_card(table, rules)[0]))
    trumps_played = _trumps_played(table)
    while table.tricks_left:
        # With the number of seats as a constant, the compiler writes out each turn of the trick.
        if rules.seats == 4:
            trumps_played = _play_trick(table, rules, 4, trumps_played)
        else:
            trumps_played = _play_trick(table, rules, rules.seats, trumps_played)


@inner
def _play_trick(table: Table, rules: KernelRules, seats: int, trumps_played: int) -> int:
    """Much quicker than `play_card` for each seat, since it tracks only what Standard looks at."""
    trump, seat = table.trump & 3, table.to_act & 3  # a mask spares an index the test for being negative
    start = table.cards_played & 127
    card = first(_lead(table, rules, seat, trumps_played)[0])
    led, winner, to_beat = suit_of(card), seat, beaters(card, trump)
    trumps_played += _lay_down(table, seat, card, trump, start)
    points = rules.card_points[card]
    for turn in range(1, seats):
        seat = rules.left[seat] & 3
        # Standard beats whenever it can, so the duty to beat changes nothing.
        cards = bound_to(table.hands[seat, 0], led, trump)
        winners = cards & to_beat
        card = first(_follow(cards, winners, led, turn == seats - 1, winner == rules.partner[seat])[0])
        trumps_played += _lay_down(table, seat, card, trump, start + turn)
        table.out_of_trump |= (cards & (suit_mask(led) | suit_mask(trump)) == 0) << seat
        points += rules.card_points[card]
        winner, to_beat = seat if winners else winner, beaters(card, trump) if winners else to_beat
    table.cards_played = start + seats
    gather_trick(table, rules, winner, points)
    return trumps_played


@inner
def _lay_down(table: Table, seat: int, card: int, trump: int, place: int) -> Mask:
    """Gives the card if it is a trump."""
    take_out(table.hands, seat, 1 << card)
    table.play[place] = card
    played = 1 << card & suit_mask(trump)
    if table.placed[seat, 0] & played:
        take_out(table.placed, seat, played)
    return played
