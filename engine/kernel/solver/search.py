"""Alpha-beta with a null window: can our side reach a target?

It walks `Search.turns` as a stack, since numba cannot be trusted to load a recursive function from disk.
"""

from __future__ import annotations

from engine.kernel.bits import first
from engine.kernel.compiler import inner
from engine.kernel.layout import KernelRules
from engine.kernel.solver.choices import legal_at, worth_trying
from engine.kernel.solver.line import play, take_back
from engine.kernel.solver.memory import NO_CARD, Search, Slots, Turn
from engine.kernel.solver.ordering import most_promising, promise
from engine.kernel.solver.positions import holds, remember, slot_for, write_key
from engine.kernel.solver.sure_points import sure_points

UNSETTLED = -1
_TRY_FIRST = 1 << 40


@inner
def bound(search: Search, slots: Slots, rules: KernelRules, target: int, until: int) -> int:
    """A bound on the value of the root's card: a lower one if it reaches the target, else an upper one.

    UNSETTLED means that it paused at `until` nodes. A call with the same target goes on from there.
    """
    depth, search.depth = search.depth, 0
    while search.nodes < until:
        turn = search.turns[depth + 1]
        play(search, rules, search.turns[depth], turn)
        depth += 1
        value = _open(search, slots, rules, turn, target)
        while value != UNSETTLED:
            depth -= 1
            turn = search.turns[depth]
            take_back(search, turn)
            if depth == 0:
                return value
            value = _weigh(search, slots, turn, value, target)
        turn.card = most_promising(turn)
        turn.untried &= ~(1 << turn.card)
    search.depth = depth
    return UNSETTLED


@inner
def _open(search: Search, slots: Slots, rules: KernelRules, turn: Turn, target: int) -> int:
    """A bound that settles the turn at sight, or else UNSETTLED, with its cards lined up."""
    lead = NO_CARD
    if turn.in_trick == 0:
        taken: int = turn.taken
        most: int = taken + turn.at_stake
        if taken >= target:
            return taken
        if most < target:
            return most
        if turn.tricks_left > 1:
            for ours in range(2):
                sure = sure_points(search, rules, turn, ours)
                value = taken + sure if ours else most - sure
                if (value >= target) == ours:
                    return value
            write_key(search, turn)
            slot = slot_for(search, slots, turn)
            if holds(slot, search, turn):
                at_least: int = taken + slot.at_least
                at_most: int = taken + slot.at_most
                if at_least >= target:
                    return at_least
                if at_most < target:
                    return at_most
                lead = slot.lead

    cards = legal_at(search, rules, turn)
    if cards & cards - 1:
        cards = worth_trying(search, rules, turn, cards)
    turn.untried, turn.best = cards, UNSETTLED
    if cards & cards - 1:
        while cards:
            card = first(cards)
            cards &= cards - 1
            turn.promise[card] = _TRY_FIRST if card == lead else promise(search, rules, turn, card)
    return UNSETTLED


@inner
def _weigh(search: Search, slots: Slots, turn: Turn, value: int, target: int) -> int:
    """Take in the bound on the card just tried. Gives the turn's own bound once that is settled."""
    ours = search.ours[turn.seat]
    if turn.best == UNSETTLED or (value > turn.best if ours else value < turn.best):
        turn.best, turn.best_card = value, turn.card
    succeeds = (value >= target) == ours
    if turn.untried and not succeeds:
        return UNSETTLED
    if turn.in_trick == 0 and turn.tricks_left > 1:
        remember(search, slots, turn, target)
    best: int = turn.best
    return best
