"""Which cards are legal, and who wins this trick."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from engine import Cards, Rules
from engine.basics.cards import RANK_NAMES, SEAT_NAMES, SUIT_NAMES, SUITS, Card, Suit, label
from engine.rules import tricks
from tutor.coach.words import card_list
from tutor.features.practice.drills.meld import trump_line
from tutor.features.practice.drills.questions import InOrder, Pick
from tutor.features.practice.rulings import Ruling
from tutor.report.content import Block

_FREE_CHOICES = 0.1  # the share kept of the tricks to which any card may be played


def _trick_in_play(rules: Rules, rng: Random, played: int) -> tuple[Suit, tuple[Card, ...], Cards]:
    """A trump, that many legal cards, and the next hand. Hands are short, so that suits run out."""
    size, trump = rng.randint(4, 8), rng.choice(SUITS)
    cards, trick = rng.sample(rules.pack, size * (played + 1)), list[Card]()
    *before, last = (Cards(cards[start : start + size]) for start in range(0, len(cards), size))
    for hand in before:
        trick.append(rng.choice(tricks.duty(hand, trick, trump, rules).cards))
    return trump, tuple(trick), last


def legal_question(rules: Rules, rng: Random) -> Pick:
    while True:
        trump, trick, hand = _trick_in_play(rules, rng, rng.randrange(1, len(rules.seats)))
        if tricks.duty(hand, trick, trump, rules).cards != hand.distinct() or rng.random() < _FREE_CHOICES:
            return which_are_legal(hand, trick, trump, rules)


def which_are_legal(hand: Cards, trick: Sequence[Card], trump: Suit, rules: Rules) -> Pick:
    legal = tricks.duty(hand, trick, trump, rules)

    def rule_on(chosen: Sequence[str]) -> Ruling:
        barred, missed = Cards(chosen).without(legal.cards), legal.cards.without(chosen)
        if not barred and not missed:
            return Ruling(True, "Right.", (legal.reason,))
        reasons = [legal.reason]
        if barred:
            reasons.append(f"So the {card_list(barred)} may not be played.")
        if missed:
            why = f" {_why_allowed(missed, trick, trump, legal)}" if len(legal.cards) > 1 else ""
            reasons.append(f"You left out the {card_list(missed)}.{why}")
        return Ruling(False, f"You may play the {card_list(legal.cards, 'or')}.", tuple(reasons))

    gone = "" if rules.has_auction else " The stock is gone."
    shown: list[Block | InOrder] = [
        f"{trump_line(trump)}{gone} The trick so far, with the lead on the left:",
        InOrder(trick),
        "Your hand:",
        InOrder(hand),
    ]
    options = {card: label(card) for card in hand}
    return Pick(
        shown, "Choose every card that you may play.", options, rule_on, several=True, lit=legal.cards
    )


def _why_allowed(missed: Cards, trick: Sequence[Card], trump: Suit, legal: tricks.Legal) -> str:
    winning = trick[tricks.winning_place(trick, trump)]
    wins = [card for card in legal.cards if tricks.beats(card, winning, trump)]
    if not wins:
        return f"No card that you may play beats the {label(winning)}, so high or low will do."
    if any(card not in wins for card in missed):
        return f"Under these rules you need not beat the {label(winning)} here."
    return "Any card that meets the rule will do."


def winner_question(rules: Rules, rng: Random) -> Pick:
    trump, trick, _ = _trick_in_play(rules, rng, len(rules.seats))
    return who_wins(trick, rng.randrange(len(rules.seats)), trump, rules)


def who_wins(trick: Sequence[Card], leader: int, trump: Suit, rules: Rules) -> Pick:
    seats = [*rules.seats[leader:], *rules.seats[:leader]]
    winner = tricks.winning_place(trick, trump)
    takes = f"{SEAT_NAMES[seats[winner]]} takes it with the {label(trick[winner])}."

    def rule_on(chosen: Sequence[str]) -> Ruling:
        place = seats.index(chosen[0])
        if place == winner:
            best = "trump" if trick[winner][1] == trump else "card of the suit led, and nobody trumped"
            first = " Of two equal cards, the first played wins." if trick.count(trick[winner]) > 1 else ""
            return Ruling(True, f"Right: {takes}", (f"It is the highest {best}.{first}",))
        return Ruling(False, takes, (_why_it_loses(trick[place], trick[winner], trick[0][1], trump),))

    shown: list[Block | InOrder] = [
        f"{trump_line(trump)} {SEAT_NAMES[seats[0]]} led the card on the left.",
        InOrder(trick),
    ]
    options = {seat: f"{SEAT_NAMES[seat]}: {label(card)}" for seat, card in zip(seats, trick, strict=True)}
    return Pick(shown, "Who wins this trick?", options, rule_on, lit=[trick[winner]])


def _why_it_loses(card: Card, winning: Card, led: Suit, trump: Suit) -> str:
    if card == winning:
        return f"Both played the {label(card)}, and of two equal cards the first played wins."
    if card[1] == winning[1]:
        order = "ace, ten, king, queen, jack" + (", nine" if card[0] == "9" else "")
        return f"The {RANK_NAMES[winning[0]]} beats the {RANK_NAMES[card[0]]}: the order is {order}."
    if card[1] == led:
        return f"The {label(card)} is of the suit led, but any trump beats it, and {SUIT_NAMES[trump]} are trump."
    return f"The {label(card)} is neither a trump nor of the suit led ({SUIT_NAMES[led]}), so it cannot win."
