"""What an attentive player knows of the cards during the play. Every claim about a card is made from this."""

from __future__ import annotations

from collections.abc import Iterable

from engine import Cards, View
from engine.basics.cards import RANKS, SEAT_NAMES, SUIT_NAMES, Card, Seat, Suit, label
from engine.play.located import located_cards
from engine.rules.tricks import beats
from engine.simulation.constraints import cannot_hold
from tutor.coach.words import listing

_FEW = 4


def the(card: Card) -> str:
    return f"the {label(card)}"


def outranks(card: Card, other: Card) -> bool:
    return RANKS.index(card[0]) < RANKS.index(other[0])


def suit_count(count: int, suit: Suit) -> str:
    """Such as "1 spade" or "no spades"."""
    name = SUIT_NAMES[suit]
    return f"{count or 'no'} {name.removesuffix('s') if count == 1 else name}"


class Reading:
    def __init__(self, view: View) -> None:
        rules = view.rules
        self.view, self.trump, self.partner = view, view.trump or "", rules.partner_of(view.seat)
        others = [seat for seat in rules.seats if seat != view.seat]
        self.opponents = [seat for seat in others if seat != self.partner]
        self.to_come = [seat for seat in self.opponents if seat not in view.trick.seats]
        # With three players, the other defender scores alone but is as keen to set the bidder.
        is_defending = len(rules.seats) == 3 and view.bidder != view.seat
        self.ally = next(seat for seat in others if seat != view.bidder) if is_defending else None

        turned = [view.turned] if view.turned and view.stock_left else []
        self.out = rules.pack.without([*view.hand, *view.play, *(view.buried or ()), *turned])
        located = located_cards(view)
        self.known = {seat: located[seat] for seat in others}
        if len(others) == 1 and not view.stock_left:
            self.known = {others[0]: self.out}
        self.loose = self.out.without(card for cards in self.known.values() for card in cards)
        self._may_hold = {}
        for seat, known in self.known.items():
            lacks = cannot_hold(view, seat)
            self._may_hold[seat] = known.plus(card for card in self.loose if card not in lacks)

    def name(self, seat: Seat) -> str:
        if len(self.view.rules.seats) == 2:
            return "your opponent"
        return "partner" if seat == self.partner else SEAT_NAMES[seat]

    def names(self, seats: Iterable[Seat]) -> str:
        return listing(map(self.name, seats))

    def may_hold(self, seats: Iterable[Seat], suit: Suit) -> Cards:
        """One of each."""
        return Cards({card for seat in seats for card in self._may_hold[seat].of_suit(suit)})

    def higher(self, card: Card, seats: Iterable[Seat] | None = None) -> Cards:
        """The better cards of its suit that the opponents, or these seats, may hold. The highest is first."""
        held = self.may_hold(self.opponents if seats is None else seats, card[1])
        return Cards(each for each in held if outranks(each, card))

    def is_top(self, card: Card) -> bool:
        return not self.higher(card)

    def needs_a_guard(self, card: Card) -> bool:
        """Whether an opponent's lead could catch it: a higher card, or its twin."""
        return not self.is_top(card) or card in self.may_hold(self.opponents, card[1])

    def between(self, card: Card, lower: Card, seats: Iterable[Seat] | None = None) -> Cards:
        """The opponents' cards that would beat only the lower of two."""
        return Cards(each for each in self.higher(lower, seats) if not outranks(each, card))

    def ruffers(self, suit: Suit, seats: Iterable[Seat] | None = None) -> list[Seat]:
        """The opponents, or those of these seats, who are out of a side suit and may have a trump."""
        return [
            seat
            for seat in (self.opponents if seats is None else seats)
            if suit != self.trump and not self.may_hold([seat], suit) and self.may_hold([seat], self.trump)
        ]

    def out_of(self, seats: list[Seat], suit: Suit) -> str:
        return f"{self.names(seats)} {'has' if len(seats) == 1 else 'have'} no {SUIT_NAMES[suit]}"

    def who_tops(self, card: Card, seats: list[Seat] | None = None) -> str:
        """Such as "East holds the A♠", for a card that is not the best of its suit."""
        seats = self.opponents if seats is None else seats
        higher = self.higher(card, seats)
        for top in (each for each in higher if each == higher[0] or each[0] == "T"):
            for seat in seats:
                if top in self.known[seat]:
                    return f"{self.name(seat)} holds {self._twin_or_the(top)}"
        able = [seat for seat in seats if self.higher(card, [seat])]
        who = self.name(able[0]) if len(able) == 1 else "an opponent"
        if len(higher) == 1:
            return f"{who} may hold {self._twin_or_the(higher[0])}"
        return f"{who} may hold the {listing(map(label, higher[:2]), 'or')}"

    def _twin_or_the(self, card: Card) -> str:
        return f"another {label(card)}" if card in self.view.hand else the(card)

    def outlasts_a_trick(self, suit: Suit) -> bool:
        """Whether an opponent may still have the suit to lead after everyone has followed to it once."""
        is_held = bool(self.may_hold(self.opponents, suit))
        return is_held and len(self.out.of_suit(suit)) >= len(self.view.rules.seats)

    def few_out(self, suit: Suit) -> str:
        count = len(self.out.of_suit(suit))
        return f"{'only ' * (0 < count <= _FEW)}{suit_count(count, suit)} {'is' if count == 1 else 'are'} still out"

    def may_be_void(self, suit: Suit) -> str:
        """Why an opponent is likely to be out of a suit, when none has shown it."""
        if len(self.out.of_suit(suit)) <= _FEW:
            return self.few_out(suit)
        placed = {seat: len(cards.of_suit(suit)) for seat, cards in self.known.items()}
        holder = max(placed, key=placed.__getitem__)
        if placed[holder] > 1:
            return f"{self.few_out(suit)}, of which {self.name(holder)} is known to hold {placed[holder]}"
        return f"the bidding, meld and play so far suggest that an opponent is out of {SUIT_NAMES[suit]}"

    def takes_the_lead(self, card: Card) -> bool:
        trick = self.view.trick
        return not trick.cards or beats(card, trick.winning_card, self.trump)

    def winning(self) -> str:
        """The best card of the trick so far, such as "East's K♠"."""
        trick = self.view.trick
        return f"{self.name(trick.winner or '')}'s {label(trick.winning_card)}"

    def trick_is_ours(self, card: Card) -> bool | None:
        """Whether the seat's side takes this trick, where no lie of the cards can change that."""
        trick = self.view.trick
        is_ahead = self.takes_the_lead(card)
        best, led = card if is_ahead else trick.winning_card, (*trick.cards, card)[0][1]
        if not is_ahead and trick.winner != self.partner:
            if self.partner and self.partner not in trick.seats and self._may_beat(self.partner, best, led):
                return None
            return False
        return None if any(self._may_beat(seat, best, led) for seat in self.to_come) else True

    def _may_beat(self, seat: Seat, card: Card, led: Suit) -> bool:
        must_follow = self.known[seat].of_suit(led) and not self.view.stock_left
        cards = self._may_hold[seat].of_suit(led) if must_follow else self._may_hold[seat]
        return any(beats(each, card, self.trump) for each in cards)
