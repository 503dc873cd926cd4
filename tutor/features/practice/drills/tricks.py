"""Which cards are legal, and who wins this trick."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from engine import Cards, IllegalActionError, Rules
from engine.basics.cards import SEAT_NAMES, SUITS, Card, Suit, label
from engine.play.position import Action
from engine.rules import tricks
from tutor.coach.words import card_list
from tutor.features.practice.drills.meld import trump_line
from tutor.report.content import Block
from tutor.table.questions.on_page import InOrder, PageQuestion
from tutor.table.questions.on_table import (
    held,
)
from tutor.table.questions.question import Verdict
from tutor.table.questions.reasons import (
    why_it_loses,
    why_it_wins,
)

_FREE_CHOICES = 0.1  # the share kept of the tricks to which any card may be played


def _trick_in_play(rules: Rules, rng: Random, played: int) -> tuple[Suit, tuple[Card, ...], Cards]:
    """A trump, that many legal cards, and the next hand. Hands are short, so that suits run out."""
    size, trump = rng.randint(4, 8), rng.choice(SUITS)
    cards, trick = rng.sample(rules.pack, size * (played + 1)), list[Card]()
    *before, last = (Cards(cards[start : start + size]) for start in range(0, len(cards), size))
    for hand in before:
        trick.append(rng.choice(tricks.duty(hand, trick, trump, rules).cards))
    return trump, tuple(trick), last


def legal_question(rules: Rules, rng: Random) -> PageQuestion:
    while True:
        trump, trick, hand = _trick_in_play(rules, rng, rng.randrange(1, len(rules.seats)))
        if tricks.duty(hand, trick, trump, rules).cards != hand.distinct() or rng.random() < _FREE_CHOICES:
            return which_are_legal(hand, trick, trump, rules)


def which_are_legal(hand: Cards, trick: Sequence[Card], trump: Suit, rules: Rules) -> PageQuestion:
    legal = tricks.duty(hand, trick, trump, rules)

    def judge(answer: Action) -> Verdict:
        chosen = held(answer, hand, len(str(answer).split()))
        barred, missed = chosen.without(legal.cards), legal.cards.without(chosen)
        if not barred and not missed:
            return Verdict(True, "Right.", (legal.reason,))
        reasons = [legal.reason]
        if barred:
            reasons.append(f"So the {card_list(barred)} may not be played.")
        if missed:
            why = f" {_why_allowed(missed, trick, trump, legal)}" if len(legal.cards) > 1 else ""
            reasons.append(f"You left out the {card_list(missed)}.{why}")
        return Verdict(False, f"You may play the {card_list(legal.cards, 'or')}.", tuple(reasons))

    gone = "" if rules.has_auction else " The stock is gone."
    shown: list[Block | InOrder] = [
        f"{trump_line(trump)}{gone} The trick so far, with the lead on the left:",
        InOrder(trick),
        "Your hand:",
        InOrder(hand),
    ]
    options = {card: label(card) for card in hand}
    return PageQuestion(
        shown,
        "Choose every card that you may play.",
        options,
        several=True,
        judge=judge,
        answer=str(legal.cards),
        lit=legal.cards,
    )


def _why_allowed(missed: Cards, trick: Sequence[Card], trump: Suit, legal: tricks.Legal) -> str:
    winning = trick[tricks.winning_place(trick, trump)]
    wins = [card for card in legal.cards if tricks.beats(card, winning, trump)]
    if not wins:
        return f"No card that you may play beats the {label(winning)}, so high or low will do."
    if any(card not in wins for card in missed):
        return f"Under these rules you need not beat the {label(winning)} here."
    return "Any card that meets the rule will do."


def winner_question(rules: Rules, rng: Random) -> PageQuestion:
    trump, trick, _ = _trick_in_play(rules, rng, len(rules.seats))
    return who_wins(trick, rng.randrange(len(rules.seats)), trump, rules)


def who_wins(trick: Sequence[Card], leader: int, trump: Suit, rules: Rules) -> PageQuestion:
    seats = [*rules.seats[leader:], *rules.seats[:leader]]
    winner = tricks.winning_place(trick, trump)
    takes = f"{SEAT_NAMES[seats[winner]]} takes it with the {label(trick[winner])}."

    def judge(seat: Action) -> Verdict:
        if seat not in seats:
            raise IllegalActionError("That is not one of the players.")
        best, place = trick[winner], seats.index(str(seat))
        if place != winner:
            return Verdict(False, takes, (why_it_loses(trick[place], best, trick[0][1], trump, rules),))
        first = " Of two equal cards, the first played wins." if trick.count(best) > 1 else ""
        return Verdict(True, f"Right: {takes}", (why_it_wins(best, trump) + first,))

    shown: list[Block | InOrder] = [
        f"{trump_line(trump)} {SEAT_NAMES[seats[0]]} led the card on the left.",
        InOrder(trick),
    ]
    options = {seat: f"{SEAT_NAMES[seat]}: {label(card)}" for seat, card in zip(seats, trick, strict=True)}
    return PageQuestion(
        shown, "Who wins this trick?", options, judge=judge, answer=seats[winner], lit=[trick[winner]]
    )
