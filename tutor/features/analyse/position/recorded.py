"""A position under study, with all that decides the figures."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from typing import Any

from engine import Phase, Rules, State
from engine.analysis.filling import check_a_deal_fits
from engine.basics.cards import Card, Seat
from engine.play.position import DECLARE_OUT, HIDDEN, Action
from engine.record import Renege, rewound, up_to_renege
from engine.strategies.policy import MIXED

BUDGETS = (1000, 4000, 16_000, 64_000)  # deals; each halves the error of the one before


@dataclass(frozen=True)
class RecordedPosition:
    """It can be hashed, so whatever is worked out from it can be cached."""

    record_json: str
    seat: Seat
    policy: str = MIXED
    samples: int = BUDGETS[0]
    seed: int = 0

    @classmethod
    def of(cls, record: Mapping[str, Any], seat: Seat | None = None, **settings: Any) -> RecordedPosition:
        """Raises a `PinochleError` if the record cannot be right. One with a renege is read up to it."""
        text = json.dumps(record, ensure_ascii=False)
        line = _replay(text)[0]
        position = cls(text, line[-1].view(seat or usual_seat(line[-1])).seat, **settings)
        position.check_a_deal_fits()
        return position

    @property
    def record(self) -> dict[str, Any]:
        return dict(json.loads(self.record_json))

    @property
    def line(self) -> list[State]:
        """The position before each move, and then the last."""
        return _replay(self.record_json)[0]

    @property
    def renege(self) -> Renege | None:
        return _replay(self.record_json)[1]

    @property
    def state(self) -> State:
        return self.line[-1]

    @property
    def rules(self) -> Rules:
        return self.state.rules

    @property
    def budget(self) -> dict[str, Any]:
        return {"samples": self.samples, "seed": self.seed, "policy": self.policy}

    @property
    def drawn(self) -> list[Card]:
        """The seat's draws from the stock, for as long as they are known."""
        state = self.state
        pile, tricks = (*state.stock, state.turned), state.tricks[: state.draws]
        draws = (pile[2 * number + (trick.winner != self.seat)] for number, trick in enumerate(tricks))
        return [str(card) for card in takewhile(bool, draws)]

    def chosen_at(self, step: int) -> Action | None:
        """What was done in that position, if the record says."""
        moves = self.state.moves
        return moves[step].action if step < len(moves) and moves[step].action != HIDDEN else None

    def is_decision(self, step: int) -> bool:
        """Whether the seat had a real choice there."""
        state = self.line[step]
        if state.to_act != self.seat or self.seat not in state.hands:
            return False
        return sum(action != DECLARE_OUT for action in state.legal_actions()) > 1

    def decisions_in(self, *phases: Phase) -> list[int]:
        """The steps at which the seat had a real choice."""
        return [
            step for step, state in enumerate(self.line) if state.phase in phases and self.is_decision(step)
        ]

    @property
    def usual_step(self) -> int:
        """The end, if it is the seat's turn or play is under way; else the seat's last decision."""
        last, state = len(self.line) - 1, self.state
        if self.seat in state.hands and state.to_act and (state.to_act == self.seat or state.play):
            return last
        return next((step for step in range(last, -1, -1) if self.is_decision(step)), last)

    def check_a_deal_fits(self) -> None:
        state = self.state
        if state.phase is Phase.PLAY and self.seat in state.hands:
            check_a_deal_fits(state.view(self.seat))


def usual_seat(state: State) -> Seat:
    """Whose point of view a record has: the only seat whose cards it gives, else the bidder's, else the mover's."""
    given = [seat for seat in state.rules.seats if seat in state.dealt or seat in state.hands]
    return next(
        (seat for seat in (state.bidder, state.to_act, "S") if seat and seat in given), (given or ["S"])[0]
    )


@lru_cache(maxsize=32)
def _replay(text: str) -> tuple[list[State], Renege | None]:
    state, renege = up_to_renege(json.loads(text))
    return rewound(state), renege
