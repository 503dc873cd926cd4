"""The value of every legal card on a table where all hands are seen."""

from __future__ import annotations

from typing import Any

from engine.kernel.bits import first
from engine.kernel.compiler import entry, inner
from engine.kernel.layout import KernelRules, Table
from engine.kernel.solver.choices import legal_at
from engine.kernel.solver.line import give
from engine.kernel.solver.memory import Memory, Search
from engine.kernel.solver.search import UNSETTLED, bound


@entry
def begin_search(table: Table, rules: KernelRules, memory: Memory) -> None:
    """The stock must be gone. The table is only read, and earlier searches change nothing."""
    search, _ = memory
    _set_out(search, table, rules)
    root = search.turns[0]
    search.searches += 1
    search.nodes = search.depth = search.wanted = 0
    search.unsolved, search.banked = legal_at(search, rules, root), _banked(search, table, rules)
    search.at_least, search.at_most, search.guess = 0, root.at_stake, root.at_stake // 2


@entry
def search_on(rules: KernelRules, memory: Memory, until: int, points: Any) -> bool:
    """Search until every card is solved, which is the answer, or `until` nodes have been spent in all.

    Fills in `points`, by card, with the trick points that the mover's side ends the hand with.
    """
    search, slots = memory
    root = search.turns[0]
    while search.unsolved:
        root.card = first(search.unsolved)
        # One card's value is the first guess at the next one's, and each bound is the next guess.
        while search.at_least < search.at_most and search.wanted <= search.at_most:
            target = min(max(search.guess, search.at_least + 1, search.wanted), search.at_most)
            value = bound(search, slots, rules, target, until)
            if value == UNSETTLED:
                return False
            search.guess = value
            if value >= target:
                search.at_least = value
            else:
                search.at_most = value
        if search.at_least >= search.wanted:
            points[root.card] = search.banked + search.at_least
            search.wanted = search.at_least * search.best_only
        search.unsolved &= search.unsolved - 1
        search.at_least, search.at_most = 0, root.at_stake
    return True


@inner
def _set_out(search: Search, table: Table, rules: KernelRules) -> None:
    search.trump = table.trump
    root = search.turns[0]
    root.seat, root.tricks_left, root.in_trick = table.to_act, table.tricks_left, table.in_trick
    root.led, root.winning_card, root.winning_seat = table.led, table.winning_card, table.winning_seat
    root.best_led = table.best_led
    root.on_table, root.taken, root.at_stake = table.on_table, 0, table.on_table + rules.last_trick

    for card in range(24):
        search.owners[card] = 0
    bidders = rules.side[table.bidder]
    for seat in range(4):
        # Everyone is with the bidder or against, which makes one side of three-handed's two defenders.
        search.ours[seat] = (rules.side[seat] == bidders) == (rules.side[table.to_act] == bidders)
        search.held[seat] = 0
        for suit in range(4):
            search.length[seat, suit] = 0
        for card in range(24):
            search.copies[seat, card] = 0
        for layer in range(4 if seat < rules.seats else 0):
            cards = table.hands[seat, layer]
            while cards:
                give(search, seat, first(cards), 1)
                root.at_stake += rules.card_points[first(cards)]
                cards &= cards - 1

    top = 5
    for rank in range(5, -1, -1):
        top = top if rules.card_points[4 * rank] == rules.card_points[4 * top] else rank
        search.top_equal[rank] = top


@inner
def _banked(search: Search, table: Table, rules: KernelRules) -> int:
    """The points that are already our side's."""
    ours = theirs = 0
    for side in range(rules.sides):  # the first seats are one of each side
        ours += table.points[rules.side[side]] * search.ours[side]
        theirs += table.points[rules.side[side]] * (1 - search.ours[side])
    if rules.widow_size and search.ours[table.bidder]:
        # Whatever is not accounted for was buried.
        ours = rules.all_trick_points - theirs - search.turns[0].at_stake
    return ours
