"""Two-handed Standard while the stock lasts. It reads only what the seat to act can know."""

from __future__ import annotations

from engine.kernel.bits import ACES, TENS, Mask, add, beyond, highest, load, lowest, plus, size, suit_mask
from engine.kernel.compiler import entry, inner
from engine.kernel.layout import (
    DIX,
    DOUBLE_PINOCHLE,
    FACE_UP,
    PLAYED,
    ROYAL_MARRIAGE,
    RUN,
    KernelRules,
    Table,
)
from engine.kernel.reasons import Reason
from engine.kernel.stock_meld import cards_missing, fresh_cards, meld_worth
from engine.kernel.tricks import beaters

# With this many cards in the stock there are three more tricks in which to lay the run.
TIME_FOR_BOTH = 7


@entry
def live_cards(table: Table, rules: KernelRules, seat: int) -> Mask:
    """The cards of which the seat may yet get a copy."""
    other = rules.left[seat]
    seen = plus(load(table.hands, seat), load(table.piles, PLAYED))
    seen = add(add(seen, table.served[other, FACE_UP, 0]), table.served[other, FACE_UP, 1])
    return beyond(load(rules.pack, 0), seen)


@entry
def cards_to_keep(table: Table, rules: KernelRules, seat: int) -> tuple[Mask, Mask]:
    """The cards of melds that are waiting to be laid; and of those, the dix and melds one live card short."""
    live, fresh = live_cards(table, rules, seat), fresh_cards(table, seat)
    waiting, hoped = 0, rules.meld_cards[table.trump, DIX] & fresh
    for slot in range(DIX):
        cards, missing = rules.meld_cards[table.trump, slot], cards_missing(table, rules, seat, slot)
        waiting |= cards * ((missing == 0) & (cards & fresh != 0))
        hoped |= cards * ((size(missing) == 1) & (missing & live != 0))
    return waiting, waiting | hoped


@inner
def _cheapest(held: Mask, spare: Mask, waiting: Mask, trumps: Mask) -> Mask:
    small = spare & ~(ACES | TENS)
    for group in (small & ~trumps, small, held & ~waiting & ~trumps, held & ~waiting):
        if group:
            return lowest(group)
    return lowest(held)


@entry
def standard_stock_card(table: Table, rules: KernelRules) -> tuple[Mask, Reason]:
    """Every card tied as Standard's choice, and the rule that chose them."""
    seat, trumps = table.to_act, suit_mask(table.trump)
    held = table.hands[seat, 0]
    waiting, wanted = cards_to_keep(table, rules, seat)
    spare = held & ~wanted | table.hands[seat, 1]

    if not table.in_trick:
        if waiting and spare & trumps & (ACES | TENS):
            return highest(spare & trumps), Reason.LEAD_TO_MELD
        return _cheapest(held, spare, waiting, trumps), Reason.LEAD_CHEAP

    winners = spare & beaters(table.winning_card, table.trump)
    in_suit = winners & suit_mask(table.led)
    if in_suit & TENS & ~trumps:
        return in_suit & TENS, Reason.SAVE_TEN
    if winners and (waiting or 1 << table.winning_card & (ACES | TENS)):
        cheapest_win = lowest(in_suit if in_suit else winners)
        return cheapest_win, Reason.WIN_TO_MELD if waiting else Reason.WIN_POINTS
    return _cheapest(held, spare, waiting, trumps), Reason.LOSE_CHEAP


@entry
def standard_meld(table: Table, rules: KernelRules, has_melded: bool) -> tuple[Mask, Reason]:
    """A bit for each meld slot tied as the trick winner's next step (none means draw), and the rule."""
    seat = table.to_act
    if meld_worth(table, rules, seat, DIX):
        return 1 << DIX, Reason.DIX_FIRST
    tied, most = 0, 1
    for slot in range(0 if has_melded else DOUBLE_PINOCHLE + 1):
        if slot < DOUBLE_PINOCHLE and rules.meld_cards[table.trump, slot] & ~table.hands[seat, 0]:
            continue
        worth = meld_worth(table, rules, seat, slot)
        if worth >= most:
            tied, most = (tied if worth == most else 0) | 1 << slot, worth
    if (
        tied >> RUN & 1
        and table.stock_left >= TIME_FOR_BOTH
        and meld_worth(table, rules, seat, ROYAL_MARRIAGE)
    ):
        return 1 << ROYAL_MARRIAGE, Reason.MARRIAGE_BEFORE_RUN
    return tied, Reason.BIGGEST_MELD if tied else Reason.NOTHING_TO_MELD
