"""Cards to look at: a row with some of them lit, or a hand with its melds."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import asdict

from engine.basics.cards import Card
from tutor.table.scene import MeldLine
from tutor.ui.widgets.assets import component

# Its data goes in a list: Streamlit loads pandas to look into a dict, which would slow the first page.
_ROW = component("card_row.js", "melds.css")


def card_row(cards: Iterable[Card], *, lit: Iterable[Card] = (), small: bool = False, key: str) -> None:
    """Show cards in the order given. `lit` is a multiset: one ace lights one of two."""
    _ROW(key=key, data=[{"cards": list(cards), "lit": list(lit), "small": small, "melds": []}])


def meld_display(hand: Iterable[Card], melds: Iterable[MeldLine], *, key: str) -> None:
    """Show a hand above its melds. Pointing at a meld, tapping it or tabbing to it lights its cards."""
    _ROW(key=key, data=[{"cards": list(hand), "lit": [], "small": False, "melds": list(map(asdict, melds))}])
