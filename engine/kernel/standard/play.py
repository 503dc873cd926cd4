"""Standard's leads and follows. They read only what the seat to act can know."""

from __future__ import annotations

from engine.kernel.bits import (
    ACES,
    COUNTERS,
    Mask,
    above,
    beyond,
    first,
    highest,
    load,
    lowest,
    plus,
    suit_mask,
)
from engine.kernel.compiler import entry, inner
from engine.kernel.layout import PLAYED, RETURNED, KernelRules, Table
from engine.kernel.reasons import Reason
from engine.kernel.tricks import beaters, legal_follows, legal_leads, play_card


@entry
def trumps_against(table: Table, rules: KernelRules) -> Mask:
    """The trumps that an opponent of the seat to act may still hold."""
    seat = table.to_act
    partner = rules.partner[seat]
    opponents = (1 << rules.seats) - 1 & ~(1 << seat | 1 << partner)
    if not opponents & ~table.out_of_trump:
        return 0
    located = plus(load(table.hands, seat), load(table.piles, PLAYED))
    if partner != seat:
        located = plus(located, load(table.placed, partner))
    if rules.widow_size and seat == table.bidder:
        located = plus(located, load(table.piles, RETURNED))
    return beyond(load(rules.pack, 0), located) & suit_mask(table.trump)


@inner
def _lead(table: Table, rules: KernelRules) -> tuple[Mask, Reason]:
    opening = table.tricks_left == rules.tricks_in_hand
    legal, _ = legal_leads(table.hands[table.to_act, 0], table.trump, opening, rules)
    trumps = legal & suit_mask(table.trump)
    if trumps & ACES or (trumps and not trumps_against(table, rules) & above(first(highest(trumps)))):
        return highest(trumps), Reason.LEAD_SURE_TRUMP
    if legal != trumps:
        return highest(legal ^ trumps), Reason.LEAD_HIGH_SIDE_CARD
    return lowest(trumps), Reason.LEAD_LOW_TRUMP


@inner
def _follow(table: Table, rules: KernelRules) -> tuple[Mask, Reason]:
    seat, trump = table.to_act, table.trump
    legal, _ = legal_follows(table.hands[seat, 0], table.best_led, table.winning_card, trump, rules)
    winners = legal & beaters(table.winning_card, trump)
    if winners:
        if not winners & suit_mask(table.led):
            return lowest(winners), Reason.TRUMP_LOW
        if table.in_trick == rules.seats - 1:
            return lowest(winners), Reason.BEAT_LOW_WHEN_LAST
        return highest(winners), Reason.BEAT_HIGH
    if table.winning_seat == rules.partner[seat] and legal & COUNTERS:
        return lowest(legal & COUNTERS), Reason.COUNTER_TO_PARTNER
    return lowest(legal), Reason.PLAY_LOW


@entry
def standard_card(table: Table, rules: KernelRules) -> tuple[Mask, Reason]:
    """Every card tied as Standard's choice, and the rule that chose them."""
    return _follow(table, rules) if table.in_trick else _lead(table, rules)


@entry
def play_out(table: Table, rules: KernelRules) -> None:
    """Every seat plays Standard to the last trick."""
    while table.tricks_left:
        if not table.in_trick:
            play_card(table, rules, first(_lead(table, rules)[0]))
        for _ in range(rules.seats - table.in_trick):
            play_card(table, rules, first(_follow(table, rules)[0]))
