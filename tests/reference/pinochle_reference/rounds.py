"""One round of a bidding game, with every seat playing Standard and no auction."""

from collections import Counter
from typing import Any

from .cards import Rules, without
from .melds import marriage_cards, meld, shown, times_held
from .passing import choose_pass
from .scoring import card_points, counted, meets_minimums, meld_is_saved
from .standard import follow, lead
from .tricks import is_discard, winner


def play_round(
    hands: list[list[str]], widow: list[str], bidder: int, trump: str, rules: Rules, dealer: int = 0
) -> dict[str, Any]:
    """Pass or bury, meld, and play every trick. The round never ends unplayed."""
    table = _Round(hands, widow, bidder, trump, rules)
    had_marriage = times_held(marriage_cards(trump), table.hands[bidder]) > 0
    if widow:
        table.bury(len(widow))
    elif len(hands) == 4:
        table.pass_cards()
    table.show_meld()
    table.play_tricks(bidder if rules["first_leader"] == "bidder" else (dealer + 1) % len(hands))

    bidders = table.side(bidder)
    totals = counted(table.meld, table.points, table.tricks, rules)
    stands = (
        meld_is_saved(table.points[bidders], table.tricks[bidders], rules)
        and meets_minimums(table.meld[bidders], table.points[bidders], rules)
        and (had_marriage or not rules["trump_needs_marriage"])
    )
    return {
        "passed": table.passed,
        "returned": table.returned,
        "play": table.play,
        "meld": table.meld,
        "points": table.points,
        "tricks": table.tricks,
        "counted": totals,
        "result": totals[bidders] if stands else 0,
    }


class _Round:
    def __init__(
        self, hands: list[list[str]], widow: list[str], bidder: int, trump: str, rules: Rules
    ) -> None:
        self.hands = [list(hand) for hand in hands]
        self.hands[bidder] += widow
        self.bidder = bidder
        self.trump = trump
        self.rules = rules
        self.seats = len(hands)
        self.passed: list[str] = []
        self.returned: list[str] = []
        self.play: list[str] = []

        self.shown: list[list[str]] = [[] for _ in hands]
        self.played_by: list[list[str]] = [[] for _ in hands]
        self.discarded = [False] * self.seats

        sides = 2 if self.seats == 4 else self.seats
        self.meld = [0] * sides
        self.points = [0] * sides
        self.tricks = [0] * sides

    def side(self, seat: int) -> int:
        return seat % 2 if self.seats == 4 else seat

    def pass_cards(self) -> None:
        hands, bidder, partner = self.hands, self.bidder, (self.bidder + 2) % 4
        count = self.rules["pass_cards"]
        self.passed = choose_pass(hands[partner], self.trump, self.rules, False, count, [])
        hands[partner] = without(hands[partner], self.passed)
        hands[bidder] += self.passed
        self.returned = choose_pass(hands[bidder], self.trump, self.rules, True, count, self.passed)
        hands[bidder] = without(hands[bidder], self.returned)
        hands[partner] += self.returned

    def bury(self, count: int) -> None:
        self.returned = choose_pass(self.hands[self.bidder], self.trump, self.rules, True, count, [])
        self.hands[self.bidder] = without(self.hands[self.bidder], self.returned)
        self.points[self.side(self.bidder)] += card_points(self.returned, self.rules)

    def show_meld(self) -> None:
        for seat, hand in enumerate(self.hands):
            self.meld[self.side(seat)] += meld(hand, self.trump, self.rules)
            self.shown[seat] = shown(hand, self.trump, self.rules)

    def play_tricks(self, leader: int) -> None:
        while self.hands[leader]:
            order = [(leader + turn) % self.seats for turn in range(self.seats)]
            trick: list[str] = []
            for seat in order:
                card = self._follow(seat, trick, order) if trick else self._lead(seat)
                if is_discard(card, trick, self.trump):
                    self.discarded[seat] = True
                self.hands[seat].remove(card)
                self.played_by[seat].append(card)
                self.play.append(card)
                trick.append(card)
            leader = order[winner(trick, self.trump)]
            self.tricks[self.side(leader)] += 1
            self.points[self.side(leader)] += card_points(trick, self.rules)
        self.points[self.side(leader)] += self.rules["last_trick"]

    def _lead(self, seat: int) -> str:
        opponents = [other for other in range(self.seats) if self.side(other) != self.side(seat)]
        return lead(
            self.hands[seat],
            self.trump,
            self.rules,
            accounted_for=self.play + self._known_out_of_opponents_hands(seat),
            opponents_out_of_trump=all(self.discarded[other] for other in opponents),
            must_lead_trump=not self.play and self.rules["first_lead"] == "trump",
        )

    def _follow(self, seat: int, trick: list[str], order: list[int]) -> str:
        return follow(
            self.hands[seat],
            trick,
            self.trump,
            self.rules,
            last=seat == order[-1],
            partner_winning=self.side(order[winner(trick, self.trump)]) == self.side(seat),
        )

    def _known_out_of_opponents_hands(self, seat: int) -> list[str]:
        """The unplayed cards that this seat knows its partner holds, or that it buried itself."""
        buried = self.returned if self.rules["widow"] and seat == self.bidder else []
        if self.seats == 3:
            return buried
        partner = (seat + 2) % 4
        # A card shown may be the very copy that was passed, so take the larger count, not the sum.
        known = Counter(self.shown[partner])
        if seat == self.bidder and not buried:
            known |= Counter(self.returned)
        elif partner == self.bidder:
            known |= Counter(self.passed) - Counter(self.returned)
        return buried + list((known - Counter(self.played_by[partner])).elements())
