"""What calls and cards show, under the conventions of the table."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np

from engine.basics.cards import Seat, Suit
from engine.kernel.calls import CALLS, NO_RUNG, Calls, Shows, make_call, open_auction
from engine.rules.bidding import Call, ladder, stuck_bid
from engine.rules.encoding import kernel_rules
from engine.rules.games import Rules
from engine.rules.tricks import Trick, winning_place

Meaning: TypeAlias = Literal["nothing", "wants-bid", "asks-meld", "meld", "aces", "save"]

_MEANINGS: dict[Shows, Meaning] = {
    Shows.NOTHING: "nothing",
    Shows.WANTS_BID: "wants-bid",
    Shows.ASKS_MELD: "asks-meld",
    Shows.MELD: "meld",
    Shows.ACES: "aces",
    Shows.SAVE: "save",
}


class Shown(NamedTuple):
    call: Call
    meaning: Meaning
    meld: int = 0  # what a meld bid shows


def calls_shown(auction: Sequence[Call], dealer: Seat, rules: Rules) -> tuple[Shown, ...]:
    """What each call has told the table."""
    return replay(auction, dealer, rules)[1]


def replay(auction: Sequence[Call], dealer: Seat, rules: Rules) -> tuple[Calls, tuple[Shown, ...]]:
    """The auction as the kernel holds it, and what each call showed."""
    calls, shown = _replayed(tuple(auction), dealer, rules)
    return calls.copy(), shown


@lru_cache(maxsize=1024)
def _replayed(auction: tuple[Call, ...], dealer: Seat, rules: Rules) -> tuple[Calls, tuple[Shown, ...]]:
    calls, packed, shown = np.zeros(1, CALLS)[0], kernel_rules(rules), []
    calls["stuck_bid"], calls["must_open"] = stuck_bid(rules) or 0, rules.all_pass == "first-must-open"
    calls["to_win"] = rules.target
    open_auction(calls, packed, rules.seats.index(dealer))
    for call in auction:
        seat = rules.seats.index(call.seat)
        shows = make_call(calls, packed, seat, NO_RUNG if call.bid is None else ladder(rules).index(call.bid))
        shown.append(Shown(call, _MEANINGS[shows], int(calls["meld_shown"][seat]) * (shows == Shows.MELD)))
    return calls, tuple(shown)


@lru_cache(maxsize=64)
def kernel_ladder(rules: Rules) -> Any:
    return np.array(ladder(rules), np.int64)


def leadback_signal(trick: Trick, trump: Suit, rules: Rules) -> Seat | None:
    """The seat whose jack in this trick asks for the suit back. Only that seat knows if it was forced."""
    cards = trick.cards
    if not rules.leadback or len(cards) < 3 or cards[0][1] == trump:
        return None
    suit = cards[0][1]
    signals = (cards[0], cards[2]) == ("A" + suit, "J" + suit) and winning_place(cards[:2], trump) == 0
    return trick.seats[2] if signals else None
