"""The order in which cards are tried. It changes the work, never the answer.

The weights were fitted to node counts.
"""

from __future__ import annotations

from engine.kernel.bits import COUNTERS, first, highest, or_else, size, suit_mask, suit_of
from engine.kernel.compiler import inner
from engine.kernel.layout import KernelRules
from engine.kernel.solver.memory import NO_CARD, Search, Turn
from engine.kernel.tricks import beaters, bound_to

_ALWAYS_WORKS = 256  # in `Search.history`, where a card that never works has minus as much


@inner
def line_up(search: Search, rules: KernelRules, turn: Turn) -> None:
    """Guess how soon each of the turn's choices will settle the search."""
    history, cards = search.history[turn.seat, _state_of_trick(search, turn)], turn.choices
    while cards:
        card = first(cards)
        cards &= cards - 1
        if turn.in_trick:
            turn.promise[card] = _follow_promise(search, rules, turn, card) + (3 * history[card] >> 5)
        else:
            turn.promise[card] = _lead_promise(search, rules, turn, card) + (10 * history[card] >> 5)


@inner
def most_promising(turn: Turn) -> int:
    rest = turn.untried
    if not rest & rest - 1:
        return first(rest)
    best = -1 << 30
    while rest:
        best = max(best, turn.promise[first(rest)] << 5 | 31 - first(rest))
        rest &= rest - 1
    return 31 - (best & 31)


@inner
def note_success(search: Search, turn: Turn) -> None:
    """The turn's card has worked, after any others had failed. Like choices lead to known positions."""
    history = search.history[turn.seat, _state_of_trick(search, turn)]
    history[turn.card] += _ALWAYS_WORKS - history[turn.card] >> 3
    failed = turn.choices & ~turn.untried & ~(1 << turn.card)
    while failed:
        history[first(failed)] -= _ALWAYS_WORKS + history[first(failed)] >> 3
        failed &= failed - 1
    if turn.in_trick == 0:
        search.killers[turn.tricks_left, turn.seat] = turn.card


@inner
def _state_of_trick(search: Search, turn: Turn) -> int:
    """The card that is winning it, and for which side."""
    if turn.in_trick == 0:
        return 2 * NO_CARD
    state: int = 2 * turn.winning_card + (search.team[turn.seat] ^ search.team[turn.winning_seat])
    return state


@inner
def _reply(held: int, led: int, winning_card: int, trump: int) -> tuple[int, int]:
    """The cards that a seat would choose among if it had to beat, and those of them that do."""
    bound = bound_to(held, led, trump)
    winners = bound & beaters(winning_card, trump)
    return or_else(winners, bound), winners


@inner
def _follow_promise(search: Search, rules: KernelRules, turn: Turn, card: int) -> int:
    trump, seat, team = search.trump, turn.seat, search.team[turn.seat]
    takes = beaters(turn.winning_card, trump) >> card & 1 != 0
    winning_card, won = card if takes else turn.winning_card, takes | (search.team[turn.winning_seat] == team)
    for _ in range(turn.in_trick + 1, rules.seats):
        seat = rules.left[seat] & 3
        _, winners = _reply(search.held[seat], suit_of(turn.best_led), winning_card, trump)
        winning_card = first(highest(winners)) if winners else winning_card
        won = search.team[seat] == team if winners else won

    counter, trumps = COUNTERS >> card & 1, suit_of(card) == trump
    outcome = 20 + 26 * counter + 10 * trumps if won else -18 * counter
    promise: int = outcome - (3 + 5 * trumps) * (card >> 2)
    return promise


@inner
def _lead_promise(search: Search, rules: KernelRules, turn: Turn, card: int) -> int:
    trump, led, seat, team = search.trump, suit_of(card), turn.seat, search.team[turn.seat]
    winning_card, winner = card, seat
    replies = offered = ruffs = drawn = 0
    for _ in range(1, rules.seats):
        seat = rules.left[seat] & 3
        cards, winners = _reply(search.held[seat], led, winning_card, trump)
        winning_card = first(highest(winners)) if winners else winning_card
        winner = seat if winners else winner
        if search.team[seat] == team:
            offered += cards & COUNTERS != 0
        else:
            replies += size(cards)
            trumps = search.held[seat] & suit_mask(trump) != 0
            ruffs += trumps & (cards & suit_mask(led) == 0)
            drawn += trumps

    counter = COUNTERS >> card & 1
    if search.team[winner] == team:
        outcome = 20 + 30 * counter + 15 * offered + 6 * (card >> 2)
        outcome += 24 * (winner != turn.seat and suit_of(winning_card) == led)
    else:
        outcome = -40 * counter
    # A lead that leaves the other side few replies is the cheapest to prove.
    ease = (28 * drawn - 70) * (led == trump) - 28 * (replies + ruffs)
    worked = (card == turn.hint) + (card == search.killers[turn.tricks_left, turn.seat])
    promise: int = outcome + ease + 50 * worked
    return promise
