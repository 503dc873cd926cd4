"""Why Veteran plays a card once the moon has been shot."""

from __future__ import annotations

from engine import View
from engine.basics.cards import Card, label
from engine.rules.tricks import winning_place
from engine.strategies import veteran


def why(view: View, card: Card) -> str:
    shoots = view.bidder is not None and view.seat in view.rules.side_of(view.bidder)
    aim = "Your side needs every trick" if shoots else "One trick beats the moon"
    trick, out = view.trick.cards, veteran.unplaced(view).of_suit(card[1])
    assert view.trump
    if trick:
        if winning_place((*trick, card), view.trump) == len(trick):
            return f"{aim}, so go for this one with the {label(card)}."
        return f"{aim}, so part with the {label(card)} and keep what may win one later."
    if any(winning_place((card, other), view.trump) for other in out):
        return f"{aim}, and with no sure winner to lead first, the {label(card)} is the best try."
    draws = ", and it draws trump" * (card[1] == view.trump and bool(out))
    return f"{aim}. Lead the {label(card)}: no higher card of its suit is out{draws}."
