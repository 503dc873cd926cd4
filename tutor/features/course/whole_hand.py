"""A whole hand against Standard, with the coach's suggestion on view at every turn."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import engine
from engine import Game, IllegalActionError, Rules, State
from engine.play.position import PLAY_ON, Action
from engine.strategies.policy import make_policy
from tutor.table.frames import frames_of
from tutor.table.hints import advice_at
from tutor.table.questions.on_table import (
    LEARNER,
)
from tutor.table.scene import Choice, Note, Scene, Turn
from tutor.table.scenes import with_final_scores
from tutor.table.sheets import melds_of, outcome_of
from tutor.table.turns import turn_of


@dataclass(frozen=True)
class CoachedHand:
    game: Game
    meld_seen: bool = False
    watched: int = 0  # the moves made before the learner's last one

    @classmethod
    def after(cls, rules: Rules, deal: int, actions: Sequence[Action]) -> CoachedHand:
        hand = cls(Game.start(rules, deal))._after_bots()
        for action in actions:
            hand = hand.act(action)
        return hand

    @property
    def state(self) -> State:
        return self.game.hand

    @property
    def shows_meld(self) -> bool:
        return bool(self.state.shown) and not self.meld_seen

    @property
    def is_over(self) -> bool:
        return self.state.to_act is None and not self.shows_meld

    def act(self, action: Action) -> CoachedHand:
        if (action == PLAY_ON) != self.shows_meld and (self.shows_meld or not self.state.awaits_bidder):
            raise IllegalActionError("That is not what the table asked for.")
        moved = (
            replace(self, meld_seen=True) if self.shows_meld else replace(self, game=self.game.apply(action))
        )
        return replace(moved, watched=len(self.state.moves))._after_bots()

    def scene(self, position: int, finish: Choice, *, can_undo: bool) -> Scene:
        view = self.state.view(LEARNER)
        views = [*(state.view(LEARNER) for state, _ in self.state.history()), view]
        scene = Scene(position, frames_of(views, self.watched, False), Turn("", choices=[finish]))
        scene = replace(
            scene, goal="One hand, with the coach", melds=melds_of(view), can_undo=can_undo, has_hint=False
        )
        if self.shows_meld:
            turn = Turn("Everyone shows their meld.", choices=[Choice("Play on", PLAY_ON, primary=True)])
            return replace(scene, turn=turn, show_melds=True, no_notes="Pick a meld to light its cards.")
        if self.is_over:
            outcome = replace(outcome_of(view, self.game.standing, self.game.numbers[-1]), footnote="")
            frames = [*scene.frames[:-1], with_final_scores(scene.frames[-1], view, self.game.standing)]
            return replace(
                scene, frames=frames, outcome=outcome, no_notes="A game is a string of hands like this one."
            )
        advice = advice_at(view, make_policy("standard"))
        turn = turn_of(view)
        # Throwing in and the like can wait for a later day, unless the coach calls for one.
        usual = [each for each in turn.choices if not each.confirm or each.action == advice.action]
        return replace(
            scene,
            turn=replace(turn, choices=usual),
            notes=[Note("hint", advice.headline, advice.reason, "The coach suggests")],
            lit=advice.cards,
            suggested=advice.action,
        )

    def _after_bots(self) -> CoachedHand:
        hand = self
        while not hand.shows_meld and (seat := hand.state.to_act) and seat != LEARNER:
            hand = replace(hand, game=hand.game.apply(engine.decide(hand.state.view(seat)).action))
        return hand
