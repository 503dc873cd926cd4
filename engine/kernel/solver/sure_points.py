"""The points that a team takes whatever the other does, counted between tricks without a search."""

from __future__ import annotations

from engine.kernel.bits import COUNTERS, Mask, first, highest, suit_mask, suit_of
from engine.kernel.compiler import inner
from engine.kernel.layout import KernelRules
from engine.kernel.solver.line import half_length, held_by_others, length
from engine.kernel.solver.memory import ACE, Search, Turn
from engine.kernel.solver.relevance import LOW_HALVES, half_of

_NINE, _KING = 0, 12  # of spades; no card in its half is worth less


@inner
def sure_points(search: Search, rules: KernelRules, turn: Turn, team: int) -> tuple[int, Mask]:
    """A lower bound on what is still to come for the team, and the ranks that it rests on.

    If the team has the lead, the leader draws trumps with its top ones and then cashes its side winners.
    Any lead must be legal.
    """
    leader, trump = turn.seat & 3, search.trump
    others = held_by_others(search, leader)
    winners = search.held[leader] & ~_beaten_by(others) if search.team[leader] == team else 0
    drawn, relevant = _rounds(search, leader, winners & suit_mask(trump), turn.tricks_left, others)

    rounds = tricks = 0  # `rounds` has a byte for each side suit
    winners &= ~suit_mask(trump)
    while winners:
        suit, most = suit_of(first(winners)), turn.tricks_left
        for seat in (leader ^ 1, leader ^ 2, leader ^ 3):
            most = min(most, length(search, seat, suit) if length(search, seat, trump) > drawn else most)
        cashed, ranks = _rounds(search, leader, winners & suit_mask(suit), most, others)
        rounds, tricks, relevant = rounds | cashed << 8 * suit, tricks + cashed, relevant | ranks
        winners &= ~suit_mask(suit)

    trump_tricks = 0
    for seat in range(4):
        friend = search.team[seat] == team
        points = 0
        if not friend:
            points = _given(search, rules, seat, trump, drawn, False)
        elif search.held[seat] & suit_mask(trump):
            points, safe, ranks = _safe_trumps(search, rules, seat, drawn, seat == leader)
            trump_tricks, relevant = max(trump_tricks, safe), relevant | ranks
        rest = rounds
        while rest:
            suit = first(rest) >> 3
            points += _given(search, rules, seat, suit, rest >> 8 * suit & 255, friend)
            rest &= ~(255 << 8 * suit)
        search.sure[seat] = points

    # On each of the other tricks a seat loses one card at most.
    open_tricks = turn.tricks_left - tricks - trump_tricks
    sure = 0 if open_tricks else rules.last_trick
    for seat in range(4):
        sure += max(search.sure[seat], search.points[seat] - open_tricks * rules.card_points[ACE])
    return sure, relevant


@inner
def _beaten_by(cards: Mask) -> Mask:
    lower = cards >> 4 | cards >> 8
    return lower | lower >> 8 | lower >> 16


@inner
def _rounds(search: Search, seat: int, winners: Mask, most: int, others: Mask) -> tuple[int, Mask]:
    """How many rounds, up to `most`, a seat leads from its winners in a suit, and the rank that this needs."""
    rounds = relevant = 0
    while winners and rounds < most:
        card = first(highest(winners))
        winners ^= 1 << card
        rounds += search.copies[seat, card]
        relevant |= (others & half_of(card) != 0) << card
    return min(rounds, most), relevant


@inner
def _safe_trumps(
    search: Search, rules: KernelRules, seat: int, drawn: int, leads: bool
) -> tuple[int, int, Mask]:
    """The points and the number of the seat's trumps that survive if each enemy trump captures one.

    The enemy's first `drawn` capture nothing, and a leader has used its top ones to draw them.
    """
    trump = search.trump & 3
    enemy = spare = 0
    for other in range(4):
        hostile = search.team[other] ^ search.team[seat]
        enemy |= search.held[other] * hostile
        spare += max(length(search, other, trump) - drawn, 0) * hostile
    contested = suit_mask(trump) * (spare > 0)

    points = tricks = captors = 0
    to_lead = drawn * leads
    for rank in range(5, -1, -1):
        card = 4 * rank + trump
        for other in range(4):
            captors += search.copies[other, card] * (search.team[other] ^ search.team[seat])
        copies = search.copies[seat, card]
        led = min(copies, to_lead)
        captured = min(copies - led, captors, spare)
        to_lead, captors, spare = to_lead - led, captors - captured, spare - captured
        points += (copies - captured) * rules.card_points[card]
        tricks += copies - captured

    enemy &= contested
    halves = (COUNTERS if enemy & COUNTERS else 0) | (LOW_HALVES if enemy & LOW_HALVES else 0)
    return points, tricks, search.held[seat] & contested & halves if tricks else 0


@inner
def _given(search: Search, rules: KernelRules, seat: int, suit: int, rounds: int, gladly: bool) -> int:
    """The fewest points that a seat puts on some rounds of a suit: from its high half first, or its low."""
    low, high = half_length(search, seat, suit, 0), half_length(search, seat, suit, 1)
    rounds = min(rounds, low + high)
    high = min(rounds, high) if gladly else max(rounds - low, 0)
    points: int = high * rules.card_points[_KING] + (rounds - high) * rules.card_points[_NINE]
    return points
