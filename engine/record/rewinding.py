"""The positions that a hand went through."""

from __future__ import annotations

from dataclasses import replace

from engine.basics.cards import Cards
from engine.basics.frozen import FrozenDict
from engine.play.position import Phase
from engine.play.state import State

_BEFORE_THE_MELD = (Phase.AUCTION, Phase.TRUMP, Phase.PASS, Phase.RETURN, Phase.BURY)


def rewound(state: State) -> list[State]:
    """The position before each move, and then this one.

    `known` tells of the hands as the record leaves them, so an earlier position keeps only what it implies.
    """
    return [*(_with_known_then(before, state) for before, _ in state.history()), state]


def _with_known_then(then: State, now: State) -> State:
    if not then.known:
        return then
    if not now.rules.has_auction:  # any of the cards may have been drawn since
        return then if then.draws == now.draws else replace(then, known=FrozenDict())
    if not now.bidder or then.phase not in _BEFORE_THE_MELD:
        return then
    moved = [move.phase for move in now.moves[len(then.moves) :]]
    gains: dict[str | None, Cards | None] = {}
    if now.rules.widow_size and then.phase is Phase.AUCTION:
        gains[now.bidder] = now.widow
    if Phase.PASS in moved:
        gains[now.bidder] = now.passed
    if Phase.RETURN in moved:
        gains[now.rules.partner_of(now.bidder)] = now.returned
    known = {
        seat: cards.without(gained)
        for seat, cards in then.known.items()
        if (gained := gains.get(seat, Cards())) is not None
    }
    return replace(then, known=FrozenDict(known))
