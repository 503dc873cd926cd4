"""A whole game: hands in turn until a side wins."""

from __future__ import annotations

from dataclasses import dataclass

from engine.errors import IllegalActionError
from engine.play.dealer import DEAL_NUMBERS, deal, dealer_of
from engine.play.referee import ActionLike
from engine.play.state import State
from engine.rules.games import Rules
from engine.rules.house_rules import RulesLike
from engine.rules.scoring import Standing, standing_after


@dataclass(frozen=True)
class Game:
    hands: tuple[State, ...]  # the last is the one in play
    numbers: tuple[int, ...]  # their deal numbers

    @classmethod
    def start(cls, rules: RulesLike, number: int) -> Game:
        return cls((deal(rules, number),), (number,))

    @property
    def rules(self) -> Rules:
        return self.hand.rules

    @property
    def hand(self) -> State:
        return self.hands[-1]

    @property
    def standing(self) -> Standing:
        """The scores, with the last hand counted once it is over."""
        hand = self.hand
        return standing_after(hand.standing, hand.result, self.rules) if hand.result else hand.standing

    def with_hand(self, hand: State) -> Game:
        """The same game with the hand in play moved on, or taken back."""
        return Game((*self.hands[:-1], hand), self.numbers)

    def apply(self, action: ActionLike) -> Game:
        return self.with_hand(self.hand.apply(action))

    def next_hand(self, number: int) -> Game:
        """Deal again, with the first number from this one on that has the right dealer.

        The deal moves left, except after a hand that was void.
        """
        hand, rules = self.hand, self.rules
        if not hand.result:
            raise IllegalActionError("The hand in play is not over yet.")
        if self.standing.is_over:
            raise IllegalActionError("The game is over.")
        dealer = hand.dealer if hand.result.is_void else rules.left_of(hand.dealer)
        while dealer_of(number, rules) != dealer:
            number = (number + 1) % DEAL_NUMBERS
        return Game((*self.hands, deal(rules, number, self.standing)), (*self.numbers, number))
