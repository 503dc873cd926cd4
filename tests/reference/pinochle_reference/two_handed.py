"""One deal of the two-handed game, with both seats playing Standard."""

from typing import Any

from . import standard, two_handed_standard
from .cards import Rules, in_order, suit
from .melds import figure
from .scoring import card_points, counted
from .tricks import is_discard, winner
from .two_handed_melds import Holding, lay, worth


def play_two_handed(
    hands: list[list[str]], turned: str, stock: list[str], dealer: int, rules: Rules
) -> dict[str, Any]:
    """Play all 24 tricks. The stock is given top first, and nobody declares out."""
    deal = _Deal(hands, turned, stock, dealer, rules)
    while deal.stock:
        deal.play_stock_trick()
        deal.score_dixes()
        deal.lay_meld()
        deal.draw()
    deal.play_last_tricks()
    return {
        "play": deal.play,
        "melds": deal.actions,
        "meld": deal.meld,
        "points": deal.points,
        "tricks": deal.tricks,
        "counted": counted(deal.meld, deal.points, deal.tricks, rules),
    }


class _Deal:
    def __init__(
        self, hands: list[list[str]], turned: str, stock: list[str], dealer: int, rules: Rules
    ) -> None:
        self.holdings = [Holding(tuple(hand)) for hand in hands]
        self.turned = turned
        self.trump = suit(turned)
        self.dix = "9" + self.trump
        self.stock = list(stock)
        self.rules = rules
        self.leader = 1 - dealer
        self.play: list[str] = []
        self.actions: list[str] = []
        self.meld = [0, 0]
        self.points = [0, 0]
        self.tricks = [0, 0]
        if turned == self.dix:
            self.meld[dealer] += figure("dix", 1, rules)

    def play_stock_trick(self) -> None:
        leader, follower = self.leader, 1 - self.leader
        seen = self.play + self.holdings[follower].face_up_cards()
        led = two_handed_standard.lead(self.holdings[leader], seen, self.trump, self.rules)
        self._play_card(leader, led)
        seen = self.play + self.holdings[leader].face_up_cards()
        reply = two_handed_standard.follow(self.holdings[follower], led, seen, self.trump, self.rules)
        self._play_card(follower, reply)
        self._take_trick([led, reply])

    def score_dixes(self) -> None:
        seat = self.leader
        while two_handed_standard.has_fresh_dix(self.holdings[seat], self.trump, self.rules):
            if self.turned == self.dix:
                self.holdings[seat] = self.holdings[seat].lay_fresh(self.dix, "dix")
            else:
                self.holdings[seat] = self.holdings[seat].give_fresh(self.dix).take(self.turned)
                self.turned = self.dix
            self.meld[seat] += figure("dix", 1, self.rules)
            self.actions.append("dix")

    def lay_meld(self) -> None:
        holding = self.holdings[self.leader]
        meld = two_handed_standard.choose_meld(holding, len(self.stock), self.trump, self.rules)
        if meld is not None:
            self.meld[self.leader] += worth(holding, meld, self.rules)
            self.holdings[self.leader] = lay(holding, meld)
            self.actions.append(" ".join(["meld", *in_order(meld.cards)]))

    def draw(self) -> None:
        for seat in (self.leader, 1 - self.leader):
            self.holdings[seat] = self.holdings[seat].take(self.stock.pop(0) if self.stock else self.turned)
        self.actions.append("draw")

    def play_last_tricks(self) -> None:
        self.holdings = [Holding(tuple(holding.cards())) for holding in self.holdings]
        discarded = [False, False]
        while self.holdings[self.leader].cards():
            leader, follower = self.leader, 1 - self.leader
            hands = [holding.cards() for holding in self.holdings]
            led = standard.lead(hands[leader], self.trump, self.rules, self.play, discarded[follower])
            self._play_card(leader, led)
            reply = standard.follow(
                hands[follower], [led], self.trump, self.rules, last=True, partner_winning=False
            )
            self._play_card(follower, reply)
            if is_discard(reply, [led], self.trump):
                discarded[follower] = True
            self._take_trick([led, reply])
        self.points[self.leader] += self.rules["last_trick"]

    def _play_card(self, seat: int, card: str) -> None:
        self.holdings[seat] = self.holdings[seat].play(card)
        self.play.append(card)

    def _take_trick(self, trick: list[str]) -> None:
        self.leader = (self.leader + winner(trick, self.trump)) % 2
        self.tricks[self.leader] += 1
        self.points[self.leader] += card_points(trick, self.rules)
