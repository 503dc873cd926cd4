"""What a move was worth beside Veteran's in the same position, which is what the level is made of.

A loss from the coach's move says as much about the position as about the player: where there is an exception,
everybody loses. Taking Veteran's loss off removes that luck.
"""

from __future__ import annotations

from engine import View, decide
from engine.analysis.grades import Grade, grade
from engine.play.equals import equal_cards
from engine.play.position import Action
from engine.strategies.policy import PolicyLike

QUICK_SAMPLES = 256


def behind_veteran(graded: Grade) -> float | None:
    """In points; negative where the move was the better. None if the grade did not measure Veteran's."""
    judgement = graded.judgement
    if not judgement:
        return None
    usual = judgement.veteran.action
    if equal_cards(judgement.view, graded.chosen.action, usual):
        return 0.0
    theirs = judgement.option(usual)
    if not theirs or graded.for_game != judgement.for_game:
        return None
    return graded.loss - max(graded.best.value - theirs.value, 0.0)


def measure(view: View, action: Action, policy: PolicyLike, samples: int = QUICK_SAMPLES) -> float:
    """The same for a move that has no grade yet. Veteran's own move needs no simulation."""
    if equal_cards(view, action, decide(view, "veteran").action):
        return 0.0
    return -grade(view, action, "veteran", policy=policy, samples=samples, threads=1).difference
