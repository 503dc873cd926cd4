"""Standard's passes and burials, card by card, as the kernel chooses them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from engine.basics.cards import Card, Cards, Suit
from engine.kernel.reasons import Reason
from engine.kernel.standard.passing import break_tie, next_to_pass
from engine.play.choices import cards_to_give
from engine.play.position import Phase
from engine.play.view import View
from engine.rules.encoding import CARD_OF, from_mask, kernel_rules, to_hand, to_mask, to_suit
from engine.rules.games import Rules

__all__ = ["Passer", "Reason", "Step"]


class Step(NamedTuple):
    hand: Cards  # before this card left it
    card: Card
    reason: Reason


class Passer(NamedTuple):
    """A player about to give cards: to the bidder, or `back` to partner, or to bury."""

    hand: Cards
    trump: Suit
    rules: Rules
    back: bool
    received: Cards = Cards()  # from partner

    @classmethod
    def at(cls, view: View) -> Passer:
        assert view.trump
        return cls(view.hand, view.trump, view.rules, view.phase is not Phase.PASS, view.passed or Cards())

    def steps(self) -> Iterator[Step]:
        hand = self.hand
        for remaining in range(cards_to_give(self.rules), 0, -1):
            tied, reason = self._next(hand, remaining)
            card = CARD_OF[break_tie(tied)]
            yield Step(hand, card, reason)
            hand = hand.without([card])

    def tied_passes(self) -> set[Cards]:
        """Every pass that Standard could make, were it to break its ties otherwise."""
        passes = {Cards()}
        for remaining in range(cards_to_give(self.rules), 0, -1):
            passes = {
                given.plus([card])
                for given in passes
                for card in from_mask(self._next(self.hand.without(given), remaining)[0])
            }
        return passes

    def _next(self, hand: Cards, remaining: int) -> tuple[int, Reason]:
        packed, received = kernel_rules(self.rules), to_mask(self.received)
        return next_to_pass(to_hand(hand), to_suit(self.trump), packed, self.back, remaining, received)
