"""Alpha-beta with a null window: can the side to act reach a target?

It walks `Search.turns` as a stack, since numba cannot be trusted to load a recursive function from disk.
"""

from __future__ import annotations

from engine.kernel.bits import ALL_CARDS, Mask, above
from engine.kernel.compiler import inner
from engine.kernel.layout import KernelRules
from engine.kernel.solver.choices import legal_at, worth_trying
from engine.kernel.solver.line import play, take_back
from engine.kernel.solver.memory import UNSETTLED, Search, Store, Turn
from engine.kernel.solver.ordering import line_up, most_promising, note_success
from engine.kernel.solver.positions import recall, remember, write_key
from engine.kernel.solver.relevance import and_higher, compared, half_of
from engine.kernel.solver.sure_points import sure_points


@inner
def bound(search: Search, store: Store, rules: KernelRules, until: int) -> int:
    """A bound on the value of the root's card: a lower one if it reaches the target, else an upper one.

    UNSETTLED means that it paused at `until` nodes. A call with the same card and target goes on from there.
    """
    depth, search.depth = search.depth, 0
    while search.nodes < until:
        turn = search.turns[depth + 1]
        play(search, rules, search.turns[depth], turn)
        depth += 1
        value = UNSETTLED if turn.in_trick else _at_sight(search, store, rules, turn)
        if value == UNSETTLED:
            _open(search, rules, turn)
        while value != UNSETTLED:
            relevant = turn.relevant | search.always_relevant
            depth -= 1
            turn = search.turns[depth]
            take_back(search, rules, turn)
            worth: int = turn.base + turn.sign * value
            if depth == 0:
                return worth
            value = _weigh(search, store, rules, turn, worth, relevant)
        turn.card = most_promising(turn)
        turn.untried &= ~(1 << turn.card)
    search.depth = depth
    return UNSETTLED


@inner
def _at_sight(search: Search, store: Store, rules: KernelRules, turn: Turn) -> int:
    """A bound that settles a position between tricks without a search, or else UNSETTLED."""
    target: int = turn.target
    at_stake: int = turn.at_stake
    turn.relevant = 0
    if target <= 0:
        return 0
    if at_stake < target:
        return at_stake
    if turn.tricks_left == 1:
        return UNSETTLED
    write_key(search, store, turn)
    value = recall(search, store, turn)
    if value != UNSETTLED:
        return value
    for theirs in range(2):
        sure, turn.relevant = sure_points(search, rules, turn, search.team[turn.seat] ^ theirs)
        value = at_stake - sure if theirs else sure
        if (value < target) == theirs:
            return value
    return UNSETTLED


@inner
def _open(search: Search, rules: KernelRules, turn: Turn) -> None:
    """Line up the cards to try."""
    legal = legal_at(search, rules, turn)
    choices, relevant = worth_trying(search, rules, turn, legal) if legal & legal - 1 else (legal, 0)
    turn.legal, turn.choices, turn.untried = legal, choices, choices
    turn.best, turn.relevant = UNSETTLED, relevant
    if choices & choices - 1:
        line_up(search, rules, turn)


@inner
def _weigh(search: Search, store: Store, rules: KernelRules, turn: Turn, value: int, relevant: Mask) -> int:
    """Take in the bound on the card just tried. Gives the turn's own bound once that is settled."""
    card, reached = turn.card, value >= turn.target
    turn.best = max(turn.best, value)
    # A success rests on one card, and a failure on them all.
    relevant = and_higher(relevant | compared(search, rules, turn, 1 << card if reached else ALL_CARDS))
    if reached:
        if turn.choices & turn.choices - 1:
            note_success(search, turn)
    else:
        if not relevant >> card & 1:
            # Its rank played no part, so any card of its half that is as irrelevant would fail as well.
            turn.untried &= ~half_of(card) | relevant
            left_out = turn.legal & ~turn.choices & half_of(card) & above(card)
            relevant |= (left_out & relevant != 0) << card
        relevant |= turn.relevant
    turn.relevant = relevant
    if turn.untried and not reached:
        return UNSETTLED
    if turn.in_trick == 0 and turn.tricks_left > 1:
        remember(search, store, turn, and_higher(relevant))
    best: int = turn.best
    return best
