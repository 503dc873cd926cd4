"""Who wins a trick, which cards may be played to it, and the rule that says so."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from engine.basics.cards import SUIT_NAMES, Card, Cards, Seat, Suit, label, labels
from engine.errors import PinochleError
from engine.kernel.reasons import Duty
from engine.kernel.tricks import beaters, legal_cards
from engine.rules.encoding import NUMBER_OF, from_mask, kernel_rules, new_table, to_mask, to_suit
from engine.rules.games import Rules
from engine.rules.hands import CardsLike, check_copies, in_order, parse
from engine.rules.house_rules import RulesLike, make_rules
from engine.text.notation import read_suit


@dataclass(frozen=True)
class Trick:
    """The cards of one trick, finished or not, in the order played."""

    seats: tuple[Seat, ...] = ()
    cards: tuple[Card, ...] = ()
    winner: Seat | None = None  # whoever is winning so far

    def plus(self, seat: Seat, card: Card, trump: Suit) -> Trick:
        seats, cards = (*self.seats, seat), (*self.cards, card)
        return Trick(seats, cards, seats[winning_place(cards, trump)])

    @property
    def winning_card(self) -> Card:
        assert self.winner
        return self.cards[self.seats.index(self.winner)]


@dataclass(frozen=True)
class Legal:
    cards: Cards  # each once
    reason: str


def beats(card: Card, winning_card: Card, trump: Suit) -> bool:
    return bool(beaters(NUMBER_OF[winning_card], to_suit(trump)) >> NUMBER_OF[card] & 1)


def winning_place(trick: Sequence[Card], trump: Suit) -> int:
    best = 0
    for place in range(1, len(trick)):
        if beats(trick[place], trick[best], trump):
            best = place
    return best


def best_led(trick: Sequence[Card]) -> Card:
    """The highest card of the suit led."""
    return trick[winning_place(trick, trick[0][1])]


def legal(hand: CardsLike, trick: CardsLike, trump: Suit, rules: RulesLike = "partnership") -> Legal:
    """The cards that may be played to a trick (in two-handed, one of the last twelve), and why.

    >>> legal("QS 9S AD", "KH AS", "S").cards
    Cards('QS 9S')
    """
    rules = make_rules(rules)
    held, played = parse(hand, rules), in_order(trick, rules)
    check_copies((*held, *played), rules)
    if not 1 <= len(held) <= rules.hand_size:
        raise PinochleError(f"A hand in play has 1 to {rules.hand_size} cards, not {len(held)}.")
    if len(played) >= len(rules.seats):
        raise PinochleError(f"The trick {labels(played)} is already full: {len(rules.seats)} people play.")
    return duty(held, played, read_suit(trump), rules, opening=len(held) == rules.tricks_in_hand)


def duty(hand: Cards, trick: Sequence[Card], trump: Suit, rules: Rules, *, opening: bool = False) -> Legal:
    table = new_table()
    table["hands"][0, 0] = to_mask(hand)
    table["trump"], table["in_trick"] = to_suit(trump), len(trick)
    table["tricks_left"] = rules.tricks_in_hand if opening else 1
    led, winning, highest = "", "", ""
    if trick:
        led, winning = trick[0][1], trick[winning_place(trick, trump)]
        table["led"], table["winning_card"] = to_suit(led), NUMBER_OF[winning]
        highest = best_led(trick)
        table["best_led"] = NUMBER_OF[highest]
    cards, rule = legal_cards(table, kernel_rules(rules))
    words = _DUTIES[rule].format(
        led=SUIT_NAMES.get(led),
        trump=SUIT_NAMES[trump],
        winning=winning and label(winning),
        highest=highest and label(highest),
    )
    return Legal(from_mask(cards), words)


_DUTIES = {
    Duty.ANY_LEAD: "Any card may be led.",
    Duty.LEAD_TRUMP: "Under these rules the first lead must be a trump, and {trump} are trump.",
    Duty.FOLLOW_SUIT: "You must follow suit: {led} were led, and you hold {led}.",
    Duty.FOLLOW_AND_BEAT: (
        "You must follow suit and beat the winning card if you can: "
        "{led} were led, and you can beat the {winning}."
    ),
    Duty.BEAT_SUIT_AFTER_RUFF: (
        "Under these rules you must beat the highest card of the suit led, even after the trick is trumped: "
        "you can beat the {highest}."
    ),
    Duty.TRUMP: "With no {led} to follow with, you must play a trump, and {trump} are trump.",
    Duty.OVERTRUMP: (
        "With no {led} you must play a trump, and beat the winning card if you can: "
        "you can beat the {winning}."
    ),
    Duty.DISCARD: "You can neither follow suit nor trump, so any card may be played.",
}
