"""Tasks about rank, tricks, the duties of play and counters."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from engine import Cards, PinochleError, Rules, parse
from engine.basics.cards import SUITS, Card, Seat, Suit, label
from engine.basics.schema import unknown
from engine.play.position import Action
from engine.rules.hands import check_copies, in_order
from engine.rules.tricks import beats, best_led, duty, winning_place
from scenarios.files import ScenarioError
from scenarios.lesson_files import Step
from tutor.coach.words import card_list, listing
from tutor.features.course.positions import trump_of
from tutor.table.questions.on_table import (
    LEARNER,
    TableQuestion,
    buttons,
    held,
    name_of,
    number,
    picking,
    plain_frame,
)
from tutor.table.questions.question import Verdict
from tutor.table.questions.reasons import (
    rank_order,
    why_it_loses,
    why_it_wins,
)
from tutor.table.scene import Choice, Frame, Trick, Turn


class _Table:
    """A hand and a trick. With no trump given, a suit that is nowhere in sight stands in for it."""

    def __init__(self, step: Step, rules: Rules, *, is_full: bool) -> None:
        self.rules, self.shown_trump = rules, trump_of(step)
        self.hand = parse(step.hand, rules) if step.hand else Cards()
        self.cards = in_order(step.trick, rules)
        check_copies((*self.hand, *self.cards), rules)
        absent = [suit for suit in SUITS if not self.hand.plus(self.cards).of_suit(suit)]
        if not self.shown_trump and not absent:
            raise PinochleError("All four suits are in sight, so this step needs trump.")
        self.trump: Suit = self.shown_trump or absent[0]
        seats = rules.seats
        if len(self.cards) > len(seats) or is_full != (len(self.cards) == len(seats)):
            wanted = "exactly" if is_full else "fewer than"
            raise ScenarioError(f"This trick should have {wanted} {len(seats)} cards.", "trick")
        if step.leader and step.leader not in seats:
            raise ScenarioError(unknown("seat", step.leader, seats), "leader")
        first = seats.index(step.leader) if step.leader else seats.index(LEARNER) - len(self.cards) + is_full
        self.seats: list[Seat] = [seats[(first + turn) % len(seats)] for turn in range(len(seats))]
        self.best = self.cards[winning_place(self.cards, self.trump)]
        self.legal = duty(self.hand, self.cards, self.trump, rules) if self.hand else None

    def frame(self, card: Action | None = None, *, won: bool = False) -> Frame:
        added = [str(card)] if card else []
        cards = [*self.cards, *added]
        won = won and len(cards) == len(self.seats)
        winner = self.seats[winning_place(cards, self.trump)] if won else None
        trick = Trick(list(zip(self.seats, cards, strict=False)), winner)
        return plain_frame(self.rules, self.hand.without(added), self.shown_trump, trick)

    def why_it_loses(self, card: Card) -> str:
        return why_it_loses(card, self.best, self.cards[0][1], self.shown_trump, self.rules)

    def why_it_wins(self, card: Card) -> str:
        return why_it_wins(card, self.shown_trump)

    def why_it_is_barred(self, card: Card) -> str:
        assert self.legal
        if card[1] != self.legal.cards[0][1]:
            return f"The {label(card)} may not be played. {self._suit_duty()}"
        to_beat = best_led(self.cards) if card[1] == self.cards[0][1] else self.best
        return f"The {label(card)} does not beat the {label(to_beat)}. {self.legal.reason}"

    def _suit_duty(self) -> str:
        """The duty to follow or trump alone, since the duty to beat is taught later."""
        return duty(self.hand, self.cards, self.trump, replace(self.rules, must_beat="never")).reason

    def playing(self, judge_card: Callable[[Card], Verdict]) -> TableQuestion:
        right = [card for card in self.hand.distinct() if judge_card(card).is_right]
        if not right:
            raise ScenarioError("No card in this hand is a right answer.", "hand")
        return TableQuestion(
            self.frame(),
            Turn("", playable=self.hand.distinct()),
            answer=right[-1],
            judge=lambda action: judge_card(held(action, self.hand, 1)[0]),
            lit=right[-1:],
            after=lambda action: self.frame(action, won=True),
        )


def highest(step: Step, rules: Rules) -> TableQuestion:
    hand = parse(step.hand, rules)
    if hand != hand.of_suit(hand[0][1]):
        raise ScenarioError("The cards must all be of one suit.", "hand")
    top = hand[winning_place(hand, hand[0][1])]
    # A sorted hand would give the answer away.
    frame = plain_frame(rules, in_order(step.hand, rules))

    def fault(cards: Cards) -> str:
        return f"The {label(cards[0])} is beaten by the {label(top)}. {rank_order(rules)}"

    return picking(frame, Cards([top]), f"Nothing here beats the {label(top)}.", fault)


def win(step: Step, rules: Rules) -> TableQuestion:
    table = _Table(step, rules, is_full=False)
    if len(table.cards) != len(rules.seats) - 1:
        raise ScenarioError("To be sure of winning, the learner must play last.", "trick")

    def judge(card: Card) -> Verdict:
        assert table.legal
        if not beats(card, table.best, table.trump):
            return Verdict(False, table.why_it_loses(card))
        if card not in table.legal.cards:
            return Verdict(False, table.why_it_is_barred(card))
        return Verdict(True, table.why_it_wins(card))

    return table.playing(judge)


def follow(step: Step, rules: Rules) -> TableQuestion:
    table = _Table(step, rules, is_full=False)

    def judge(card: Card) -> Verdict:
        assert table.legal
        if card in table.legal.cards:
            return Verdict(True, table.legal.reason)
        return Verdict(False, table.why_it_is_barred(card))

    return table.playing(judge)


def playable(step: Step, rules: Rules) -> TableQuestion:
    table = _Table(step, rules, is_full=False)
    assert table.legal
    wanted = Cards(card for card in table.hand if card in table.legal.cards)
    return picking(
        table.frame(),
        wanted,
        table.legal.reason,
        lambda cards: table.why_it_is_barred(cards.without(wanted)[0]),
    )


def winner(step: Step, rules: Rules) -> TableQuestion:
    table = _Table(step, rules, is_full=True)
    best = winning_place(table.cards, table.trump)
    options = [
        (
            Choice(f"{name_of(seat)} {label(card)}", seat),
            Verdict(place == best, (table.why_it_wins if place == best else table.why_it_loses)(card)),
        )
        for place, (seat, card) in enumerate(zip(table.seats, table.cards, strict=True))
    ]
    frame = table.frame()
    led = [replace(each, says="Led" * (each.seat == table.seats[0])) for each in frame.players]
    return replace(buttons(replace(frame, players=led), options), after=lambda _: table.frame(won=True))


def counters(step: Step, rules: Rules) -> TableQuestion:
    hand = parse(step.hand, rules)
    wanted = Cards(card for card in hand if rules.card_points(card))

    def fault(cards: Cards) -> str:
        blank, missed = cards.without(wanted)[0], wanted.without(cards)[0]
        return (
            f"The {label(blank)} is worth nothing in a trick. "
            f"You left out the {label(missed)}, which is worth {rules.card_points(missed)}."
        )

    total = sum(map(rules.card_points, wanted))
    return picking(plain_frame(rules, hand), wanted, f"Together they are worth {total}.", fault)


def trick_points(step: Step, rules: Rules) -> TableQuestion:
    table = _Table(step, rules, is_full=True)
    bonus = rules.last_trick * step.last
    scoring = [card for card in table.cards if rules.card_points(card)]
    blanks = [card for card in table.cards if card not in scoring]
    total = sum(map(rules.card_points, scoring)) + bonus
    slips = [(total - bonus, f"That leaves out the {bonus} for the last trick.")]
    slips += [
        (total - points, f"That is {points} short. Did you count the {label(card)}? It is worth {points}.")
        for card in scoring[-1:]
        for points in [rules.card_points(card)]
    ]
    nothing = f"The {card_list(blanks)} count{'s' * (len(blanks) == 1)} nothing." if blanks else ""
    for extra in (rules.scaled(10), rules.scaled(20), rules.scaled(30)):
        slips.append((total + extra, f"That is {extra} too many. {nothing or _worth(scoring, rules)}"))
    last = f" The last trick adds {bonus}." if bonus else ""
    return number(table.frame(won=True), total, _worth(scoring, rules) + last, slips)


def _worth(cards: Sequence[Card], rules: Rules) -> str:
    if not cards:
        return "None of these cards scores."
    return f"You count {listing(f'{rules.card_points(card)} for the {label(card)}' for card in cards)}."
