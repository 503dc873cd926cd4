"""Plays cards, and takes them back, on the solver's own copy of the hands."""

from __future__ import annotations

import numpy as np

from engine.kernel.bits import Mask
from engine.kernel.compiler import inner
from engine.kernel.layout import KernelRules
from engine.kernel.solver.memory import Search, Turn
from engine.kernel.tricks import beaters, best_led_after

# By seat. No two ways to share out up to four copies have the same sum, and every sum fits in a byte.
_DIGIT = np.array([1, 5, 21, 55])

_RANK, _SUIT = np.divmod(np.arange(24), 4)
_HALF, _PLACE = np.divmod(_RANK, 3)
_OWNERS_STEP = np.outer(_DIGIT, 1 << 8 * (4 * _HALF + _SUIT))


@inner
def give(search: Search, rules: KernelRules, seat: int, card: int, copies: int) -> None:
    """Add copies of a card to a hand; a negative number takes them away."""
    seat, card = seat & 3, card & 31  # a mask spares an index the test for being negative
    now = search.copies[seat, card] + copies
    search.copies[seat, card] = now
    search.held[seat] = search.held[seat] & ~(1 << card) | (now > 0) << card
    search.points[seat] += copies * rules.card_points[card]
    search.shape[_HALF[card] & 1] += copies << 16 * (card & 3) + 4 * seat
    search.owners[_PLACE[card] & 3] += copies * _OWNERS_STEP[seat, card]


@inner
def half_length(search: Search, seat: int, suit: int, half: int) -> int:
    cards: int = search.shape[half] >> 16 * suit + 4 * seat & 15
    return cards


@inner
def length(search: Search, seat: int, suit: int) -> int:
    return half_length(search, seat, suit, 0) + half_length(search, seat, suit, 1)


@inner
def held_by_others(search: Search, seat: int) -> Mask:
    seat &= 3
    cards: Mask = search.held[seat ^ 1] | search.held[seat ^ 2] | search.held[seat ^ 3]
    return cards


@inner
def play(search: Search, rules: KernelRules, turn: Turn, after: Turn) -> None:
    """Play the turn's card, and set out the turn that follows."""
    seat, card, in_trick, to_beat = turn.seat, turn.card, turn.in_trick, turn.winning_card
    give(search, rules, seat, card, -1)
    search.nodes += 1

    wins = (in_trick == 0) | (beaters(to_beat, search.trump) >> card & 1 != 0)
    winner = seat if wins else turn.winning_seat
    points, at_stake = turn.on_table + rules.card_points[card], turn.at_stake
    if in_trick + 1 < rules.seats:
        follower, gathered = rules.left[seat], 0
        after.in_trick, after.tricks_left, after.on_table = in_trick + 1, turn.tricks_left, points
        after.best_led = best_led_after(turn.best_led, card) if in_trick else card
        after.winning_card, after.winning_seat = card if wins else to_beat, winner
    else:
        follower, gathered = winner, points + rules.last_trick * (turn.tricks_left == 1)
        after.in_trick, after.tricks_left, after.on_table = 0, turn.tricks_left - 1, 0
    after.seat, after.at_stake = follower, at_stake - gathered

    friend, target = search.team[follower] == search.team[seat], turn.target
    turn.base, turn.sign = gathered if friend else at_stake - gathered, 1 if friend else -1
    after.target = target - gathered if friend else at_stake - gathered - target + 1


@inner
def take_back(search: Search, rules: KernelRules, turn: Turn) -> None:
    give(search, rules, turn.seat, turn.card, 1)
