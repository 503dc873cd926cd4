"""The points that a side takes whatever the other does, counted between tricks without a search."""

from __future__ import annotations

from engine.kernel.bits import above
from engine.kernel.compiler import inner
from engine.kernel.layout import KernelRules
from engine.kernel.solver.memory import ACE, Search, Turn


@inner
def sure_points(search: Search, rules: KernelRules, turn: Turn, ours: int) -> int:
    """A lower bound on what is still to come for our side (1) or for theirs (0). Any lead must be legal."""
    points = cashed = drawn = trump_tricks = 0
    if search.ours[turn.seat] == ours:
        points, cashed, drawn = _run_of_winners(search, rules, turn.seat)
    for seat in range(rules.seats):
        if search.ours[seat] == ours and search.length[seat, search.trump]:
            safe_points, safe = _safe_trumps(search, rules, seat, drawn * (seat == turn.seat))
            points, trump_tricks = points + safe_points, max(trump_tricks, safe)
    open_tricks = turn.tricks_left - cashed - trump_tricks
    most_lost = open_tricks * rules.seats * rules.card_points[ACE] + rules.last_trick * (open_tricks > 0)
    sure: int = max(points, turn.at_stake - most_lost)
    return sure


@inner
def _safe_trumps(search: Search, rules: KernelRules, seat: int, drawn: int) -> tuple[int, int]:
    """The points and the number of the seat's trumps that survive if each enemy trump captures one.

    The top `drawn` of them are led at once, and so cannot be captured by a twin.
    """
    points = tricks = captors = 0
    for card in range(ACE + search.trump, -1, -4):
        for other in range(4):
            captors += search.copies[other, card] * (search.ours[other] ^ search.ours[seat])
        copies = search.copies[seat, card]
        led = min(copies, drawn)
        captured = min(copies - led, captors)
        drawn, captors = drawn - led, captors - captured
        points += (copies - captured) * rules.card_points[card]
        tricks += copies - captured
    return points, tricks


@inner
def _run_of_winners(search: Search, rules: KernelRules, leader: int) -> tuple[int, int, int]:
    """The leader draws trumps with its top ones, then leads the side cards that are sure to hold.

    Gives the points won, less the side's own trumps, and the rounds of side suits and of trumps.
    """
    others = 0
    for seat in range(4):
        others |= search.held[seat] * (seat != leader)
    points = cashed = drawn = 0
    for step in range(4):
        suit = search.trump ^ step
        rounds, card = 0, ACE + suit
        while card >= 0 and not others & above(card):
            rounds += search.copies[leader, card]
            card -= 4
        if step == 0:
            drawn = rounds
        else:
            for seat in range(4):
                if seat != leader and search.length[seat, search.trump] > drawn:
                    rounds = min(rounds, search.length[seat, suit])
            cashed += rounds
        for seat in range(rules.seats if rounds else 0):
            friend = search.ours[seat] == search.ours[leader]
            if step or not friend:
                points += _given(search, rules, seat, suit, rounds, friend)
    return points, cashed, drawn


@inner
def _given(search: Search, rules: KernelRules, seat: int, suit: int, rounds: int, gladly: bool) -> int:
    """The points that a seat puts on some rounds of a suit: its highest cards, or else its lowest."""
    points = 0
    card, step = (ACE + suit, -4) if gladly else (suit, 4)
    rounds = min(rounds, search.length[seat, suit])
    while rounds:
        played = min(rounds, search.copies[seat, card])
        points += played * rules.card_points[card]
        rounds, card = rounds - played, card + step
    return points
