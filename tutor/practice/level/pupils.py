"""A computer player takes the person's seat for a hand, and is graded as the table grades."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from random import Random

from engine import Phase, deal, decide
from engine.analysis.grades import is_forced
from engine.basics.seeds import seed_from
from engine.play.dealer import DEAL_NUMBERS
from engine.strategies.policy import policy_among
from tutor.data.progress.beside_veteran import QUICK_SAMPLES, measure

Losses = list[tuple[str, float]]  # each choice's phase, and how far it was behind Veteran's on the tens scale


@dataclass(frozen=True)
class PupilHand:
    game: str
    player: str  # a strategy, or two with a plus between, of which a coin picks one for each decision
    seed: str
    index: int
    with_play: bool = True  # or else it ends at the first lead
    table: str = "veteran"  # in every other seat
    samples: int = QUICK_SAMPLES

    def losses(self) -> Losses:
        number = seed_from("pupil", self.seed, self.index) % DEAL_NUMBERS
        state, found = deal(self.game, number), []
        while (seat := state.to_act) and (self.with_play or state.phase is not Phase.PLAY):
            view, coin = state.view(seat), Random(seed_from("blend", number, len(state.moves)))
            strategy = coin.choice(self.player.split("+")) if seat == "S" else self.table
            action = decide(view, strategy, number, threads=1).action
            if seat == "S" and not is_forced(view, action):
                behind = measure(view, action, policy_among(self.table, self.table), self.samples)
                found.append((view.phase.value, round(behind * 10 / view.rules.scaled(10), 2)))
            state = state.apply(action)
        return found


class Journal:
    """Grading is slow, so each hand is added to a file, from which a later run carries on."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        lines = path.read_text(encoding="utf-8").splitlines() if path and path.exists() else []
        self._known: dict[PupilHand, Losses] = {
            PupilHand(**hand): [(phase, loss) for phase, loss in losses]
            for hand, losses in map(json.loads, lines)
        }

    def losses(self, hand: PupilHand) -> Losses:
        if hand not in self._known:
            self._known[hand] = hand.losses()
            if self._path:
                with self._path.open("a", encoding="utf-8") as file:
                    file.write(json.dumps([asdict(hand), self._known[hand]]) + "\n")
        return self._known[hand]
