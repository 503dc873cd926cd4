"""The course of a two-handed deal: twelve free tricks with melding and drawing, then twelve strict ones."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Self

from engine.basics.cards import Cards
from engine.basics.frozen import FrozenDict
from engine.play import choices, referee
from engine.play.position import DECLARE_OUT, DIX, DRAW, Action, Laid, Phase
from engine.play.state import State
from engine.play.stock_melds import served_after_playing
from engine.rules.scoring import score_declared, score_played


@dataclass(frozen=True, kw_only=True, repr=False)
class StockRound(State):
    def _after(self, action: Action) -> Self:
        # A partial record's note of which twin came fresh is no part of the move.
        after = super()._after(action)
        move = after.moves[-1]._replace(action=str(action).partition(" with ")[0])
        return after._with(moves=(*self.moves, move))

    def _step(self, action: Action) -> Self:
        assert self.to_act
        if action == DECLARE_OUT:
            return self._over(score_declared(self._tallies(), self.rules, self.to_act, self.standing))
        if action == DRAW:
            return self._drawn()
        if self.phase is Phase.MELD:
            return self._melded(str(action))
        state = self._card_played(str(action))
        if self.stock_left:
            served = self.served.put(self.to_act, served_after_playing(self.served[self.to_act], str(action)))
            return state._with(served=served, phase=Phase.PLAY if state.trick.cards else Phase.MELD)
        if len(state.tricks) == self.rules.tricks_in_hand:
            return state._over(score_played(state._tallies(), self.rules))
        return state

    def _melded(self, written: str) -> Self:
        seat = self.to_act
        assert seat and self.trump
        action, _, fresh = written.partition(" with ")
        cards = Cards("9" + self.trump if action == DIX else action.removeprefix("meld"))
        before = choices.holding_to_act(self, referee.melding_hand(self, cards, Cards(fresh)))
        slot = choices.open_melds(self, before)[action]
        after = before.after_laying(slot)
        taken = before.turned if after.turned != before.turned else None
        laid = Laid(
            seat, len(self.tricks), before.melds()[slot], after.face_up.without(before.face_up), taken
        )
        state = self._moving(seat, loses=cards, gains=Cards([taken])) if taken else self
        return state._with(
            turned=after.turned, served=self.served.put(seat, after.served), laid=(*self.laid, laid)
        )

    def _drawn(self) -> Self:
        winner = self.to_act
        assert winner
        state = self._with(draws=self.draws + 1, phase=Phase.PLAY)
        next_two = (*self.stock, self.turned)[2 * self.draws :]
        for seat, card in zip((winner, self.rules.left_of(winner)), next_two, strict=False):
            state = state._moving(seat, gains=Cards([card]) if card else None)
        # With the stock gone, melds go back into the hand.
        return state if state.stock_left else state._with(served=FrozenDict())
