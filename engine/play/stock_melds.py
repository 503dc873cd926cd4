"""Two-handed melds: those that a trick's winner could lay now, and what laying one does."""

from __future__ import annotations

from typing import NamedTuple

from engine.basics.cards import Card, Cards, Suit
from engine.kernel import layout, stock_meld
from engine.kernel.layout import Table
from engine.play.position import DIX, Served
from engine.rules.encoding import (
    CARD_OF,
    NUMBER_OF,
    SLOT_MELDS,
    from_hand,
    kernel_rules,
    new_table,
    slot_cards,
    to_hand,
    to_suit,
)
from engine.rules.games import Rules
from engine.rules.melds import Meld

NOTHING_SERVED: Served = ((0, 0),) * layout.USES


class Holding(NamedTuple):
    """One player's side of a two-handed table."""

    rules: Rules
    turned: Card
    hand: Cards  # face-up cards included
    served: Served = NOTHING_SERVED

    @property
    def face_up(self) -> Cards:
        return from_hand(self.served[layout.FACE_UP])

    def melds(self) -> dict[int, Meld]:
        """Each meld that could be laid, by its slot, at what it would score now."""
        table, packed = self.table(), kernel_rules(self.rules)
        worth = {
            slot: stock_meld.meld_worth(table, packed, 0, slot) for slot in range(layout.DOUBLE_PINOCHLE + 1)
        }
        return {slot: slot_meld(slot, self.turned[1], points) for slot, points in worth.items() if points}

    def after_laying(self, slot: int) -> Holding:
        table = self.table()
        stock_meld.lay_one_meld(table, kernel_rules(self.rules), 0, slot)
        return Holding(self.rules, CARD_OF[table["turned"]], from_hand(table["hands"][0]), _served(table))

    def table(self) -> Table:
        table = new_table()
        table["hands"][0], table["served"][0] = to_hand(self.hand), self.served
        table["trump"], table["turned"] = to_suit(self.turned[1]), NUMBER_OF[self.turned]
        return table


def served_after_playing(served: Served, card: Card) -> Served:
    table = new_table()
    table["served"][0] = served
    stock_meld.lift_from_table(table, 0, NUMBER_OF[card])
    return _served(table)


def _served(table: Table) -> Served:
    return tuple(map(tuple, table["served"][0].tolist()))


def slot_meld(slot: int, trump: Suit, points: int) -> Meld:
    if slot == layout.DOUBLE_PINOCHLE:
        return Meld("pinochle", 2, Cards(slot_cards(layout.PINOCHLE, trump) * 2), points)
    return Meld(SLOT_MELDS[slot], 1, slot_cards(slot, trump), points)


def meld_action(meld: Meld) -> str:
    return DIX if meld.kind == "dix" else f"meld {meld.cards}"
