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

NO_VALUE = -1


@entry
def solve_cards(table: Table, rules: KernelRules, memory: Memory, budget: int, points: Any) -> bool:
    """Fill in `points`, by card, with the trick points that the mover's side ends the hand with.

    The stock must be gone. A card gets NO_VALUE if it is not legal, or was not solved within `budget` cards
    played; the answer is whether all were solved. The table is only read, and earlier calls change nothing.
    """
    search, slots = memory
    _set_out(search, table, rules)
    root, banked = search.turns[0], _banked(search, table, rules)
    for card in range(24):
        points[card] = NO_VALUE
    # One card's value is the first guess at the next one's, and each bound is the next guess.
    cards, guess = legal_at(search, rules, root), root.at_stake // 2
    wanted = 0  # a card worth less is dropped
    while cards:
        root.card = first(cards)
        cards &= cards - 1
        at_least, at_most = 0, root.at_stake
        while at_least < at_most and wanted <= at_most:
            target = min(max(guess, at_least + 1, wanted), at_most)
            guess = bound(search, slots, rules, target, budget)
            if guess == UNSETTLED:
                return False
            if guess >= target:
                at_least = guess
            else:
                at_most = guess
        if at_least >= wanted:
            points[root.card] = banked + at_least
            wanted = at_least * search.best_only
    return True


@inner
def _set_out(search: Search, table: Table, rules: KernelRules) -> None:
    search.calls += 1
    search.nodes, search.trump = 0, table.trump
    root = search.turns[0]
    root.seat, root.tricks_left, root.in_trick = table.to_act, table.tricks_left, table.in_trick
    root.led, root.winning_card, root.winning_seat = table.led, table.winning_card, table.winning_seat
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
    if rules.widow_size and table.to_act == table.bidder:
        # Whatever is not accounted for was buried.
        ours = rules.all_trick_points - theirs - search.turns[0].at_stake
    return ours
