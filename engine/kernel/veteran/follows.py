"""Veteran's cards to a trick that has been led, in order of priority."""

from __future__ import annotations

from engine.kernel.bits import ACES, ALL_CARDS, COUNTERS, JACKS, KINGS, TENS, Mask, load, lowest, suit_mask
from engine.kernel.compiler import inner
from engine.kernel.layout import KernelRules, Table
from engine.kernel.tricks import beaters
from engine.kernel.veteran.principles import Principle, any_of, uses
from engine.kernel.veteran.reading import cards_out, ruffed_by
from engine.kernel.veteran.suits import from_longest, from_shortest, tops


@inner
def _win(winners: Mask, threats: Mask, out: Mask, table: Table, off: int) -> tuple[Mask, Principle]:
    trumps = suit_mask(table.trump)
    safe = winners & tops(threats) & (trumps if threats & trumps else ALL_CARDS)
    counters = safe & (KINGS | TENS) & ~(tops(out) & trumps)
    keeps_control = safe & trumps and table.to_act == table.bidder
    if counters and not keeps_control and uses(off, Principle.WIN_WITH_A_COUNTER):
        return lowest(counters), Principle.WIN_WITH_A_COUNTER
    if safe and not safe & (trumps | lowest(winners)) and uses(off, Principle.TAKE_IT_WHILE_YOU_CAN):
        return lowest(safe), Principle.TAKE_IT_WHILE_YOU_CAN
    if uses(off, Principle.WIN_CHEAPLY):
        return lowest(winners), Principle.WIN_CHEAPLY
    return any_of(winners), Principle.NO_CHOICE


@inner
def _partner_should_win(table: Table, rules: KernelRules, out: Mask, behind: Mask) -> bool:
    """Second to play: whether partner, who plays last, is likely to take the trick."""
    partner, led = rules.partner[table.to_act], suit_mask(table.led)
    beats = beaters(table.winning_card, table.trump)
    may_hold = (out | table.placed[partner, 0]) & ~table.lacks[partner]
    takes = may_hold & led & beats & tops(out) if may_hold & led else may_hold & beats
    is_likely = not may_hold & led or takes & table.placed[partner, 0] or not table.on_table
    return bool(takes and is_likely and not ruffed_by(behind, suit_mask(table.trump)) & led)


@inner
def follow(table: Table, rules: KernelRules, legal: Mask, off: int) -> tuple[Mask, Principle]:
    seat, trumps, led = table.to_act, suit_mask(table.trump), suit_mask(table.led)
    hand, out, partner = load(table.hands, seat), cards_out(table, rules)[0], rules.partner[seat]
    behind = 0 if table.in_trick == rules.seats - 1 else out & ~table.lacks[rules.left[seat]]
    threats = behind & led if behind & led else behind & trumps
    beats = beaters(table.winning_card, table.trump)
    holds = not threats & beats
    ours = table.winning_seat == partner and holds
    if legal & beats and not (ours and legal & ~beats):
        return _win(legal & beats, threats, out, table, off)
    legal &= ~beats

    if rules.leadback and ours and table.in_trick == 2 and 1 << table.winning_card & led & ACES & ~trumps:
        if legal & led & JACKS and legal & tops(out) & ~JACKS and uses(off, Principle.LEADBACK):
            return legal & JACKS, Principle.LEADBACK
        legal = legal & ~JACKS if legal & ~JACKS & ~ACES else legal
    gifts = legal & (KINGS | TENS) & ~(tops(out) & trumps if legal & ~COUNTERS else 0)
    if not gifts and not legal & (led | trumps):
        gifts = legal & ACES
    if gifts and ours and uses(off, Principle.COUNTER_TO_PARTNER):
        return from_shortest(hand, lowest(gifts)), Principle.COUNTER_TO_PARTNER
    may_trust = partner != seat and table.in_trick == 1 and uses(off, Principle.TRUST_PARTNER_BEHIND)
    if gifts and may_trust and _partner_should_win(table, rules, out, behind):
        return lowest(gifts), Principle.TRUST_PARTNER_BEHIND
    bidder_loses = rules.seats == 3 and holds and seat != table.bidder != table.winning_seat
    if gifts and bidder_loses and uses(off, Principle.GANG_UP_ON_THE_BIDDER):
        return lowest(gifts), Principle.GANG_UP_ON_THE_BIDDER
    if not uses(off, Principle.GIVE_THEM_NOTHING):
        return any_of(legal), Principle.NO_CHOICE
    if legal & ~COUNTERS and not legal & (led | trumps):
        legal = from_longest(hand, legal & ~COUNTERS)
    return lowest(legal), Principle.GIVE_THEM_NOTHING
