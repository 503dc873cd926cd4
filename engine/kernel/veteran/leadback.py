"""The leadback: a jack under partner's winning ace shows the rest of that suit's aces, and asks for it back."""

from __future__ import annotations

from engine.kernel.bits import ACES, JACKS, Mask, suit_mask, suit_of
from engine.kernel.compiler import inner
from engine.kernel.layout import KernelRules, Table
from engine.kernel.tricks import beaters
from engine.kernel.veteran.reading import opponents_may_hold, ruffed_by
from engine.kernel.veteran.suits import suits_of, tops


@inner
def truthful_follows(table: Table, rules: KernelRules, legal: Mask, out: Mask) -> tuple[Mask, bool]:
    """The cards that tell partner nothing false, and whether that is the jack that asks."""
    led = suit_mask(table.led) & ~suit_mask(table.trump)
    under_ace = table.in_trick == 2 and 1 << table.winning_card & led & ACES
    if not (under_ace and table.winning_seat == rules.partner[table.to_act] and legal & led & JACKS):
        return legal, False
    if legal & ACES & ~out:
        return legal & JACKS, True
    return legal & ~JACKS if legal & ~JACKS & ~ACES else legal, False


@inner
def _suits_asked_back(table: Table) -> Mask:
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


@inner
def leads_asked_for(table: Table, rules: KernelRules, legal: Mask, out: Mask) -> Mask:
    """The cards of a suit that partner asked for, and may still win."""
    partner, trumps = rules.partner[table.to_act], suit_mask(table.trump)
    at_left, at_right = opponents_may_hold(table, rules, out)
    partners = (out | table.placed[partner, 0]) & ~table.lacks[partner]
    unruffed = legal & ~(ruffed_by(at_left, trumps) | ruffed_by(at_right, trumps))
    return unruffed & _suits_asked_back(table) & suits_of(partners & tops(at_left | at_right))
