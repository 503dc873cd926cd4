"""The value of every legal card on a table where all hands are seen."""

from __future__ import annotations

from typing import Any

from engine.kernel.bits import COUNTERS
from engine.kernel.compiler import entry, inner, long_entry
from engine.kernel.layout import KernelRules, Table
from engine.kernel.solver.choices import legal_at
from engine.kernel.solver.line import give
from engine.kernel.solver.memory import UNSETTLED, Memory, Search
from engine.kernel.solver.ordering import line_up, most_promising
from engine.kernel.solver.relevance import LOW_HALVES
from engine.kernel.solver.search import bound


@entry
def begin_search(table: Table, rules: KernelRules, memory: Memory, wanted: int) -> None:
    """Cards with which the side ends on fewer points than `wanted` are dropped. The stock must be gone."""
    search, _ = memory
    _set_out(search, table, rules)
    root = search.turns[0]
    search.nodes = search.depth = 0
    search.banked = _banked(search, table, rules)
    root.choices = root.untried = legal_at(search, rules, root)
    line_up(search, rules, root)
    search.wanted = max(wanted - search.banked, 0)
    search.at_least, search.at_most = 0, root.at_stake
    search.guess = search.wanted if wanted else root.at_stake // 2


@long_entry
def search_on(rules: KernelRules, memory: Memory, until: int, points: Any) -> bool:
    """Search until every card is solved, which is the answer, or `until` nodes have been spent in all.

    Fills in `points`, by card, with the trick points that the mover's side ends the hand with.
    """
    search, store = memory
    root = search.turns[0]
    while root.untried:
        root.card = most_promising(root)
        # One card's value is the first guess at the next one's, and each bound is the next guess.
        while search.at_least < search.at_most and search.wanted <= search.at_most:
            root.target = min(max(search.guess, search.at_least + 1, search.wanted), search.at_most)
            value = bound(search, store, rules, until)
            if value == UNSETTLED:
                return False
            search.guess = value
            if value >= root.target:
                search.at_least = value
            else:
                search.at_most = value
        if search.at_least >= search.wanted:
            points[root.card] = search.banked + search.at_least
            search.wanted = search.at_least if search.best_only else search.wanted
        root.untried &= ~(1 << root.card)
        search.at_least, search.at_most = 0, root.at_stake
    return True


@inner
def _set_out(search: Search, table: Table, rules: KernelRules) -> None:
    search.trump = table.trump
    root = search.turns[0]
    root.seat, root.tricks_left, root.in_trick = table.to_act, table.tricks_left, table.in_trick
    root.best_led, root.winning_card, root.winning_seat = (
        table.best_led,
        table.winning_card,
        table.winning_seat,
    )
    root.on_table, root.at_stake = table.on_table, table.on_table + rules.last_trick

    for seat in range(4):
        # Everyone is with the bidder or against, which makes one team of three-handed's two defenders.
        search.team[seat] = rules.side[seat] == rules.side[table.bidder]
        for card in range(24):
            copies = 0
            for layer in range(4 if seat < rules.seats else 0):
                copies += table.hands[seat, layer] >> card & 1
            give(search, rules, seat, card, copies - search.copies[seat, card])
        root.at_stake += search.points[seat]

    worth = rules.card_points
    search.always_relevant = LOW_HALVES * (worth[0] != worth[8]) | COUNTERS * (worth[12] != worth[20])


@inner
def _banked(search: Search, table: Table, rules: KernelRules) -> int:
    """The points that the mover's side has already."""
    ours = theirs = 0
    for seat in range(rules.sides):  # the first seats are one of each side
        friend = search.team[seat] == search.team[table.to_act]
        ours += table.points[rules.side[seat]] * friend
        theirs += table.points[rules.side[seat]] * (not friend)
    if rules.widow_size and search.team[table.to_act]:
        # Whatever is not accounted for was buried.
        ours = rules.all_trick_points - theirs - search.turns[0].at_stake
    return ours
