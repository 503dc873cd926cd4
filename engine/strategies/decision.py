"""What a strategy answers."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from engine.play.position import Action


@dataclass(frozen=True)
class Decision:
    action: Action
    rule: str  # the name of the rule that chose it, such as "lead-sure-trump"


class Choice(NamedTuple):
    """Standard's answer, with the actions that it holds to be just as good."""

    action: Action
    rule: str
    tied: tuple[Action, ...] = ()
