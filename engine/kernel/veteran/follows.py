"""Veteran's cards to a trick that has been led, in order of priority."""

from __future__ import annotations

from engine.kernel.bits import ACES, ALL_CARDS, COUNTERS, KINGS, TENS, Mask, load, lowest, suit_mask
from engine.kernel.compiler import inner
from engine.kernel.layout import KernelRules, Table
from engine.kernel.tricks import beaters
from engine.kernel.veteran.leadback import truthful_follows
from engine.kernel.veteran.principles import Principle, any_of, uses
from engine.kernel.veteran.reading import counters_that_decide, ruffed_by, unplaced
from engine.kernel.veteran.suits import from_longest, from_shortest, tops


@inner
def _win(
    table: Table, rules: KernelRules, winners: Mask, threats: Mask, out: Mask, off: int
) -> tuple[Mask, Principle]:
    trumps, cheapest = suit_mask(table.trump), lowest(winners)
    safe = winners & tops(threats) & (trumps if threats & trumps else ALL_CARDS)
    # A top trump will win a trick of its own, and the bidder's ten is needed to draw trump.
    needed = trumps & (tops(out) | TENS * (table.to_act == table.bidder))
    counters = safe & (KINGS | TENS) & ~needed
    if counters and uses(off, Principle.WIN_WITH_A_COUNTER):
        return lowest(counters), Principle.WIN_WITH_A_COUNTER
    if safe & cheapest:
        deciding = 0 if cheapest & COUNTERS else counters_that_decide(table, rules, safe, off)
        if deciding:
            return deciding, Principle.COUNT_TO_THE_CONTRACT
    elif safe and (cheapest & COUNTERS or not safe & trumps) and uses(off, Principle.TAKE_IT_WHILE_YOU_CAN):
        return lowest(safe), Principle.TAKE_IT_WHILE_YOU_CAN
    return (
        (cheapest, Principle.WIN_CHEAPLY)
        if uses(off, Principle.WIN_CHEAPLY)
        else (any_of(winners), Principle.NO_CHOICE)
    )


@inner
def _partner_should_win(table: Table, rules: KernelRules, out: Mask, behind: Mask) -> bool:
    """Whether a trick that is not yet sure is likely to be partner's."""
    partner, led, trumps = rules.partner[table.to_act], suit_mask(table.led), suit_mask(table.trump)
    if table.in_trick == 2:  # an opponent who held the ace would most often have cashed it
        return bool(
            table.winning_seat == partner and behind & led and 1 << table.winning_card & TENS & ~trumps
        )
    if table.in_trick != 1:
        return False
    beats = beaters(table.winning_card, table.trump)
    may_hold = (out | table.placed[partner, 0]) & ~table.lacks[partner]
    takes = may_hold & led & beats & tops(out) if may_hold & led else may_hold & beats
    is_likely = not may_hold & led or takes & table.placed[partner, 0] or not table.on_table
    return bool(takes and is_likely and not ruffed_by(behind, trumps) & led)


@inner
def _gifts(table: Table, rules: KernelRules, legal: Mask, out: Mask) -> Mask:
    """The counters that can be spared for a trick that the seat wants to be rich."""
    trumps = suit_mask(table.trump)
    needed = tops(out) & (ALL_CARDS if rules.seats == 3 else trumps) if legal & ~COUNTERS else 0
    gifts = legal & (KINGS | TENS) & ~needed
    return gifts if gifts or legal & (suit_mask(table.led) | trumps) else legal & ACES


@inner
def follow(table: Table, rules: KernelRules, legal: Mask, off: int) -> tuple[Mask, Principle]:
    seat, trumps, led = table.to_act, suit_mask(table.trump), suit_mask(table.led)
    out, partner = unplaced(table, rules)[0], rules.partner[seat]
    behind = 0 if table.in_trick == rules.seats - 1 else out & ~table.lacks[rules.left[seat]]
    threats = behind & led if behind & led else behind & trumps
    beats = beaters(table.winning_card, table.trump)
    holds = not threats & beats
    ours = table.winning_seat == partner and holds
    if legal & beats and not (ours and legal & ~beats):
        return _win(table, rules, legal & beats, threats, out, off)
    legal &= ~beats

    if rules.leadback and uses(off, Principle.LEADBACK):
        legal, asks = truthful_follows(table, rules, legal, out)
        if asks:
            return legal, Principle.LEADBACK
    gifts = _gifts(table, rules, legal, out)
    if ours:
        if gifts and uses(off, Principle.COUNTER_TO_PARTNER):
            gifts = lowest(gifts)
            return from_shortest(
                load(table.hands, seat), gifts
            ) if gifts & gifts - 1 else gifts, Principle.COUNTER_TO_PARTNER
        deciding = counters_that_decide(table, rules, legal, off)
        if deciding:
            return deciding, Principle.COUNT_TO_THE_CONTRACT
    may_trust = gifts and not ours and partner != seat and uses(off, Principle.TRUST_PARTNER)
    if may_trust and _partner_should_win(table, rules, out, behind):
        return lowest(gifts), Principle.TRUST_PARTNER
    bidder_loses = rules.seats == 3 and holds and seat != table.bidder != table.winning_seat
    if gifts and bidder_loses and uses(off, Principle.GANG_UP_ON_THE_BIDDER):
        return lowest(gifts), Principle.GANG_UP_ON_THE_BIDDER
    if not uses(off, Principle.GIVE_THEM_NOTHING):
        return any_of(legal), Principle.NO_CHOICE
    if legal & ~COUNTERS and not legal & (led | trumps):
        legal = from_longest(load(table.hands, seat), legal & ~COUNTERS)
    return lowest(legal), Principle.GIVE_THEM_NOTHING
