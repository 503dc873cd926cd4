"""What an attentive player works out from the meld, the passes and the cards played."""

from __future__ import annotations

from engine.kernel.bits import ACES, ALL_CARDS, JACKS, Hand, Mask, load, minus, plus, suit_mask, suit_of
from engine.kernel.compiler import entry, inner
from engine.kernel.layout import PLAYED, RETURNED, KernelRules, Table
from engine.kernel.tricks import beaters
from engine.kernel.veteran.suits import suits_of


@entry
def cards_out(table: Table, rules: KernelRules) -> Hand:
    """The cards that the seat to act does not hold, has not seen go, and cannot place with its partner."""
    seat = table.to_act
    partner = rules.partner[seat]
    located = plus(load(table.hands, seat), load(table.piles, PLAYED))
    if partner != seat:
        located = plus(located, load(table.placed, partner))
    if rules.widow_size and seat == table.bidder:
        located = plus(located, load(table.piles, RETURNED))
    return minus(load(rules.pack, 0), located)


@inner
def ruffed_by(may_hold: Mask, trumps: Mask) -> Mask:
    """The suits that a player who may hold only these cards would trump."""
    return ALL_CARDS & ~suits_of(may_hold) if may_hold & trumps else 0


@inner
def suits_asked_back(table: Table, rules: KernelRules) -> Mask:
    """The suits in which partner played a jack under this seat's ace, and has had no trick since."""
    asked = 0
    for lead in range(0, table.cards_played - 3, 4):
        card, suit = int(table.play[lead]), suit_mask(suit_of(table.play[lead]))
        if table.played_by[lead] != table.to_act or not 1 << card & ACES:
            asked &= ~suit
        elif (
            1 << table.play[lead + 2] == suit & JACKS
            and not beaters(card, table.trump) >> table.play[lead + 1] & 1
        ):
            asked |= suit
    return asked & ~suit_mask(table.trump)
