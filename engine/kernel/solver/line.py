"""Plays cards, and takes them back, on the solver's own copy of the hands."""

from __future__ import annotations

from engine.kernel.bits import suit_of
from engine.kernel.compiler import inner
from engine.kernel.layout import KernelRules
from engine.kernel.solver.memory import DIGIT, Search, Turn
from engine.kernel.tricks import beaters, best_led_after


@inner
def give(search: Search, seat: int, card: int, copies: int) -> None:
    """Add copies of a card to a hand; a negative number takes them away."""
    now = search.copies[seat, card] + copies
    search.copies[seat, card] = now
    search.held[seat] = search.held[seat] & ~(1 << card) | (now > 0) << card
    search.length[seat, suit_of(card)] += copies
    search.owners[card] += copies * DIGIT[seat]


@inner
def play(search: Search, rules: KernelRules, turn: Turn, after: Turn) -> None:
    """Play the turn's card, and set out the turn that follows."""
    seat, card = turn.seat, turn.card
    give(search, seat, card, -1)
    search.nodes += 1

    leads = turn.in_trick == 0
    wins = leads or beaters(turn.winning_card, search.trump) >> card & 1 != 0
    winner = seat if wins else turn.winning_seat
    points = turn.on_table + rules.card_points[card]
    if turn.in_trick + 1 < rules.seats:
        after.seat, after.in_trick, after.tricks_left = rules.left[seat], turn.in_trick + 1, turn.tricks_left
        after.led = suit_of(card) if leads else turn.led
        after.best_led = card if leads else best_led_after(turn.best_led, card)
        after.winning_card, after.winning_seat = card if wins else turn.winning_card, winner
        after.on_table, after.taken, after.at_stake = points, turn.taken, turn.at_stake
    else:
        points += rules.last_trick * (turn.tricks_left == 1)
        after.seat, after.in_trick, after.tricks_left = winner, 0, turn.tricks_left - 1
        after.on_table = 0
        after.taken, after.at_stake = turn.taken + points * search.ours[winner], turn.at_stake - points


@inner
def take_back(search: Search, turn: Turn) -> None:
    give(search, turn.seat, turn.card, 1)
