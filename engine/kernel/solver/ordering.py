"""The order in which cards are tried. It changes the work, never the answer."""

from __future__ import annotations

from engine.kernel.bits import COUNTERS, first, highest, size, suit_of
from engine.kernel.compiler import inner
from engine.kernel.layout import KernelRules
from engine.kernel.solver.memory import Search, Turn
from engine.kernel.tricks import beaters, legal_follows


@inner
def promise(search: Search, rules: KernelRules, turn: Turn, card: int) -> int:
    """A guess at how soon the card will settle the search. The weights were fitted to node counts."""
    trump, side = search.trump, search.ours[turn.seat]
    led = turn.led if turn.in_trick else suit_of(card)
    if turn.in_trick == 0 or beaters(turn.winning_card, trump) >> card & 1:
        winning_card, won = card, True
    else:
        winning_card, won = turn.winning_card, search.ours[turn.winning_seat] == side

    # Finish the trick with each seat taking it from the other side if it can.
    seat, replies, offered, forced = turn.seat, 0, 0, 0
    for _ in range(turn.in_trick + 1, rules.seats):
        seat = rules.left[seat]
        friend = search.ours[seat] == side
        legal = legal_follows(search.held[seat], led, winning_card, trump, rules)[0]
        winners = legal & beaters(winning_card, trump)
        if winners and (friend != won or winners == legal):
            winning_card, won = first(highest(winners)), friend
        if friend:
            offered += legal & COUNTERS != 0
        else:
            forced += legal & ~COUNTERS == 0
            replies += size(legal)

    rank, counter = card >> 2, COUNTERS >> card & 1
    if turn.in_trick:
        return (20 + 12 * counter if won else -12 * counter) - rank
    outcome = 8 + 11 * counter + 6 * offered if won else -5 * counter - rank
    # A lead that leaves the other side few replies is the cheapest to prove.
    score: int = outcome + 6 * (forced - replies) - 12 * (led == trump)
    return score


@inner
def most_promising(turn: Turn) -> int:
    best = first(turn.untried)
    rest = turn.untried & turn.untried - 1
    while rest:
        card = first(rest)
        rest &= rest - 1
        best = card if turn.promise[card] > turn.promise[best] else best
    return best
