"""Veteran's card once the duties apply. It reads only what the seat to act can know."""

from __future__ import annotations

from engine.kernel.bits import Mask
from engine.kernel.compiler import entry, inner
from engine.kernel.layout import KernelRules, Table
from engine.kernel.tricks import legal_cards, legal_follows, legal_leads
from engine.kernel.veteran.follows import follow
from engine.kernel.veteran.leads import lead, lead_two_handed
from engine.kernel.veteran.moon import moon_card
from engine.kernel.veteran.principles import Principle


@inner
def choose_lead(table: Table, rules: KernelRules, off: int) -> tuple[Mask, Principle]:
    opening = table.tricks_left == rules.tricks_in_hand
    legal, _ = legal_leads(table.hands[table.to_act, 0], table.trump, opening, rules)
    if not legal & legal - 1:
        return legal, Principle.NO_CHOICE
    return lead_two_handed(table, rules, legal, off) if rules.seats == 2 else lead(table, rules, legal, off)


@inner
def choose_follow(table: Table, rules: KernelRules, off: int) -> tuple[Mask, Principle]:
    legal, _ = legal_follows(
        table.hands[table.to_act, 0], table.best_led, table.winning_card, table.trump, rules
    )
    return follow(table, rules, legal, off) if legal & legal - 1 else (legal, Principle.NO_CHOICE)


@entry
def veteran_card(table: Table, rules: KernelRules, off: int) -> tuple[Mask, Principle]:
    """Every card tied as Veteran's choice, of which it plays the first, and the principle."""
    if table.moon:
        legal, _ = legal_cards(table, rules)
        if legal & legal - 1:
            return moon_card(table, rules, legal), Principle.PLAY_FOR_THE_MOON
    return choose_follow(table, rules, off) if table.in_trick else choose_lead(table, rules, off)
